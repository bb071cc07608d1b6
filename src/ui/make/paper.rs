//! The choices about the page itself. What only a publisher needs is folded away.

use yew::prelude::*;

use super::panel::{booklet_option, notes, number_menu, set};
use crate::app::{Action, MakePages};
use crate::error::quoted;
use crate::options::{OptionTable, Value};
use crate::scene::{Booklet, BookletChange, BookletKey, Paper};
use crate::ui::controls::address::public_address;
use crate::ui::controls::hint;
use crate::ui::controls::inputs::{Field, Menu};
use crate::ui::store::Store;

/// A paper's width and height, as they are typed.
fn in_millimetres(paper: Paper) -> String {
    format!("{} × {}", paper.width, paper.height)
}

/// The usual sizes, and any other that is chosen.
fn paper_menu(store: &Store, chosen: Paper) -> Html {
    let usual = Paper::USUAL.iter().map(|&(paper, label)| (paper, label.to_owned()));
    let is_usual = Paper::USUAL.iter().any(|(paper, _)| *paper == chosen);
    let other = (!is_usual).then(|| (chosen, in_millimetres(chosen) + " mm"));
    let options: Vec<_> =
        usual.chain(other).map(|(paper, label)| (paper.write().into(), label.into())).collect();
    let onchange = store.on_pick_option::<Booklet>(BookletKey::Paper, set);
    html!(<Menu label="Paper" {options} value={chosen.write()} {onchange} />)
}

fn for_a_book(store: &Store, booklet: &Booklet, count: usize) -> Html {
    let read_gutter = |text: &str| -> crate::error::Result<Action> {
        let gutter = (!text.trim().is_empty()).then(|| Value::read("Inside margin", text));
        Ok(set(BookletChange::Gutter(gutter.transpose()?)))
    };
    let read_size = |text: &str| Booklet::read_as(BookletKey::Paper, "Size", text).map(set);
    html! {
        <details>
            <summary>{ "For a book" }</summary>
            <div class="wordy"><Field label="Size, mm" value={in_millimetres(booklet.paper)} ontype={store.on_type(read_size)} /></div>
            <Field label="Inside margin, mm" input_mode="decimal" value={booklet.gutter.write()} ontype={store.on_type(read_gutter)} />
            { hint("With an inside margin, left and right pages mirror each other.") }
            { booklet_option(store, BookletKey::Ink) }
            if booklet.answer_pages && count > 1 {
                { number_menu(store, BookletKey::AnswersPerPage, "Answers per page", booklet.answers_on_a_page(), 12) }
            }
            if booklet.answer_pages || count > booklet.per_page.0.into() {
                { booklet_option(store, BookletKey::PageNumbers) }
            }
        </details>
    }
}

pub fn section(store: &Store) -> Html {
    let app = store.app();
    let booklet = &app.make.booklet;
    let summary = app.make.pages().and_then(MakePages::summary);
    // The controls stay while the pages are refused, since one of them may be the cause.
    let count = summary.map_or(booklet.mazes.0.into(), |summary| summary.mazes.len());
    let lacking = summary.and_then(|summary| summary.lacking).map(|letter| {
        let letter = quoted(&letter.to_string());
        hint(&format!("Our PDF font has no {letter}, so Save as PDF opens the browser's Print. Choose PDF there."))
    });
    html! {
        <section class="inline">
            <h2>{ "Page" }</h2>
            <div class="wordy"><Field label="Title" value={booklet.title.write()} ontype={store.on_type_option::<Booklet>(BookletKey::Title, set)} /></div>
            <div role="status">{ lacking }</div>
            { paper_menu(store, booklet.paper) }
            if count > 1 {
                { number_menu(store, BookletKey::PerPage, "Per page", booklet.per_page.0, 6) }
            }
            { notes(summary.map(|summary| &summary.notes_on_pages)) }
            <div>
                { booklet_option(store, BookletKey::NameLine) }
                { booklet_option(store, BookletKey::AnswerPages) }
                { booklet_option(store, BookletKey::QrCodes) }
            </div>
            if booklet.qr_codes {
                { public_address(store) }
            }
            { for_a_book(store, booklet, count) }
        </section>
    }
}
