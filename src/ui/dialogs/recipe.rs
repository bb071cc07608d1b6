//! The gallery of the kinds of board, and the settings that make one.

use yew::prelude::*;

use crate::app::{Action, ImportAction};
use crate::board::Shape;
use crate::figures::grouped;
use crate::generate::{Generator, Kind, Recipe, RecipeChange, RecipeKey};
use crate::options::{Choice, OptionTable, Value, Whole};
use crate::scene::{Source, ViewKey};
use crate::study::Metrics;
use crate::ui::controls::inputs::{Field, Slider};
use crate::ui::controls::preview::Thumbnail;
use crate::ui::controls::shapes::{Outline, shape_tiles};
use crate::ui::controls::{button, figure, hint, option, view_option};
use crate::ui::store::{Props, Store};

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

fn gallery(store: &Store, recipe: &Recipe, chosen: Option<&Generator>) -> Html {
    let tile = |&generator: &&'static Generator| {
        let size = match generator.kind {
            Kind::Maze if recipe.shape == Shape::Square => "21x15&thin-walls=1".into(),
            Kind::Blank if recipe.shape == Shape::Square => "14x10".into(),
            Kind::Maze | Kind::Blank => {
                format!("{}&shape={}", recipe.shape.size_for(70.0, 1.4).write(), recipe.shape.id())
            }
            Kind::Cavern | Kind::Field => format!("45x32&shape={}", recipe.shape.id()),
        };
        // The dialog makes way, so that the board is seen in the making.
        let store = store.clone();
        let onclick = move |_| {
            store.send(Action::CloseDialog);
            store.send(RecipeChange::Maze(generator));
        };
        html! {
            <button key={generator.id} type="button" title={generator.summary} aria-pressed={(Some(generator) == chosen).to_string()} data-value={generator.id} {onclick}>
                <Thumbnail link={format!("maze={}&seed=heron&size={size}", generator.id)} is_bare=true />{ generator.name }
            </button>
        }
    };
    let kinds = <&Generator>::ALL
        .iter()
        .filter(|generator| generator.suits(recipe.shape, recipe.mask.is_some()));
    html!(<div class="gallery kinds" role="group" aria-label="Kind">{ for kinds.map(tile) }</div>)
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
    let is_square = app.document.board().grid.shape() == Shape::Square;
    html! {
        <>
            <div class="forms">
                <div class="tiles" role="group" aria-label="Shape">{ shape_tiles(store, Some(recipe.shape), |shape| RecipeChange::Shape(shape).into()) }</div>
                if recipe.shape != Shape::Circle {
                    <Outline store={store.clone()} mask={recipe.mask.clone()} />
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
            { gallery(store, recipe, chosen) }
            <details>
                <summary>{ "More about the board" }</summary>
                if app.wants_inspector() && is_square {
                    { hint("While a search is inspected, walls fill their cells, and rows and columns are numbered.") }
                } else if app.has_choice_of_walls() {
                    { view_option(store, ViewKey::ThinWalls) }
                }
                if app.play.current().is_none() {
                    if !app.wants_inspector() && is_square {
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
