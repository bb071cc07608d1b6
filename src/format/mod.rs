//! Links and files, in and out. A file is recognised by its content, never by its name.

pub mod booklet;
mod cells;
pub mod link;
mod moving_ai;
mod parse;
pub mod scenario;
pub mod svg;
#[cfg(test)]
mod tests;
mod text;

use std::borrow::Cow;
use std::sync::Arc;

use crate::board::{Diagonal, Grid, Point};
use crate::choice::choices;
use crate::error::{Result, error};
use crate::paint::Picture;
use crate::scene::{Draft, Moment, Scene};

pub const LARGEST_FILE: u64 = 64 << 20;

choices! {
    /// What a scene can be written as.
    enum Format as "format" {
        Text = ("text", "Text"),
        Svg = ("svg", "SVG"),
        Link = ("link", "Link"),
    }
}

impl Format {
    /// The end of a file's name, and what the file holds.
    pub fn about(self) -> (&'static str, &'static str) {
        match self {
            Self::Text => ("txt", "One character a cell."),
            Self::Svg => ("svg", "A picture that stays sharp at any size."),
            Self::Link => ("link.txt", "The board and its settings, however large."),
        }
    }
}

/// What a file of cells holds.
struct Sheet {
    grid: Grid,
    start: Option<Point>,
    goal: Option<Point>,
    /// The rule that the format assumes, if any.
    diagonal: Option<Diagonal>,
}

impl Sheet {
    fn new(grid: Grid) -> Self {
        Self { grid, start: None, goal: None, diagonal: None }
    }
}

pub fn check_file_size(bytes: u64) -> Result<()> {
    if bytes > LARGEST_FILE {
        Err(error!("the file is larger than the limit of 64 MiB"))
    } else {
        Ok(())
    }
}

/// Reads a file. Whatever it does not say is taken from `base`.
pub fn read(bytes: &[u8], base: Draft) -> Result<Draft> {
    let text = decode(bytes)?;
    let sheet = if link::is_link(&text) {
        return link::read(&text, base.recipe.seed);
    } else if moving_ai::recognises(&text) {
        moving_ai::read(&text)?
    } else if scenario::recognises(&text) {
        return Err(error!("this is a scenario file, which holds queries but no board"));
    } else {
        text::read(&text)?
    };
    let mut draft =
        Draft { cells: Some(Arc::new(sheet.grid)), start: sheet.start, goal: sheet.goal, ..base };
    draft.settings.diagonal = sheet.diagonal.unwrap_or(draft.settings.diagonal);
    Ok(draft)
}

pub fn write(scene: &Scene, format: Format) -> Result<String> {
    match format {
        Format::Text => text::write(&scene.board),
        Format::Svg => {
            Ok(svg::write(&scene.board, &Picture::of(&scene.board.grid), scene.view.thin_walls))
        }
        Format::Link => Ok(link::write(scene, &Moment::default()) + "\n"),
    }
}

/// A file's text, from UTF-8 or, after a byte-order mark, UTF-16.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    check_file_size(bytes.len() as u64)?;
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|unit| unit.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let text: Cow<str> = match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    };
    if text.contains('\0') {
        Err(error!("the file is not text"))
    } else if text.trim().is_empty() {
        Err(error!("the file is empty"))
    } else {
        Ok(text)
    }
}

/// Lines with their numbers, whether they end in LF, CRLF or CR.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(end).map(|line| line.trim_end_matches('\r')))
}
