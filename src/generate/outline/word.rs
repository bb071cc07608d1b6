//! A word in block capitals: its lines, the size of board that it needs, and its rooms.

use std::ops::Range;
use std::sync::Arc;

use super::corridors::corridor_between;
use super::letters::{Accent, Letter, Strokes};
use crate::board::{Cell, Grid, Point, Shape, Size};
use crate::error::{Result, error, quoted};
use crate::generate::Random;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    text: Arc<str>,
    /// No line is empty, and there is at least one.
    lines: Arc<[Vec<Letter>]>,
}

/// A glyph in its place.
struct Part {
    strokes: Strokes,
    left: u32,
    top: u32,
    /// The letter's number in the word, from 0.
    letter: usize,
    is_accent: bool,
}

/// A word set at one thickness, in rooms.
struct TypesetWord {
    parts: Vec<Part>,
    width: u32,
    height: u32,
}

/// The rooms of one letter, in reading order.
#[derive(Clone, Default)]
pub struct LetterRooms {
    pub body: Vec<Cell>,
    pub accent: Vec<Cell>,
}

/// The rooms of each letter of a word.
pub struct Lettering(Vec<LetterRooms>);

fn letters_of(word: &str) -> Result<Vec<Letter>> {
    let mut letters: Vec<Letter> = Vec::new();
    for typed in word.chars() {
        let lacking = || error!("the block letters have no {}", quoted(&typed.to_string()));
        if let Some(accent) = Accent::for_mark(typed) {
            let bare = letters.last_mut().filter(|letter| letter.accent.is_none());
            bare.ok_or_else(lacking)?.accent = Some(accent);
            continue;
        }
        for capital in typed.to_uppercase() {
            letters.push(Letter::for_capital(capital).ok_or_else(lacking)?);
        }
    }
    Ok(letters)
}

/// The rooms between two letters.
fn letter_gap(thickness: u32) -> u32 {
    if thickness == 1 { 1 } else { thickness.div_ceil(2) + 1 }
}

fn letter_width(letter: &Letter, thickness: u32) -> u32 {
    let accent = letter.accent.map_or(0, |accent| accent.glyph.strokes(thickness).width);
    letter.body.strokes(thickness).width.max(accent)
}

fn line_width(line: &[Letter], thickness: u32) -> u32 {
    let gap = letter_gap(thickness);
    line.iter().map(|letter| letter_width(letter, thickness) + gap).sum::<u32>() - gap
}

/// Breaks letters into the fewest lines that fit, of about equal length.
fn wrapped(letters: &[Letter]) -> Vec<Vec<Letter>> {
    let in_lines = |count: usize| letters.chunks(letters.len().div_ceil(count));
    let fits = |line: &[Letter]| line_width(line, 1) <= Word::WIDEST_LINE;
    let count = (1..letters.len()).find(|&count| in_lines(count).all(fits));
    in_lines(count.unwrap_or(1)).map(<[Letter]>::to_vec).collect()
}

impl Word {
    pub const MOST_LETTERS: usize = 40;
    /// The most rooms in one line of thin letters. Along a sheet of A4, their passages are then 7 mm
    /// wide. Any five letters fit.
    pub const WIDEST_LINE: u32 = 29;
    const THICKEST: u32 = 60;

    /// Refuses text that no letters at all could make a maze of.
    pub fn check_length(text: &str) -> Result<()> {
        if text.trim().is_empty() {
            return Err(error!("Type a word for the maze to fill"));
        } else if text.chars().count() > Self::MOST_LETTERS {
            let most = Self::MOST_LETTERS;
            return Err(error!("That is too long for a maze: the limit is {most} letters"));
        }
        Ok(())
    }

    /// A space begins a new line. A word that is too long for one breaks after its hyphens, or else
    /// in its middle.
    pub fn new(text: &str) -> Result<Self> {
        Self::check_length(text)?;
        let mut lines = Vec::new();
        for word in text.split_whitespace() {
            let letters = letters_of(word)?;
            if line_width(&letters, 1) <= Self::WIDEST_LINE {
                lines.push(letters);
                continue;
            }
            for piece in word.split_inclusive('-') {
                lines.extend(wrapped(&letters_of(piece)?));
            }
        }
        Ok(Self { text: text.trim().into(), lines: lines.into() })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The thicknesses of stroke, in rooms, at which letters can be read on a shape.
    pub fn thicknesses(shape: Shape) -> Range<u32> {
        let least = match shape {
            Shape::Square | Shape::Weave | Shape::Circle => 1,
            Shape::Hex => 2,
            Shape::Triangle => 4,
        };
        least..Self::THICKEST
    }

    /// The length of the longest line, in rooms.
    pub fn width(&self, thickness: u32) -> u32 {
        self.lines.iter().map(|line| line_width(line, thickness)).max().unwrap_or(0)
    }

    /// The smallest board that holds the word at a thickness.
    pub fn size(&self, shape: Shape, thickness: u32) -> Result<Size> {
        let TypesetWord { width, height, .. } = self.typeset(thickness);
        shape.size_to_cover((width.into(), height.into()))
    }

    /// The thickest strokes that fit on a board of this size.
    pub fn thickness_on(&self, shape: Shape, size: Size) -> Option<u32> {
        let fits = |&thickness: &u32| {
            let needed = self.size(shape, thickness);
            needed.is_ok_and(|needed| {
                needed.width() <= size.width() && needed.height() <= size.height()
            })
        };
        Self::thicknesses(shape).take_while(fits).last()
    }

    /// The size at the thickest strokes that need at most `rooms` rooms. They are two rooms thick
    /// at least, since thinner ones leave a generator nothing to choose.
    pub(super) fn size_for(&self, shape: Shape, rooms: f64) -> Size {
        let fits = |&thickness: &u32| {
            let TypesetWord { width, height, .. } = self.typeset(thickness);
            f64::from(width * height) <= rooms
        };
        let thickest = Self::thicknesses(shape).take_while(fits).last();
        let thickness = thickest.unwrap_or(Self::thicknesses(shape).start).max(2);
        self.size(shape, thickness).unwrap_or(Size::DEFAULT)
    }

    /// Sets the lines one under another, each centred, with room between them for a corridor.
    fn typeset(&self, thickness: u32) -> TypesetWord {
        let width = self.width(thickness);
        let accent_gap = thickness.div_ceil(2);
        let line_gap = (thickness + 1).max(3);
        let letter_height = Letter::height(thickness);
        let mut parts = Vec::new();
        let mut letter = 0;
        let mut top = 0;
        for line in &*self.lines {
            let accents = || line.iter().filter_map(|letter| letter.accent);
            let height = |accent: &Accent| accent.glyph.strokes(thickness).height;
            let ascent = accents().filter(|accent| !accent.is_below).map(height).max();
            let descent = accents().filter(|accent| accent.is_below).map(height).max();
            top += ascent.map_or(0, |ascent| ascent + accent_gap);
            let mut left = (width - line_width(line, thickness)) / 2;
            for shown in line {
                let advance = letter_width(shown, thickness);
                let mut add = |strokes: Strokes, top, is_accent| {
                    let left = left + (advance - strokes.width) / 2;
                    parts.push(Part { strokes, left, top, letter, is_accent });
                };
                add(shown.body.strokes(thickness), top, false);
                match shown.accent.map(|accent| (accent.glyph.strokes(thickness), accent.is_below))
                {
                    Some((strokes, true)) => add(strokes, top + letter_height, true),
                    Some((strokes, false)) => {
                        let top = top - accent_gap - strokes.height;
                        add(strokes, top, true);
                    }
                    None => {}
                }
                left += advance + letter_gap(thickness);
                letter += 1;
            }
            top += letter_height + descent.unwrap_or(0) + line_gap;
        }
        TypesetWord { parts, width, height: top - line_gap }
    }

    /// The word in the middle of a whole lattice of rooms, in the thickest strokes that fit.
    pub(in crate::generate) fn lettering(&self, whole: &Grid) -> Result<Lettering> {
        let lattice = whole.lattice().expect("an outline is laid over rooms");
        let too_small = || error!("the board is too small for the word: take a larger size");
        let thickness = self.thickness_on(whole.shape(), whole.size()).ok_or_else(too_small)?;
        let TypesetWord { parts, width, height } = self.typeset(thickness);
        let (across, down) = lattice.extent();
        let left = ((across - f64::from(width)) / 2.0).floor();
        let top = ((down - f64::from(height)) / 2.0).floor();
        let mut letters = vec![LetterRooms::default(); self.lines.iter().map(Vec::len).sum()];
        for Part { strokes, left: x, top: y, letter, is_accent } in parts {
            let low = (left + f64::from(x), top + f64::from(y));
            let high = (low.0 + f64::from(strokes.width), low.1 + f64::from(strokes.height));
            let [columns, rows] = lattice.span(low, high);
            let near = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y)));
            let covered = near.filter(|&at| {
                let (x, y) = lattice.centre(at);
                strokes.cover((x - low.0, y - low.1))
            });
            let LetterRooms { body, accent } = &mut letters[letter];
            let rooms = if is_accent { accent } else { body };
            rooms.extend(covered.map(|at| whole.layout().cell(at)));
        }
        Ok(Lettering(letters))
    }
}

impl Lettering {
    /// The rooms of all the letters.
    pub fn rooms(&self) -> Vec<Cell> {
        self.0.iter().flat_map(|letter| letter.body.iter().chain(&letter.accent)).copied().collect()
    }

    /// The rooms of the letters, and of a corridor from each to the next.
    pub fn joined_rooms(&self, whole: &Grid, seed: &str) -> Vec<Cell> {
        let mut random = Random::new(seed);
        let mut rooms = self.rooms();
        for pair in self.0.windows(2) {
            let mut unordered = pair[0].body.clone();
            let from: Vec<_> = std::iter::from_fn(|| random.take(&mut unordered)).collect();
            rooms.extend(corridor_between(whole, &from, &pair[1].body, &rooms));
        }
        rooms
    }

    /// The first room of the first letter, and the last room of the last.
    pub fn ends(&self) -> Option<[Cell; 2]> {
        Some([*self.0.first()?.body.first()?, *self.0.last()?.body.last()?])
    }

    #[cfg(test)]
    pub fn letters(&self) -> &[LetterRooms] {
        &self.0
    }
}
