//! Text and rules on paper, measured with the font that prints them. Lengths are in millimetres.

use crate::render::Colour;
use crate::render::font::Font;
use crate::render::list::{Path, Position, Primitive, Sheet, Text};

/// A sheet's pixels to a millimetre. SVG and PDF keep a tenth of a pixel.
pub const PIXELS_PER_MILLIMETRE: f32 = 10.0;

pub const INK: Colour = [0x1b, 0x21, 0x30, 255];
pub const MUTED: Colour = [0x58, 0x5f, 0x6e, 255];
pub const FAINT: Colour = [0xa9, 0xaf, 0xbc, 255];

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub is_bold: bool,
    pub colour: Colour,
}

impl Style {
    pub const fn plain(size: f32, colour: Colour) -> Self {
        Self { size, is_bold: false, colour }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, is_bold: true, colour: INK }
    }

    pub fn width(self, text: &str) -> f32 {
        Font::get(self.is_bold).width(text) * self.size
    }

    pub fn line_height(self) -> f32 {
        1.28 * self.size
    }

    /// This style, made smaller if a line of text would be wider than `width`.
    pub fn shrunk_to(self, text: &str, width: f32) -> Self {
        Self { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    /// Fills lines with words. A word that is wider than a line is broken where the line ends.
    pub fn wrap(self, words: &[&str], space: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        for word in words {
            if !line.is_empty() && self.width(&format!("{line}{space}{word}")) > width {
                lines.push(std::mem::take(&mut line));
            } else if !line.is_empty() {
                line += space;
            }
            let mut used = self.width(&line);
            for letter in word.chars() {
                let advance = self.width(letter.encode_utf8(&mut [0; 4]));
                if used + advance > width + 0.01 && !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                line.push(letter);
                used += advance;
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }

    /// The lines at the largest size, up to this style's, at which all the words fit in a box.
    pub fn fit(
        mut self,
        words: &[&str],
        space: &str,
        (width, height): (f32, f32),
    ) -> (Self, Vec<String>) {
        loop {
            let lines = self.wrap(words, space, width);
            if lines.len() as f32 * self.line_height() <= height + 0.01 {
                return (self, lines);
            }
            self.size *= 0.95;
        }
    }
}

/// Collects text and rules for one sheet.
#[derive(Default)]
pub struct Typesetter(Vec<Primitive>);

fn in_pixels((x, y): Position) -> Position {
    (x * PIXELS_PER_MILLIMETRE, y * PIXELS_PER_MILLIMETRE)
}

impl Typesetter {
    /// Sets a line of text with its middle at a position.
    pub fn centred(&mut self, text: &str, centre: Position, style: Style) {
        if !text.is_empty() {
            let size = style.size * PIXELS_PER_MILLIMETRE;
            let text = Text::new(text, in_pixels(centre), size, style.colour);
            self.0.push(Primitive::Text(Text { is_bold: style.is_bold, ..text }));
        }
    }

    /// Sets a line of text with the middle of its left end at a position.
    pub fn flush_left(&mut self, text: &str, (x, y): Position, style: Style) {
        self.centred(text, (x + style.width(text) / 2.0, y), style);
    }

    /// Sets lines one under another, from a top left corner. Gives the bottom of the last.
    pub fn paragraph(&mut self, lines: &[String], (x, mut y): Position, style: Style) -> f32 {
        for line in lines {
            self.flush_left(line, (x, y + style.line_height() / 2.0), style);
            y += style.line_height();
        }
        y
    }

    pub fn rule(&mut self, from: Position, to: Position, colour: Colour) {
        let mut path = Path::default();
        path.line(in_pixels(from), in_pixels(to));
        self.0.push(Primitive::stroke(path, colour, 0.25 * PIXELS_PER_MILLIMETRE));
    }

    pub fn into_sheet(self, size: (f32, f32)) -> Sheet {
        let (width, height) = in_pixels(size);
        Sheet::from_shapes(width as u32, height as u32, self.0)
    }
}
