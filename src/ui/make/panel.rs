//! Make's choices, and what to do with its pages.

use yew::prelude::*;

use crate::app::{Action, App, Dialog, MakeAction, MakePages};
use crate::board::Shape;
use crate::generate::{Generator, Kind, Recipe};
use crate::options::{OptionTable, Value};
use crate::print::booklet::{self, PageLayout};
use crate::print::mazes;
use crate::scene::{Booklet, BookletChange, BookletKey, Mode};
use crate::ui::controls::address::public_address;
use crate::ui::controls::icons::icon;
use crate::ui::controls::inputs::{Field, Menu, filtered_menu};
use crate::ui::controls::shapes::{Outline, shape_tiles, tile};
use crate::ui::controls::{hint, labelled_button, link_button, option};
use crate::ui::store::{Props, Store};

fn set(change: BookletChange) -> Action {
    MakeAction::Set(change).into()
}

pub fn booklet_option(store: &Store, key: BookletKey) -> Html {
    option(store, &store.app().make.booklet, key, set)
}

/// A menu of some numbers, and of any other that a link has chosen.
fn number_menu(store: &Store, key: BookletKey, label: &'static str, offered: &[u8]) -> Html {
    let value = store.app().make.booklet.write(key);
    let listed =
        (1..=48_u8).filter(|number| offered.contains(number) || number.to_string() == value);
    let options: Vec<_> =
        listed.map(|number| (number.to_string().into(), number.to_string().into())).collect();
    html!(<Menu {label} {options} {value} onchange={store.on_pick_option::<Booklet>(key, set)} />)
}

fn mazes(store: &Store, app: &App) -> Html {
    let Booklet { shape, mask, .. } = &app.make.booklet;
    let scene = app.scene();
    let can_vary = shape.is_some() || booklet::can_vary(&scene);
    let notes = app
        .make
        .pages()
        .and_then(MakePages::puzzles)
        .map(|puzzles| puzzles.notes.clone())
        .unwrap_or_default();
    let kinds = shape.map(|shape| {
        let Recipe { generator, mask, .. } = mazes::recipe(&app.make.booklet, shape);
        let suits = |kind: &Generator| kind.kind == Kind::Maze && kind.suits(shape, mask.is_some());
        filtered_menu(
            "Kind",
            generator,
            &suits,
            store.callback(|kind| set(BookletChange::Maze(kind))),
        )
    });
    html! {
        <section class="inline">
            <h2>{ "Mazes" }</h2>
            <div class="tiles three" role="group" aria-label="Shape">
                { tile("pencil", "My board", shape.is_none(), store.on_click(set(BookletChange::Shape(None)))) }
                { shape_tiles(store, *shape, |shape| set(BookletChange::Shape(Some(shape)))) }
            </div>
            if shape.is_some_and(|shape| shape != Shape::Circle) {
                <Outline store={store.clone()} mask={mask.clone()} />
            }
            { shape.map(|_| booklet_option(store, BookletKey::Level)) }
            if can_vary {
                { number_menu(store, BookletKey::Mazes, "How many", &[1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 36, 48]) }
            } else {
                { hint("Your board is printed as it is. Pick a shape for new mazes at any level.") }
            }
            <div role="status">{ for notes.iter().map(|note| html!(<p class="card caution">{ note }</p>)) }</div>
            if shape.is_some() {
                { labelled_button("dices", "New mazes", store.on_click(MakeAction::NewMazes)) }
                <details>
                    <summary>{ "More options" }</summary>
                    { kinds }
                    { booklet_option(store, BookletKey::Openings) }
                </details>
            } else if scene.can_add_openings() {
                { booklet_option(store, BookletKey::Openings) }
                if app.make.booklet.openings && !app.make.booklet.keeps_ends {
                    <p class="hint">
                        { "The link has them far apart. " }
                        { link_button("Put them beside S and G", store.on_click(set(BookletChange::KeepEnds(true)))) }
                    </p>
                }
            }
        </section>
    }
}

#[component]
pub fn MakePanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let made =
        app.make.pages().and_then(MakePages::puzzles).map_or(&[][..], |puzzles| &puzzles.mazes);
    let count = made.len();
    let crowding = PageLayout::best(&app.make.booklet, made).crowding_warning();
    // A press while the mazes are being made waits for them.
    let disabled = count == 0 && !app.is_making();
    html! {
        <div class="making">
            { mazes(store, &app) }
            <section class="inline">
                <h2>{ "Page" }</h2>
                <div class="wordy"><Field label="Title" value={app.make.booklet.title.write()} ontype={store.on_type_option::<Booklet>(BookletKey::Title, set)} /></div>
                { booklet_option(store, BookletKey::Paper) }
                if count > 1 {
                    { number_menu(store, BookletKey::PerPage, "Per page", &[1, 2, 3, 4, 5, 6]) }
                    { crowding.map(|warning| html!(<p class="card caution" role="status">{ warning }</p>)) }
                }
                <div>
                    { booklet_option(store, BookletKey::NameLine) }
                    { booklet_option(store, BookletKey::AnswerPages) }
                    if app.make.booklet.answer_pages || count > app.make.booklet.per_page.0.into() {
                        { booklet_option(store, BookletKey::PageNumbers) }
                    }
                    { booklet_option(store, BookletKey::QrCodes) }
                </div>
                if app.make.booklet.qr_codes {
                    { public_address(store) }
                }
            </section>
            <section class="outlets">
                <button type="button" class="primary" {disabled} onclick={store.on_click(MakeAction::Print)}>{ icon("printer") }{ "Print or save as PDF" }</button>
                <div class="pair">
                    <button type="button" {disabled} onclick={store.on_click(Action::Show(Dialog::Cut))}>{ icon("scissors") }{ "For cutting" }</button>
                    <button type="button" {disabled} onclick={store.on_click(MakeAction::Open(Mode::Play))}>{ icon("gamepad-2") }{ "Play this one" }</button>
                </div>
            </section>
        </div>
    }
}
