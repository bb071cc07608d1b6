//! The settings that make a board.

use yew::prelude::*;

use crate::app::Action;
use crate::figures::grouped;
use crate::generate::RecipeKey;
use crate::lab::study::Metrics;
use crate::scene::Source;
use crate::ui::controls::inputs::{Field, Slider, menu};
use crate::ui::controls::{button, figure, hint, section, switch};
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
    let note = match app.scene.source {
        Source::File => "This board was not generated. These settings make a new one.",
        _ => recipe.generator.summary,
    };
    let set_loops = store.callback(|percent: u64| Action::Set("loops", percent.to_string()));
    let body = html! {
        <>
            { menu("Kind", recipe.generator, store.setter("maze")) }
            { hint(note) }
            if recipe.takes(RecipeKey::Pick) {
                { menu("Carve from", recipe.pick, store.setter("pick")) }
            }
            <div class="pair">
                <Field label="Size" value={recipe.size.to_string()} onchange={store.setter("size")} />
                if recipe.takes(RecipeKey::Seed) {
                    <Field label="Seed" value={recipe.seed.clone()} onchange={store.setter("seed")} />
                }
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
                { switch(store, "thin-walls", "Thin walls", app.scene.view.thin_walls) }
                if app.play.is_none() {
                    { switch(store, "heat", "Colour by distance from S", app.scene.view.heat) }
                    { metrics(app.metrics()) }
                }
                { button("Put S and G farthest apart", store.on_click(Action::SpreadEnds)) }
            </details>
        </>
    };
    section("Board", body)
}
