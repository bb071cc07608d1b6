//! The dialog that saves what is on screen as a picture, or the board as a file.

use std::rc::Rc;

use yew::prelude::*;

use super::code::CopyAsCode;
use crate::app::{Action, App, Dialog, Export, MakeAction, PictureChoices, PictureFormat};
use crate::export::Format;
use crate::options::Choice;
use crate::render::Output;
use crate::scene::Mode;
use crate::trial::Optimum;
use crate::ui::controls::inputs::menu;
use crate::ui::controls::preview::SheetView;
use crate::ui::controls::{button, checkbox, hint};
use crate::ui::store::{Props, Store};

/// The formats that have no row among the files.
const ELSEWHERE: [Format; 4] = [Format::Svg, Format::Cut, Format::JavaScript, Format::Rust];

fn options(store: &Store, app: &App, choices: PictureChoices) -> Html {
    let switch = |label, field: fn(&mut PictureChoices) -> &mut bool| {
        let set = store.callback(move |on| {
            let mut next = choices;
            *field(&mut next) = on;
            Action::SetPicture(next)
        });
        let mut shown = choices;
        checkbox(label, *field(&mut shown), &set)
    };
    let search_label = if app.rules().is_walked() {
        Some("With your walk")
    } else {
        (!app.timeline.runs().is_empty()).then_some("With the search")
    };
    html! {
        <>
            { switch("With the solution", |choices| &mut choices.solution) }
            if choices.solution && matches!(app.optimum(0), Some(Optimum::Sealed(_))) {
                <p class="card caution" role="status">{ format!("There is no path from S to G{}, and the picture says so.", app.document.settings().within_budget()) }</p>
            }
            { search_label.map(|label| switch(label, |choices| &mut choices.search)) }
            if app.can_save_gif() || app.has_something_to_explain(choices) {
                { switch("With a caption and a key", |choices| &mut choices.is_explained) }
            }
            if app.viewport().is_cropped() {
                { switch("The whole board", |choices| &mut choices.whole) }
            }
            if app.can_save_gif() && app.can_replay_carving() {
                { switch("Begin a GIF with the carving", |choices| &mut choices.carving) }
            }
            <div class="inline">
                { menu("Longer side", choices.size, store.callback(move |size| Action::SetPicture(PictureChoices { size, ..choices }))) }
            </div>
            if app.sheet_contents(choices).lacks_room_for_numbers(choices.size.pixels()) {
                { hint("At this size the cells are too small for their numbers.") }
            }
        </>
    }
}

/// A button, beside what it does.
fn row(store: &Store, label: &'static str, about: &str, action: impl Into<Action>) -> Html {
    html!(<>{ button(label, store.on_click(action.into())) }{ hint(about) }</>)
}

/// What programs read: the board and its path as files, and the search as code.
fn data_and_code(store: &Store, app: &App) -> Html {
    let shape = app.document.board().grid.shape();
    let files = Format::ALL
        .iter()
        .filter(|&&format| !ELSEWHERE.contains(&format) && format.holds_shape(shape));
    let is_any_angle = app.run_in(0).is_some_and(|run| run.settings.solver.is_any_angle());
    html! {
        <details>
            <summary>{ "Data files and code" }</summary>
            <div class="choices files">
                { for files.map(|&format| row(store, format.label(), format.extension_and_description().1, Export::Board(format))) }
                if app.route().is_some() {
                    { row(store, "Path", if is_any_angle { "Each corner from start to goal, as x,y." } else { "Each cell from start to goal, as x,y." }, Export::Path) }
                }
            </div>
            if !Format::Rust.holds_shape(shape) {
                { hint("Text, CSV, Moving AI and Tiled can hold squares only, and code squares or hexagons.") }
            } else if !Format::Text.holds_shape(shape) {
                { hint("Text, CSV, Moving AI and Tiled can hold squares only.") }
            }
            if Format::Rust.holds_shape(shape) {
                <CopyAsCode store={store.clone()} />
            }
        </details>
    }
}

#[component]
pub fn ExportDialog(Props { store }: &Props) -> Html {
    let page = store.app();
    let Some(Dialog::Export(picture_export)) = &page.dialog else { return Html::default() };
    let Some(app) = page.exported() else {
        return hint(if page.is_making() {
            "Making the pages…"
        } else {
            "There is no maze on the page."
        });
    };
    let choices = picture_export.choices;
    let preview = app.sheet(choices, Output::resampled(choices.size.pixels(), 900));
    let save = |&format: &PictureFormat| {
        html! {
            if format != PictureFormat::Gif || app.can_save_gif() {
                <button type="button" class={classes!((format == PictureFormat::Png).then_some("primary"))} onclick={store.on_click(Action::SavePicture(format))}>{ format.label() }</button>
            }
        }
    };
    html! {
        <>
            <div class="publication">
                <span class="picture"><SheetView sheet={Rc::new(preview)} /></span>
                <div>
                    { options(store, app, choices) }
                    <div class="pair">{ for PictureFormat::ALL.iter().map(save) }</div>
                    if app.scene_in_picture(choices).is_some() {
                        { hint("This PNG also carries the board, and opens here as that.") }
                    }
                    if app.can_save_gif() {
                        { hint("A GIF plays the whole search, at up to 1,000 pixels.") }
                    }
                </div>
            </div>
            if page.mode() != Mode::Make {
                <div class="choices">{ row(store, "Print or cut", "Pages with answers, or SVG for a laser, in Make.", MakeAction::PrintBoard) }</div>
            }
            <hr />
            { data_and_code(store, app) }
        </>
    }
}
