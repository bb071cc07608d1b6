//! One sheet of paper, at any size.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use crate::app::MakeAction;
use crate::lab::booklet::{PageLayout, Puzzle};
use crate::scene::Booklet;
use crate::ui::controls::qr_code;
use crate::ui::store::Store;

/// In bytes of SVG. A finer maze would be a grey patch at that size, so it is shown as one.
const LONGEST_THUMBNAIL: usize = 150_000;

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// Its frames are left empty until it is printed.
    Print,
    Thumbnail,
    /// One of its mazes is picked, and a click picks another.
    Preview {
        store: &'a Store,
        picked: usize,
    },
}

pub struct Page {
    /// From 1.
    pub number: usize,
    pub mazes: Range<usize>,
    pub is_answer: bool,
}

pub struct Sheets<'a> {
    pub booklet: &'a Booklet,
    pub layout: PageLayout,
    mazes: &'a [Puzzle],
}

impl<'a> Sheets<'a> {
    pub fn new(booklet: &'a Booklet, mazes: &'a [Puzzle]) -> Self {
        Self { booklet, layout: PageLayout::best(booklet, mazes), mazes }
    }

    /// The style that all of them inherit.
    pub fn measures(&self) -> String {
        let PageLayout { width, height, columns, rows, .. } = self.layout;
        format!("--width:{width};--height:{height};--columns:{columns};--rows:{rows}")
    }

    /// The mazes, and then their answers.
    pub fn pages(&self) -> impl Iterator<Item = Page> + use<> {
        let (count, each) = (self.mazes.len(), self.layout.mazes);
        let half = count.div_ceil(each);
        (0..half << u8::from(self.booklet.answer_pages)).map(move |place| {
            let first = place % half * each;
            Page {
                number: place + 1,
                mazes: first..count.min(first + each),
                is_answer: place >= half,
            }
        })
    }

    pub fn name(&self, page: &Page) -> String {
        let (first, last) = (page.mazes.start + 1, page.mazes.end);
        match (page.is_answer, first == last) {
            (true, _) if self.mazes.len() == 1 => "Answer".into(),
            (true, true) => format!("Answer {first}"),
            (true, false) => format!("Answers {first}–{last}"),
            (false, _) if self.mazes.len() == 1 => "Maze".into(),
            (false, true) => self.caption(page.mazes.start),
            (false, false) => format!("Mazes {first}–{last}"),
        }
    }

    fn caption(&self, maze: usize) -> String {
        let number = (self.mazes.len() > 1).then(|| format!("Maze {}", maze + 1));
        number.into_iter().chain(self.mazes[maze].level.clone()).collect::<Vec<_>>().join(" · ")
    }

    /// A maze as SVG.
    pub fn drawing(&self, maze: usize, is_answer: bool) -> &'a Rc<str> {
        let Puzzle { question, answer, .. } = &self.mazes[maze];
        answer.as_ref().filter(|_| is_answer).unwrap_or(question)
    }

    pub fn sheet(&self, page: &Page, purpose: Purpose) -> Html {
        let Page { number, is_answer, .. } = *page;
        let figure = |maze: usize| {
            let Puzzle { answer, code, aspect, .. } = &self.mazes[maze];
            let svg = self.drawing(maze, is_answer).clone();
            let caption = if is_answer && answer.is_none() {
                "It has no solution".into()
            } else {
                self.caption(maze)
            };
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
                <figure key={maze} class={classes!((self.layout.has_codes_beside && !is_answer).then_some("beside"))} style={format!("--aspect:{aspect}")}>
                    <div class="maze">{ is_drawn.then(|| Html::from_html_unchecked(svg.into())) }</div>
                    { pick }
                    <figcaption>
                        { code.as_ref().filter(|_| !is_answer).map(|code| qr_code(code, "A QR code that opens this maze as a game")) }
                        <span>{ caption }</span>
                    </figcaption>
                </figure>
            }
        };
        let Booklet { title, name_line, page_numbers, .. } = self.booklet;
        let answers = if self.mazes.len() > 1 { "Answers" } else { "Answer" };
        let heading = match (is_answer, title.trim()) {
            (false, title) => title.to_owned(),
            (true, "") => answers.into(),
            (true, title) => format!("{title} · {answers}"),
        };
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
                    if *page_numbers && self.pages().nth(1).is_some() {
                        <p class="number">{ number }</p>
                    }
                </div>
            </div>
        }
    }
}
