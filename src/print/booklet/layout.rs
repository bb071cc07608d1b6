//! The measures of a page: its margins, its heading, and how mazes share the rest. Lengths are in
//! millimetres.

use super::puzzle::Puzzle;
use crate::error::{Result, error};
use crate::print::typeset::Style;
use crate::render::list::Position;
use crate::render::page::Transform;
use crate::scene::Booklet;

/// The space between two mazes, and under a heading.
const GAP: f32 = 5.0;
/// The heights of the line for a name, and of a caption.
pub const NAME_LINE: f32 = 11.0;
pub const CAPTION: f32 = 7.0;
/// A phone needs modules of about 0.4 mm.
pub const QR_MODULE: f32 = 0.42;
/// A maze with passages this wide gains nothing by being turned.
const ROOMY_PASSAGE: f32 = 7.0;
/// The smallest that a title is set, and the narrowest that a page's text is.
const SMALLEST_TITLE: f32 = 2.0;
const NARROWEST_TEXT: f32 = 40.0;

/// A width and a height.
pub type Extent = (f32, f32);

/// The margin at the top and at the sides. Small paper has less.
fn margin(booklet: &Booklet) -> f32 {
    (0.085 * booklet.paper.width.min(booklet.paper.height) as f32).clamp(7.0, 14.0)
}

fn inside_margin(booklet: &Booklet) -> f32 {
    booklet.gutter.map_or(margin(booklet), |gutter| gutter.0 as f32)
}

/// The size of a page within its margins. The bottom one is deeper, and holds the page's number.
fn printed_size(booklet: &Booklet) -> Extent {
    let margin = margin(booklet);
    let width = booklet.paper.width as f32 - margin - inside_margin(booklet);
    (width, booklet.paper.height as f32 - 2.0 * margin - 6.0)
}

/// The left margin of the page with this number. The first page is a right-hand one.
fn left_margin(booklet: &Booklet, number: usize) -> f32 {
    if number % 2 == 1 { inside_margin(booklet) } else { margin(booklet) }
}

/// The middle of a page's number.
pub fn number_position(booklet: &Booklet, number: usize) -> Position {
    let x = left_margin(booklet, number) + printed_size(booklet).0 / 2.0;
    (x, booklet.paper.height as f32 - margin(booklet) - 1.0)
}

/// A heading in up to three lines, or in more and smaller ones, so that none of it is lost.
fn set_heading(heading: &str, (width, height): Extent) -> (Style, Vec<String>) {
    let largest = Style::bold((width.min(height) / 18.0).min(9.0));
    let words: Vec<_> = heading.split_whitespace().collect();
    largest.fit(&words, " ", (width, 3.0 * largest.line_height()))
}

/// Refuses what leaves no room on a page, before any maze is made.
pub fn check(booklet: &Booklet) -> Result<()> {
    const LONGEST_TITLE: usize = 5000;
    let size = printed_size(booklet);
    if size.0 < NARROWEST_TEXT {
        let most = (inside_margin(booklet) + size.0 - NARROWEST_TEXT).floor();
        return Err(error!(
            "the inside margin leaves no room on this paper: the most is {most} mm"
        ));
    }
    if booklet.title.len() > LONGEST_TITLE
        || set_heading(&booklet.title, size).0.size < SMALLEST_TITLE
    {
        return Err(error!("the title is too long to be read on this paper: shorten it"));
    }
    Ok(())
}

/// Where a maze, its caption and its QR code go.
pub struct Placement {
    /// From the pixels of the maze's sheets.
    pub transform: Transform,
    /// The width of a passage.
    pub passage: f32,
    /// The middle of the caption, and the width that it may take.
    pub caption: (Position, f32),
    /// The top left corner of the QR code.
    pub code: Position,
    /// The top left and the bottom right corner of the maze's share of the page.
    pub slot: [Position; 2],
}

/// How all the pages of mazes, or all those of answers, are divided. Positions are within the
/// margins, from the top left as the page is read.
pub struct Layout {
    pub size: Extent,
    /// Whether the page is read with its paper turned, which suits wide mazes.
    pub is_turned: bool,
    pub heading_style: Style,
    pub heading: Vec<String>,
    /// Where the line for a name begins, if there is one.
    pub name_top: Option<f32>,
    pub columns: usize,
    pub rows: usize,
    /// Where the mazes begin.
    top: f32,
    /// The side of the largest QR code, or 0.
    code: f32,
    /// Whether QR codes stand beside their mazes, and not under them.
    has_codes_beside: bool,
}

/// What the pages of one layout hold.
pub struct Section<'a> {
    pub heading: String,
    pub per_page: usize,
    pub is_answer: bool,
    pub puzzles: &'a [Puzzle],
}

impl Layout {
    fn undivided(booklet: &Booklet, section: &Section, is_turned: bool) -> Self {
        let (width, height) = printed_size(booklet);
        let size = if is_turned { (height, width) } else { (width, height) };
        let (heading_style, heading) = set_heading(&section.heading, size);
        let gap = if heading.is_empty() { 0.0 } else { GAP / 2.0 };
        let under_heading = heading.len() as f32 * heading_style.line_height() + gap;
        let name_top = (booklet.name_line && !section.is_answer).then_some(under_heading);
        let codes = section.puzzles.iter().filter_map(|puzzle| puzzle.code.as_ref());
        let modules = codes.map(|code| code.side).max().filter(|_| !section.is_answer);
        Self {
            size,
            is_turned,
            heading_style,
            heading,
            name_top,
            columns: 1,
            rows: 1,
            top: name_top.map_or(under_heading, |top| top + NAME_LINE + GAP / 2.0),
            code: modules.unwrap_or(0) as f32 * QR_MODULE,
            has_codes_beside: false,
        }
    }

    /// The division that makes the narrowest passage widest.
    fn divided(booklet: &Booklet, section: &Section, is_turned: bool) -> Self {
        let mut layout = Self::undivided(booklet, section, is_turned);
        let mut best = (f32::MIN, 1, false);
        for columns in 1..=section.per_page {
            for has_codes_beside in [false, layout.code > 0.0] {
                layout.divide(section, columns, has_codes_beside);
                let passage = layout.narrowest_passage(section);
                if passage > best.0 {
                    best = (passage, columns, has_codes_beside);
                }
            }
        }
        layout.divide(section, best.1, best.2);
        layout
    }

    fn divide(&mut self, section: &Section, columns: usize, has_codes_beside: bool) {
        self.columns = columns;
        self.rows = section.per_page.div_ceil(columns);
        self.has_codes_beside = has_codes_beside;
    }

    /// The layout that suits a section. The page is turned only for wide mazes that clearly gain by it.
    pub fn best(booklet: &Booklet, section: &Section) -> Result<Self> {
        let upright = Self::divided(booklet, section, false);
        let turned = Self::divided(booklet, section, true);
        let passage = upright.narrowest_passage(section);
        let is_wide = |puzzle: &Puzzle| puzzle.frame.width() > puzzle.frame.height();
        let gain = turned.narrowest_passage(section) / passage;
        let turns = section.puzzles.last().is_some_and(is_wide)
            && section.per_page <= 2
            && passage < ROOMY_PASSAGE
            && (gain > 1.18 || gain * passage >= ROOMY_PASSAGE);
        let best = if turns { turned } else { upright };
        if best.narrowest_passage(section) <= 0.0 {
            return Err(error!(
                "the mazes do not fit on this paper: put fewer on a page, or leave out the QR codes"
            ));
        }
        Ok(best)
    }

    pub fn narrowest_passage(&self, section: &Section) -> f32 {
        section.puzzles.iter().map(|puzzle| self.place(puzzle, 0).passage).fold(f32::MAX, f32::min)
    }

    /// From this layout's positions to those on the page with this number.
    pub fn on_page(&self, booklet: &Booklet, number: usize) -> Transform {
        let left = left_margin(booklet, number);
        let top = margin(booklet);
        if self.is_turned {
            Transform::turning((left, top + self.size.0))
        } else {
            Transform::placing((left, top), 1.0)
        }
    }

    /// Puts a maze in the middle of the slot with this index. Its caption stays with it, however much
    /// room is left.
    pub fn place(&self, puzzle: &Puzzle, index: usize) -> Placement {
        let share = |length: f32, count: usize| (length + GAP) / count as f32 - GAP;
        let width = share(self.size.0, self.columns);
        let height = share(self.size.1 - self.top, self.rows);
        let left = (index % self.columns) as f32 * (width + GAP);
        let top = self.top + (index / self.columns) as f32 * (height + GAP);

        let (beside, under) =
            if self.has_codes_beside { (self.code, 0.0) } else { (0.0, self.code.max(CAPTION)) };
        let across = puzzle.frame.width() as f32;
        let down = puzzle.frame.height() as f32;
        let has_room_for_code = self.code <= width && self.code + CAPTION <= height;
        let scale = ((width - beside) / across).min((height - under) / down);
        let scale = if has_room_for_code { scale } else { 0.0 };
        let x = left + (width - beside - across * scale) / 2.0;
        let y = top + (height - under - down * scale) / 2.0;
        let right = x + across * scale;
        let bottom = y + down * scale;

        let (code, caption) = if self.has_codes_beside {
            let code_top = top + (height - self.code - CAPTION) / 2.0;
            let middle = (right + self.code / 2.0, code_top + self.code + CAPTION / 4.0);
            ((right, code_top), (middle, self.code - 3.0))
        } else {
            // A caption and its code are centred as a pair.
            let caption_width = (width - self.code).min(if self.code > 0.0 { 40.0 } else { width });
            let code_left = left + (width - self.code - caption_width) / 2.0;
            let middle = (code_left + self.code + caption_width / 2.0, bottom + under / 2.0 + 0.8);
            ((code_left, bottom), (middle, caption_width))
        };
        let origin = (x - puzzle.frame.left as f32 * scale, y - puzzle.frame.top as f32 * scale);
        Placement {
            transform: Transform::placing(origin, scale),
            passage: puzzle.passage * scale,
            caption,
            code,
            slot: [(left, top), (left + width, top + height)],
        }
    }
}
