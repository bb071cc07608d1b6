//! Links and files, in and out. A file is recognised by its content, never by its name.

mod cells;
pub mod json;
pub mod link;
pub mod moving_ai;
mod parse;
pub mod picture;
pub mod scenario;

pub mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod text;
pub mod tiled;

use std::borrow::Cow;
use std::sync::Arc;

use crate::board::{Diagonal, Grid, Point, Size};
use crate::error::{Result, error};
use crate::options::choices;
use crate::scene::Draft;

pub const LARGEST_FILE: u64 = 64 << 20;

choices! {
    /// What 0 means in a table of numbers.
    enum Zero as "zero" {
        Open = ("open", "Floor"),
        Wall = ("wall", "Wall"),
    }
}

/// Answers given in advance to what a file may leave unclear.
#[derive(Default)]
pub struct Answers {
    pub zero: Option<Zero>,
    /// The name of the Tiled layer that blocks.
    pub layer: Option<String>,
}

/// The ways in which an unclear file can be read.
pub struct Question<Reading> {
    pub doubt: String,
    /// The command's flags that would settle it.
    flags: String,
    pub readings: Vec<(String, Reading)>,
}

pub enum Content {
    Board(Box<Draft>),
    Unclear(Question<Draft>),
    Scenario(Vec<scenario::Query>),
}

enum Readings {
    One(Cells),
    Several(Question<Cells>),
}

/// What a file of cells holds.
struct Cells {
    grid: Grid,
    start: Option<Point>,
    goal: Option<Point>,
    /// The rule that the format assumes, if any.
    diagonal: Option<Diagonal>,
}

impl Cells {
    fn new(grid: Grid) -> Self {
        Self { grid, start: None, goal: None, diagonal: None }
    }

    fn over(self, base: Draft) -> Draft {
        let mut draft =
            Draft { cells: Some(Arc::new(self.grid)), start: self.start, goal: self.goal, ..base };
        draft.settings.options.diagonal = self.diagonal.unwrap_or(draft.settings.options.diagonal);
        draft
    }
}

pub fn check_file_size(bytes: u64) -> Result<()> {
    if bytes > LARGEST_FILE {
        Err(error!("the file is larger than the limit of 64 MiB"))
    } else {
        Ok(())
    }
}

/// Reads a file that must be a board, with nothing left unclear.
pub fn read(bytes: &[u8], base: Draft, answers: &Answers) -> Result<Draft> {
    match examine(bytes, base, answers)? {
        Content::Board(draft) => Ok(*draft),
        Content::Unclear(Question { doubt, flags, .. }) => {
            Err(error!("it is ambiguous: {doubt}. Say which with {flags}"))
        }
        Content::Scenario(_) => {
            Err(error!("this is a scenario file, which holds queries but no board"))
        }
    }
}

/// Reads any file. Whatever it does not say is taken from `base`.
pub fn examine(bytes: &[u8], base: Draft, answers: &Answers) -> Result<Content> {
    if picture::recognises(bytes) {
        return Err(error!("this is a picture, which only the web page can open"));
    }
    let decoded = decode(bytes)?;
    let text = unfenced(&decoded);
    let whole = |draft| Content::Board(Box::new(draft));
    let sheets = if text.trim_start().starts_with('{') {
        let object = json::Object::parse(text)?;
        if object.text("format").is_some_and(|format| format == "mazelab") {
            return json::read(&object, base.recipe.seed).map(whole);
        } else if object.raw("layers").is_none() {
            return Err(error!("this JSON is neither a Mazelab scene nor a Tiled map"));
        }
        tiled::json::read(&object)?.finish(answers)?
    } else if text.trim_start().starts_with('<') {
        tiled::xml::read(&tiled::xml::parse(text)?)?.finish(answers)?
    } else if table::is_lists(text) {
        table::read_lists(text)?.finish(answers)?
    } else if link::is_link(text) {
        return link::read(text, base.recipe.seed).map(whole);
    } else if moving_ai::recognises(text) {
        Readings::One(moving_ai::read(text)?)
    } else if scenario::recognises(text) {
        return scenario::read(text).map(Content::Scenario);
    } else {
        read_rows(text)?.finish(answers)?
    };
    Ok(match sheets {
        Readings::One(sheet) => whole(sheet.over(base)),
        Readings::Several(Question { doubt, flags, readings }) => {
            let readings =
                readings.into_iter().map(|(label, sheet)| (label, sheet.over(base.clone())));
            Content::Unclear(Question { doubt, flags, readings: readings.collect() })
        }
    })
}

/// Text copied from a chat or a README may still be in its code fence.
fn unfenced(text: &str) -> &str {
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    // The line end after the fence stays, so that lines keep their numbers.
    inner.and_then(|inner| Some(&inner[inner.find('\n')?..])).unwrap_or(text)
}

/// Reads a text board or a table, past its title and its blank lines.
fn read_rows(text: &str) -> Result<symbols::Symbols> {
    let is_blank = |line: &str| {
        line.chars().all(|character| character.is_whitespace() || ",;".contains(character))
    };
    let lines = numbered_lines(text)
        .filter(|(_, line)| !is_blank(line))
        .skip_while(|(_, line)| symbols::is_title(line));
    // One row past the limit is enough to be refused for it.
    let rows: Vec<_> = lines.take(Size::LONGEST_SIDE as usize + 1).collect();
    match table::Separator::of(&rows) {
        Some(separator) => table::read(&rows, separator),
        None => text::read(&rows),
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
