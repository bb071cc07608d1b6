//! The dialog that saves what is on screen as a picture, or the board as a file.

use std::rc::Rc;

use yew::prelude::*;

use super::code::CopyAsCode;
use crate::app::{Action, App, Dialog, Export, MakeAction, PictureChoices, PictureFormat};
use crate::export::Format;
use crate::options::Choice;
use crate::render::{Medium, Output, Palette};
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
            if app.viewport().is_cropped() {
                { switch("The whole board", |choices| &mut choices.whole) }
            }
            if app.can_save_gif() && app.can_replay_carving() {
                { switch("Begin a GIF with the carving", |choices| &mut choices.carving) }
            }
            <div class="inline">
                { menu("Longer side", choices.size, store.callback(move |size| Action::SetPicture(PictureChoices { size, ..choices }))) }
            </div>
        </>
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
    let preview = app.sheet(
        picture_export.choices,
        Palette::light(),
        Output { size: 900, medium: Medium::Pixels, keeps_cells: false },
    );
    let save = |&format: &PictureFormat| {
        html! {
            if format != PictureFormat::Gif || app.can_save_gif() {
                <button type="button" class={classes!((format == PictureFormat::Png).then_some("primary"))} onclick={store.on_click(Action::SavePicture(format))}>{ format.label() }</button>
            }
        }
    };
    let row = |label, about, action: Action| html!(<>{ button(label, store.on_click(action)) }{ hint(about) }</>);
    let shape = app.document.board().grid.shape();
    let files = Format::ALL
        .iter()
        .filter(|&&format| !ELSEWHERE.contains(&format) && format.holds_shape(shape));
    html! {
        <>
            <div class="publication">
                <span class="picture"><SheetView sheet={Rc::new(preview)} /></span>
                <div>
                    { options(store, app, picture_export.choices) }
                    <div class="pair">{ for PictureFormat::ALL.iter().map(save) }</div>
                    if app.scene_in_picture(picture_export.choices).is_some() {
                        { hint("This PNG also carries the board, and opens here as that.") }
                    }
                    if app.can_save_gif() {
                        { hint("A GIF plays the whole search, at up to 1,000 pixels.") }
                    }
                </div>
            </div>
            <hr />
            <div class="choices files">
                if page.mode() != Mode::Make {
                    { row("Print or cut", "Pages with answers, or SVG for a laser, in Make.", MakeAction::PrintBoard.into()) }
                }
                { for files.map(|&format| row(format.label(), format.extension_and_description().1, Export::Board(format).into())) }
                if app.route().is_some() {
                    { row("Path", if app.run_in(0).is_some_and(|run| run.settings.solver.is_any_angle()) { "Each corner from start to goal, as x,y." } else { "Each cell from start to goal, as x,y." }, Export::Path.into()) }
                }
            </div>
            if !Format::Rust.holds_shape(shape) {
                { hint("Text, CSV, Moving AI and Tiled can hold squares only, and code squares or hexagons.") }
            } else if !Format::Text.holds_shape(shape) {
                { hint("Text, CSV, Moving AI and Tiled can hold squares only.") }
            }
            if Format::Rust.holds_shape(shape) {
                <hr />
                <CopyAsCode store={store.clone()} />
            }
        </>
    }
}
