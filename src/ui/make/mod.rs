//! Make: its pages where the board would be, and the same pages for the browser's Print.

pub mod cut;
mod panel;
mod sheet;

pub use panel::MakePanel;
use sheet::{Purpose, measures, sheet};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::app::{App, MakeAction, MakePages};
use crate::options::Choice;
use crate::print::booklet::{Page, Sheets};
use crate::ui::controls::notice;
use crate::ui::platform::document;
use crate::ui::store::{Props, Store};

fn preview(store: &Store, make: &MakePages, sheets: &Sheets) -> Html {
    let is_answer = make.shows_answer && sheets.booklet.answer_pages;
    let is_shown = |page: &Page| page.is_answer == is_answer && page.mazes.contains(&make.picked);
    let thumbnail = |page: Page| {
        let show =
            store.on_click(MakeAction::Show { maze: page.mazes.start, is_answer: page.is_answer });
        html! {
            <button key={page.number} type="button" aria-current={is_shown(&page).then_some("page")} onclick={show}>
                <div aria-hidden="true">{ sheet(sheets, &page, Purpose::Thumbnail) }</div>
                <span>{ sheets.name(&page) }</span>
            </button>
        }
    };
    html! {
        <>
            if sheets.pages().nth(1).is_some() {
                <nav class="thumbnails" aria-label="Pages">{ for sheets.pages().map(thumbnail) }</nav>
            }
            <div class="leaf" data-testid="page">{ sheets.pages().find(is_shown).map(|page| sheet(sheets, &page, Purpose::Preview { store, picked: make.picked })) }</div>
        </>
    }
}

#[component]
pub fn Pages(Props { store }: &Props) -> Html {
    let app = store.app();
    let Some(make) = app.make.pages() else { return Html::default() };
    let sheets = make.puzzles().map(|puzzles| Sheets::new(&app.make.booklet, &puzzles.mazes));
    let body = match (&sheets, &make.made) {
        (Some(sheets), _) => preview(store, make, sheets),
        (_, Some(Err(error))) => {
            html!(<p class="card caution" role="alert">{ error.clone().within("These pages cannot be made").to_string() }</p>)
        }
        _ => html!(<p class="hint" role="status">{ "Making the pages…" }</p>),
    };
    html! {
        <main class="stage pages" style={sheets.map(|sheets| measures(&sheets))} aria-busy={app.is_making().to_string()} data-testid="status" data-value={app.status().id()}>
            { body }
            { notice(store) }
        </main>
    }
}

/// Puts each maze in its frame of the [`Printout`]. Gives `None` if there are no pages to print.
pub fn fill_printout(app: &App) -> Option<()> {
    let sheets = Sheets::new(&app.make.booklet, &app.make.pages()?.puzzles()?.mazes);
    let frames = document().query_selector_all(".booklet .maze").ok()?;
    let mazes = sheets.pages().flat_map(|page| page.mazes.map(move |maze| (maze, page.is_answer)));
    for (index, (maze, is_answer)) in (0..).zip(mazes) {
        let frame: Element = frames.item(index)?.unchecked_into();
        frame.set_inner_html(sheets.drawing(maze, is_answer));
    }
    Some(())
}

/// The pages for the browser's Print. They are always in the document, since Print does not wait.
/// Their mazes are left out until then, since they would stall each change.
#[component]
pub fn Printout(Props { store }: &Props) -> Html {
    let app = store.app();
    let Some(puzzles) = app.make.pages().and_then(MakePages::puzzles) else {
        return Html::default();
    };
    let sheets = Sheets::new(&app.make.booklet, &puzzles.mazes);
    let orientation =
        if sheets.layout.width > sheets.layout.height { "landscape" } else { "portrait" };
    html! {
        <div class="booklet" style={measures(&sheets)}>
            <style>{ format!("@page {{ size: {} {orientation}; margin: 0 }}", app.make.booklet.paper.id()) }</style>
            <>{ for sheets.pages().map(|page| sheet(&sheets, &page, Purpose::Print)) }</>
        </div>
    }
}
