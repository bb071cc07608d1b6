//! Links and files, in and out. A file is recognised by its content, never by its name.

pub mod cells;
mod compression;
mod json;
pub mod link;
mod moving_ai;
mod parse;
#[cfg(feature = "web")]
pub mod picture;
#[cfg(any(feature = "cli", feature = "web"))]
pub mod scenario;

mod symbols;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tiled;
#[cfg(any(feature = "cli", feature = "web"))]
pub mod write;

use std::sync::Arc;

use crate::board::{Diagonal, Grid, Point, Size};
use crate::error::{Result, error};
use crate::options::choices;
use crate::scene::Draft;
use crate::work::{finish, pause};

pub const LARGEST_FILE: u64 = 64 << 20;
/// A file shows within so many bytes whether it is text, and of what kind.
pub const HEAD: usize = 1 << 16;
/// The `format` of the file in which the page saves all its boards.
pub const BACKUP: &str = "mazelab-boards";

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
    /// The text holds the queries of a Moving AI scenario.
    Scenario,
    /// The file in which the page saves all its boards.
    Backup,
}

enum Readings {
    One(Cells),
    Several(Question<Cells>),
}

/// What a file of cells holds.
struct Cells {
    grid: Grid,
    start: Option<Point>,
    goals: Option<crate::board::Goals>,
    /// The rule that the format assumes, if any.
    diagonal: Option<Diagonal>,
}

impl Cells {
    fn new(grid: Grid) -> Self {
        Self { grid, start: None, goals: None, diagonal: None }
    }

    fn over(self, base: Draft) -> Draft {
        let Self { grid, start, goals, diagonal: assumed_rule } = self;
        Draft { cells: Some(Arc::new(grid)), start, goals, assumed_rule, ..base }
    }
}

/// Whether a file is a PNG or a JPEG.
#[cfg(any(feature = "cli", feature = "web"))]
pub fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"\xff\xd8\xff")
}

pub fn check_file_size(bytes: u64) -> Result<()> {
    if bytes > LARGEST_FILE {
        Err(error!("the file is larger than the limit of 64 MiB"))
    } else {
        Ok(())
    }
}

/// Reads a file that must be a board, with nothing left unclear.
pub fn read(text: &str, base: Draft, answers: &Answers) -> Result<Draft> {
    match finish(examine(text, base, answers))? {
        Content::Board(draft) => Ok(*draft),
        Content::Unclear(Question { doubt, flags, .. }) => {
            Err(error!("it is ambiguous: {doubt}. Say which with {flags}"))
        }
        Content::Backup => {
            Err(error!("this file holds all the boards of a browser: open it in the web page"))
        }
        Content::Scenario => {
            Err(error!("this is a scenario file, which holds queries but no board"))
        }
    }
}

/// Reads any file. Whatever it does not say is taken from `base`.
pub async fn examine(text: &str, base: Draft, answers: &Answers) -> Result<Content> {
    check_file_size(text.len() as u64)?;
    check_text(text)?;
    pause().await;
    let text = unfenced(text.trim_start_matches('\u{feff}'));
    if text.trim().is_empty() {
        return Err(error!("the file is empty"));
    }
    let head = &text.trim_start()[..text.trim_start().floor_char_boundary(HEAD)];
    let whole = |draft| Content::Board(Box::new(draft));
    let readings = if head.starts_with('{') {
        let object = json::Object::parse(text)?;
        pause().await;
        if object.text("format").is_some_and(|format| format == "mazelab") {
            return json::read(&object, base.recipe.seed).await.map(whole);
        } else if object.text("format").is_some_and(|format| format == BACKUP) {
            return Ok(Content::Backup);
        } else if object.raw("layers").is_none() {
            return Err(error!("this JSON is neither a Mazelab scene nor a Tiled map"));
        }
        tiled::json::read(&object)?.finish(answers).await?
    } else if head.starts_with('<') {
        tiled::xml::read(&tiled::xml::parse(text)?)?.finish(answers).await?
    } else if table::is_lists(head) {
        table::read_lists(text).await?.finish(answers)?
    } else if link::is_link(head) && link::is_link(text) {
        return link::read(text, base.recipe.seed).map(whole);
    } else if moving_ai::recognises(head) {
        Readings::One(moving_ai::read(text)?)
    } else if moving_ai::is_scenario(head) {
        return Ok(Content::Scenario);
    } else {
        read_rows(text).await?.finish(answers)?
    };
    Ok(match readings {
        Readings::One(cells) => whole(cells.over(base)),
        Readings::Several(Question { doubt, flags, readings }) => {
            let readings =
                readings.into_iter().map(|(label, cells)| (label, cells.over(base.clone())));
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
async fn read_rows(text: &str) -> Result<symbols::Symbols> {
    let is_blank = |line: &str| {
        line.chars().all(|character| character.is_whitespace() || ",;".contains(character))
    };
    let mut rows = Vec::new();
    for (number, line) in numbered_lines(text) {
        symbols::check_length(number, line)?;
        if !(is_blank(line) || rows.is_empty() && symbols::is_title(line)) {
            rows.push((number, line));
        }
        // One row past the limit is enough to be refused for it.
        if rows.len() > Size::LONGEST_SIDE as usize {
            break;
        }
        if number.is_multiple_of(16) {
            pause().await;
        }
    }
    match table::Separator::of(&rows).await {
        Some(separator) => table::read(&rows, separator).await,
        None => text::read(&rows).await,
    }
}

/// A file's text, from UTF-8 or, after a byte-order mark, UTF-16.
#[cfg(feature = "cli")]
pub fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    check_file_size(bytes.len() as u64)?;
    if is_picture(bytes) {
        return Err(error!("this is a picture, which only the web page can open"));
    }
    let text = |bytes| encoding_rs::UTF_8.decode(bytes).0;
    check_text(&text(&bytes[..bytes.len().min(HEAD)]))?;
    Ok(text(bytes))
}

/// Refuses what was not text before it was decoded.
pub fn check_text(text: &str) -> Result<()> {
    let head = text.chars().take(HEAD);
    let garbled =
        head.clone().filter(|&character| character == char::REPLACEMENT_CHARACTER).count();
    if garbled * 2 > head.count() || text.contains('\0') {
        return Err(error!("the file is not text in UTF-8 or UTF-16"));
    }
    Ok(())
}

/// Lines with their numbers, whether they end in LF, CRLF or CR.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(end).map(|line| line.trim_end_matches('\r')))
}
