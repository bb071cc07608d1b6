//! Which mazes and answers go on which page, and all the words round them.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::ink::inked;
use super::layout::{self, Layout, NAME_LINE, QR_MODULE, Section};
use super::puzzle::Puzzle;
use crate::error::Result;
use crate::options::Choice;
use crate::print::qr::QrCode;
use crate::print::typeset::{MUTED, PIXELS_PER_MILLIMETRE, Style, Typesetter};
use crate::render::list::{Position, Sheet};
use crate::render::page::{Page, Transform};
use crate::scene::Booklet;

const SMALL: Style = Style::plain(3.6, MUTED);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PageInfo {
    /// What the page is called in a list of pages.
    pub name: String,
    pub is_answer: bool,
    /// Whether the page is read with its paper turned a quarter clockwise.
    pub is_turned: bool,
    /// The indices of the page's mazes.
    pub mazes: Range<usize>,
    /// Two opposite corners of each maze's share of the page, in millimetres.
    pub slots: Vec<[Position; 2]>,
}

#[derive(Default)]
pub struct Composed {
    pub pages: Vec<Page>,
    pub infos: Vec<PageInfo>,
    /// The width of each maze's passages, in millimetres.
    pub passages: Vec<f32>,
    /// The width of the narrowest passage among the answers.
    pub smallest_answer: Option<f32>,
}

/// What a booklet calls one of its puzzles, and one of their answers.
fn nouns(booklet: &Booklet) -> [&'static str; 2] {
    if booklet.exercise { ["Exercise", "Key"] } else { ["Maze", "Answer"] }
}

fn caption(booklet: &Booklet, section: &Section, index: usize) -> String {
    let puzzle = &section.puzzles[index];
    if section.is_answer && !puzzle.is_solvable {
        return "It has no solution".into();
    }
    let number =
        (section.puzzles.len() > 1).then(|| format!("{} {}", nouns(booklet)[0], index + 1));
    let level = puzzle.info.level().filter(|_| !booklet.exercise).map(|level| level.label().into());
    number.into_iter().chain(level).collect::<Vec<_>>().join(" · ")
}

fn page_name(booklet: &Booklet, section: &Section, mazes: &Range<usize>) -> String {
    let noun = nouns(booklet)[usize::from(section.is_answer)];
    match mazes.len() {
        _ if section.puzzles.len() == 1 => noun.into(),
        1 if section.is_answer => format!("{noun} {}", mazes.end),
        1 => caption(booklet, section, mazes.start),
        _ => format!("{noun}s {}–{}", mazes.start + 1, mazes.end),
    }
}

fn sections<'a>(booklet: &Booklet, puzzles: &'a [Puzzle]) -> Vec<Section<'a>> {
    let title = booklet.title.trim();
    let section = |heading, per_page: u8, is_answer| Section {
        heading,
        per_page: usize::from(per_page).min(puzzles.len()),
        is_answer,
        puzzles,
    };
    let mut sections = vec![section(title.into(), booklet.per_page.0, false)];
    if booklet.answer_pages {
        let answers = if puzzles.len() > 1 { "Answers" } else { "Answer" };
        let heading =
            if title.is_empty() { answers.into() } else { format!("{title} · {answers}") };
        sections.push(section(heading, booklet.answers_on_a_page(), true));
    }
    sections
}

/// A QR code, at a pixel to a module.
fn draw_code(QrCode { side, runs }: &QrCode) -> Rc<Sheet> {
    let mut sheet = Sheet::from_shapes(*side as u32, *side as u32, Vec::new());
    sheet.drawings[0].1.boxes = runs.iter().map(|&run| (run, [0, 0, 0, 255])).collect();
    Rc::new(sheet)
}

/// The heading, and the line for a name.
fn set_top(layout: &Layout) -> Typesetter {
    let mut setter = Typesetter::default();
    let middle = layout.size.0 / 2.0;
    for (line, index) in layout.heading.iter().zip(0_u8..) {
        let y = (f32::from(index) + 0.5) * layout.heading_style.line_height();
        setter.centred(line, (middle, y), layout.heading_style);
    }
    if let Some(top) = layout.name_top {
        let left = (middle - 46.0).max(0.0);
        let baseline = top + NAME_LINE - 2.0;
        setter.flush_left("Name", (left, baseline - 1.3), SMALL);
        setter.rule((left + 12.0, baseline), (layout.size.0 - left, baseline), MUTED);
    }
    setter
}

impl Composed {
    fn add_page(
        &mut self,
        booklet: &Booklet,
        section: &Section,
        layout: &Layout,
        mazes: Range<usize>,
    ) {
        let on_page = layout.on_page(booklet, self.pages.len() + 1);
        let mut setter = set_top(layout);
        let mut parts = Vec::new();
        let mut slots = Vec::new();
        for (slot, index) in mazes.clone().enumerate() {
            let puzzle = &section.puzzles[index];
            let placed = layout.place(puzzle, slot);
            let answer = puzzle.answer.as_ref().filter(|_| section.is_answer);
            parts
                .push((placed.transform.then(on_page), answer.unwrap_or(&puzzle.question).clone()));
            let caption = caption(booklet, section, index);
            let (middle, width) = placed.caption;
            setter.centred(&caption, middle, SMALL.shrunk_to(&caption, width));
            slots.push(placed.slot.map(|corner| on_page.apply(corner)));
            if section.is_answer {
                continue;
            }
            self.passages.push(placed.passage);
            let at_code = Transform::placing(placed.code, QR_MODULE).then(on_page);
            parts.extend(puzzle.code.as_ref().map(|code| (at_code, draw_code(code))));
        }
        // The words come first, so that a reader of the page's text meets the title first.
        parts.insert(
            0,
            (from_typesetter().then(on_page), inked(setter.into_sheet(layout.size), booklet)),
        );
        let width = booklet.paper.width as f32;
        self.pages.push(Page { width, height: booklet.paper.height as f32, parts });
        self.infos.push(PageInfo {
            name: page_name(booklet, section, &mazes),
            is_answer: section.is_answer,
            is_turned: layout.is_turned,
            mazes,
            slots,
        });
    }

    /// A page's number stands upright at its foot, even if the page is turned.
    fn number_pages(&mut self, booklet: &Booklet) {
        for (page, number) in self.pages.iter_mut().zip(1..) {
            let mut setter = Typesetter::default();
            setter.centred(&number.to_string(), layout::number_position(booklet, number), SMALL);
            let sheet = setter.into_sheet((page.width, page.height));
            page.parts.push((from_typesetter(), inked(sheet, booklet)));
        }
    }
}

/// From the pixels of a typesetter's sheet to millimetres.
fn from_typesetter() -> Transform {
    Transform::placing((0.0, 0.0), 1.0 / PIXELS_PER_MILLIMETRE)
}

/// The pages of mazes, and then those of their answers.
pub fn compose(booklet: &Booklet, puzzles: &[Puzzle]) -> Result<Composed> {
    let mut composed = Composed::default();
    for section in sections(booklet, puzzles) {
        let layout = Layout::best(booklet, &section)?;
        for first in (0..puzzles.len()).step_by(section.per_page) {
            let mazes = first..puzzles.len().min(first + section.per_page);
            composed.add_page(booklet, &section, &layout, mazes);
        }
        if section.is_answer {
            composed.smallest_answer = Some(layout.narrowest_passage(&section));
        }
    }
    if booklet.page_numbers && composed.pages.len() > 1 {
        composed.number_pages(booklet);
    }
    Ok(composed)
}
