//! The settings that make a board.

use yew::prelude::*;

use crate::app::Action;
use crate::figures::grouped;
use crate::generate::{Recipe, RecipeChange, RecipeKey};
use crate::lab::study::Metrics;
use crate::options::Whole;
use crate::scene::{Source, ViewKey};
use crate::ui::controls::inputs::{Field, Slider};
use crate::ui::controls::{button, figure, hint, option, section, view_option};
use crate::ui::store::Props;

fn metrics(metrics: Option<&Metrics>) -> Html {
    let show = |name, id, pick: fn(&Metrics) -> Option<u32>| {
        let number = metrics.and_then(pick);
        figure(name, number.map(|number| grouped(number.into())), Some((id, number.map(f64::from))))
    };
    html! {
        <dl class="figures three">
            { show("Dead ends", "dead-ends", |metrics| Some(metrics.dead_ends)) }
            { show("Junctions", "junctions", |metrics| Some(metrics.junctions)) }
            { show("Solution", "solution", |metrics| metrics.solution) }
        </dl>
    }
}

#[component]
pub fn BoardPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let recipe = app.recipe();
    let note = match app.document.version().source {
        Source::File => "This board was not generated. These settings make a new one.",
        _ => recipe.generator.summary,
    };
    let set_loops = store.callback(|percent: u64| RecipeChange::Loops(Whole(percent as u8)));
    let control = |key| recipe.takes(key).then(|| option(store, recipe, key, Action::SetRecipe));
    let body = html! {
        <>
            { control(RecipeKey::Maze) }
            { hint(note) }
            { control(RecipeKey::Pick) }
            <div class="pair">
                <Field label="Size" value={recipe.size.to_string()} onchange={store.setter::<Recipe>(RecipeKey::Size, Action::SetRecipe)} />
                { control(RecipeKey::Seed) }
            </div>
            if recipe.takes(RecipeKey::Loops) {
                <div class="field">
                    <span>{ format!("Loops · {}% of dead ends opened", recipe.loops.0) }</span>
                    <Slider label="Loops" value={u64::from(recipe.loops.0)} max=100 oninput={set_loops} />
                </div>
            }
            if recipe.takes(RecipeKey::Seed) {
                { button("New maze", store.on_click(Action::NewMaze)) }
            }
            <details>
                <summary>{ "More about the board" }</summary>
                { view_option(store, ViewKey::ThinWalls) }
                if app.activity.play().is_none() {
                    { view_option(store, ViewKey::Heat) }
                    { metrics(app.metrics.as_ref()) }
                }
                { button("Put S and G farthest apart", store.on_click(Action::SpreadEnds)) }
            </details>
        </>
    };
    section("Board", body)
}
