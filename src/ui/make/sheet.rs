//! One sheet of paper, at any size.

use yew::prelude::*;

use crate::app::MakeAction;
use crate::print::booklet::{Page, PageLayout, Puzzle, Sheets};
use crate::scene::Booklet;
use crate::ui::controls::qr_code;
use crate::ui::store::Store;

/// The most bytes of SVG in a thumbnail. A finer maze would be a grey patch at that size, so it is
/// shown as one.
const LONGEST_THUMBNAIL: usize = 150_000;

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// The sheet's frames are left empty until it is printed.
    Print,
    Thumbnail,
    /// One of the sheet's mazes is picked, and a click picks another.
    Preview {
        store: &'a Store,
        picked: usize,
    },
}

/// The style that all the sheets inherit.
pub fn measures(sheets: &Sheets) -> String {
    let PageLayout { width, height, columns, rows, .. } = sheets.layout;
    format!("--width:{width};--height:{height};--columns:{columns};--rows:{rows}")
}

pub fn sheet(sheets: &Sheets, page: &Page, purpose: Purpose) -> Html {
    let Page { number, is_answer, .. } = *page;
    let figure = |maze: usize| {
        let Puzzle { code, aspect, .. } = &sheets.mazes[maze];
        let svg = sheets.drawing(maze, is_answer).clone();
        let pick = match purpose {
            Purpose::Preview { store, picked } if page.mazes.len() > 1 => {
                let onclick = store.on_click(MakeAction::Show { maze, is_answer });
                html!(<button type="button" aria-label={format!("Maze {}", maze + 1)} aria-pressed={(maze == picked).to_string()} {onclick} />)
            }
            _ => Html::default(),
        };
        let is_drawn = match purpose {
            Purpose::Print => false,
            Purpose::Thumbnail => svg.len() <= LONGEST_THUMBNAIL,
            Purpose::Preview { .. } => true,
        };
        // Lists are matched from their ends unless keyed, and a maze that is there must not be parsed again.
        html! {
            <figure key={maze} class={classes!((sheets.layout.has_codes_beside && !is_answer).then_some("beside"))} style={format!("--aspect:{aspect}")}>
                <div class="maze">{ is_drawn.then(|| Html::from_html_unchecked(svg.into())) }</div>
                { pick }
                <figcaption>
                    { code.as_ref().filter(|_| !is_answer).map(|code| qr_code(code, "A QR code that opens this maze as a game")) }
                    <span>{ sheets.caption(maze, is_answer) }</span>
                </figcaption>
            </figure>
        }
    };
    let Booklet { name_line, page_numbers, .. } = sheets.booklet;
    let heading = sheets.heading(page);
    html! {
        <div key={number} class="sheet">
            <div>
                if !heading.is_empty() {
                    <p class="title" dir="auto">{ heading }</p>
                }
                if *name_line && !is_answer {
                    <p class="name">{ "Name" }</p>
                }
                <div class="mazes">{ for page.mazes.clone().map(figure) }</div>
                if *page_numbers && sheets.pages().nth(1).is_some() {
                    <p class="number">{ number }</p>
                }
            </div>
        </div>
    }
}
