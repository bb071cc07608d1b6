//! The gallery of the kinds of board, and the settings that make one.

use yew::prelude::*;

use crate::app::{Action, ImportAction};
use crate::board::Shape;
use crate::figures::grouped;
use crate::generate::{Recipe, RecipeChange, RecipeKey};
use crate::options::{OptionTable, Whole};
use crate::scene::{Source, ViewKey};
use crate::study::Metrics;
use crate::ui::controls::inputs::{Field, Slider};
use crate::ui::controls::kinds::kind_gallery;
use crate::ui::controls::outline::OutlinePicker;
use crate::ui::controls::shapes::shape_tiles;
use crate::ui::controls::{button, figure, hint, option, view_option};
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
pub fn RecipeDialog(Props { store }: &Props) -> Html {
    let app = store.app();
    let recipe = app.recipe();
    let chosen = Some(recipe.generator).filter(|_| app.document.version().source != Source::File);
    let set_loops = store.callback(|percent: u64| RecipeChange::Loops(Whole(percent as u8)));
    let control = |key| recipe.takes(key).then(|| option(store, recipe, key, Action::SetRecipe));
    let (label, size) = match recipe.shape {
        Shape::Circle => ("Rings", recipe.written_size()),
        _ => ("Size", recipe.size.to_string()),
    };
    // The dialog makes way, so that the board is seen in the making.
    let pick_kind = {
        let store = store.clone();
        Callback::from(move |generator| {
            store.send(Action::CloseDialog);
            store.send(RecipeChange::Maze(generator));
        })
    };
    let shape = app.document.board().grid.shape();
    html! {
        <>
            <div class="forms">
                <div class="tiles" role="group" aria-label="Shape">{ shape_tiles(store, Some(recipe.shape), |shape| RecipeChange::Shape(shape).into()) }</div>
                if recipe.shape != Shape::Circle {
                    <OutlinePicker store={store.clone()} outline={recipe.outline.clone()} />
                }
            </div>
            <div class="recipe">
                <Field {label} value={size} ontype={store.on_type(move |text| Recipe::read_as(RecipeKey::Size, label, text).map(Action::SetRecipe))} />
                { control(RecipeKey::Seed) }
                if recipe.takes(RecipeKey::Loops) {
                    <div class="field">
                        <span>{ format!("Loops · {}%", recipe.loops.0) }</span>
                        <Slider label="Loops" value={u64::from(recipe.loops.0)} max=100 oninput={set_loops} />
                    </div>
                }
                { control(RecipeKey::Pick) }
            </div>
            { control(RecipeKey::Openings) }
            { hint(chosen.map_or("This board was not generated. These settings make a new one.", |generator| generator.summary)) }
            if let Some(import) = &app.document.version().import {
                { button(&format!("Legend of {}", import.name), store.on_click(ImportAction::ReopenLegend)) }
            }
            { kind_gallery(recipe, chosen, |_| true, &pick_kind) }
            <details>
                <summary>{ "More about the board" }</summary>
                if app.wants_inspector() && shape == Shape::Square {
                    { hint("While a search is inspected, walls fill their cells, and rows and columns are numbered.") }
                } else if app.has_choice_of_walls() {
                    { view_option(store, ViewKey::ThinWalls) }
                }
                if app.play.current().is_none() {
                    if !app.wants_inspector() && shape != Shape::Circle {
                        { view_option(store, ViewKey::Labels) }
                    }
                    { view_option(store, ViewKey::Heat) }
                    { metrics(app.study.metrics()) }
                }
                { button("Put S and G farthest apart", store.on_click(Action::SpreadEnds)) }
            </details>
        </>
    }
}
