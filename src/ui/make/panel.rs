//! Make's panel: what goes on the pages, and what to do with them.

use yew::prelude::*;

use super::paper;
use crate::app::{Action, App, Dialog, MakeAction, MakePages};
use crate::board::Shape;
use crate::generate::Kind;
use crate::options::Choice;
use crate::print::booklet::{self, Summary};
use crate::print::mazes;
use crate::scene::{Booklet, BookletChange, BookletKey, Level, Mode};
use crate::search::{OptionKey, Solver};
use crate::ui::controls::icons::icon;
use crate::ui::controls::inputs::{Menu, filtered_menu};
use crate::ui::controls::kinds::kind_gallery;
use crate::ui::controls::outline::OutlinePicker;
use crate::ui::controls::shapes::{shape_tiles, tile};
use crate::ui::controls::{hint, labelled_button, link_button, option};
use crate::ui::solver_panel::option_control;
use crate::ui::store::{Props, Store};

pub fn set(change: BookletChange) -> Action {
    MakeAction::Set(change).into()
}

pub fn booklet_option(store: &Store, key: BookletKey) -> Html {
    option(store, &store.app().make.booklet, key, set)
}

/// A menu of the numbers from 1 to `most`.
pub fn number_menu(
    store: &Store,
    key: BookletKey,
    label: &'static str,
    value: u8,
    most: u8,
) -> Html {
    let options: Vec<_> =
        (1..=most).map(|number| (number.to_string().into(), number.to_string().into())).collect();
    html!(<Menu {label} {options} value={value.to_string()} onchange={store.on_pick_option::<Booklet>(key, set)} />)
}

pub fn notes(notes: Option<&Vec<String>>) -> Html {
    let cards = notes.into_iter().flatten().map(|note| html!(<p class="card caution">{ note }</p>));
    html!(<div role="status">{ for cards }</div>)
}

fn how_many(store: &Store, booklet: &Booklet) -> Html {
    number_menu(store, BookletKey::Mazes, "How many", booklet.mazes.0, 200)
}

/// The pictures at the ends, for mazes that have an entrance and an exit.
fn end_pictures(store: &Store, summary: Option<&Summary>) -> Html {
    let has_openings =
        summary.is_some_and(|summary| summary.mazes.iter().any(|maze| maze.has_openings));
    // Yew matches children from their end. Empty `Html` keeps its place, so a field above keeps the focus.
    if has_openings { booklet_option(store, BookletKey::EndPictures) } else { Html::default() }
}

fn own_board(store: &Store, app: &App, summary: Option<&Summary>) -> Html {
    let booklet = &app.make.booklet;
    let scene = app.scene();
    html! {
        <>
            if booklet::can_vary(&scene) {
                { how_many(store, booklet) }
            } else {
                { hint("Your board is printed as it is. Pick a shape for new mazes at any level.") }
            }
            { end_pictures(store, summary) }
            { notes(summary.map(|summary| &summary.notes_on_mazes)) }
            if scene.can_add_openings() {
                { booklet_option(store, BookletKey::Openings) }
                if booklet.openings && !booklet.keeps_ends {
                    <p class="hint">
                        { "The link has them far apart. " }
                        { link_button("Put them beside S and G", store.on_click(set(BookletChange::KeepEnds(true)))) }
                    </p>
                }
            }
        </>
    }
}

fn new_mazes(store: &Store, booklet: &Booklet, shape: Shape, summary: Option<&Summary>) -> Html {
    let recipe = mazes::recipe(booklet, shape);
    let pick = store.callback(|kind| set(BookletChange::Maze(kind)));
    html! {
        <>
            if shape != Shape::Circle {
                <OutlinePicker store={store.clone()} outline={booklet.outline.clone()} />
            }
            { booklet_option(store, BookletKey::Level) }
            { how_many(store, booklet) }
            { end_pictures(store, summary) }
            { notes(summary.map(|summary| &summary.notes_on_mazes)) }
            { labelled_button("dices", "New mazes", store.on_click(MakeAction::NewMazes)) }
            <details>
                <summary>{ "More options" }</summary>
                { booklet_option(store, BookletKey::Openings) }
                { kind_gallery(&recipe, Some(recipe.generator), |kind| kind == Kind::Maze, &pick) }
            </details>
        </>
    }
}

fn exercises(store: &Store, app: &App) -> Html {
    let booklet = &app.make.booklet;
    let settings = app.document.settings();
    let controls = |keys: &[OptionKey]| -> Html {
        let taken = keys.iter().filter(|&&key| settings.takes(key));
        taken.map(|&key| option_control(store, 0, &settings, key)).collect()
    };
    let length = |level: &Level| {
        let cells = level.expansions();
        (level.id().into(), format!("{} to {} cells", cells.start(), cells.end()).into())
    };
    let options: Vec<_> =
        Level::ALL.iter().filter(|level| level.middle() == **level).map(length).collect();
    let onchange = store.on_pick_option::<Booklet>(BookletKey::Level, set);
    let pick_solver = store.callback(|solver| Action::SetSolver(0, solver));
    html! {
        <>
            { filtered_menu("Algorithm", settings.solver, &Solver::suits_exercises, pick_solver) }
            <Menu label="Length" {options} value={booklet.level.middle().id()} {onchange} />
            { how_many(store, booklet) }
            { labelled_button("dices", "New exercises", store.on_click(MakeAction::NewMazes)) }
            <details>
                <summary>{ "Rules" }</summary>
                { controls(&[OptionKey::Heuristic, OptionKey::Weight, OptionKey::Diagonal, OptionKey::Ties, OptionKey::Order]) }
            </details>
        </>
    }
}

fn outlets(store: &Store, app: &App, summary: Option<&Summary>) -> Html {
    // A press while the pages are being made waits for them.
    let disabled = summary.is_none() && !app.is_making();
    let outlet = |icon_name, label, action: Action| html!(<button type="button" {disabled} onclick={store.on_click(action)}>{ icon(icon_name) }{ label }</button>);
    html! {
        <section class="outlets">
            <div class="pair">
                <button type="button" class="primary" {disabled} onclick={store.on_click(MakeAction::SavePdf)}>{ icon("download") }{ "Save as PDF" }</button>
                { outlet("printer", "Print", MakeAction::Print.into()) }
            </div>
            if app.make.booklet.exercise {
                { outlet("scan-search", "Open this search", MakeAction::Open(Mode::Solve).into()) }
            } else {
                <div class="pair">
                    { outlet("scissors", "For cutting", Action::Show(Dialog::Cut)) }
                    { outlet("gamepad-2", "Play this one", MakeAction::Open(Mode::Play).into()) }
                </div>
            }
        </section>
    }
}

#[component]
pub fn MakePanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let booklet = &app.make.booklet;
    let summary = app.make.pages().and_then(MakePages::summary);
    let shape = booklet.shape_of_new_mazes();
    let choices = match shape {
        Some(shape) => html!(<key="new">{ new_mazes(store, booklet, shape, summary) }</>),
        None if booklet.exercise => html!(<key="exercises">{ exercises(store, &app) }</>),
        None => html!(<key="own">{ own_board(store, &app, summary) }</>),
    };
    html! {
        <div class="making">
            <section class="inline">
                <h2>{ "Mazes" }</h2>
                <div class="tiles four" role="group" aria-label="Shape">
                    { tile("pencil", "My board", !booklet.has_new_mazes(), store.on_click(set(BookletChange::Shape(None)))) }
                    { shape_tiles(store, shape, |shape| set(BookletChange::Shape(Some(shape)))) }
                    { tile("graduation-cap", "Exercise", booklet.exercise, store.on_click(set(BookletChange::Exercise(true)))) }
                </div>
                <>{ choices }</>
            </section>
            { paper::section(store) }
            { outlets(store, &app, summary) }
        </div>
    }
}
