//! Links and files, in and out.
//!
//! There is one way in for a file of cells. A splitter cuts it into a [table] of symbols, the
//! [legend] gives each symbol a meaning, and then the [ends] are found. Whatever is guessed on the
//! way, or could not be, goes into a [report], after a last [review]. A file is recognised by its
//! content, never by its name.

pub mod answers;
pub mod cells;
#[cfg(feature = "tools")]
pub mod code;
mod conventions;
mod ends;
mod examine;
#[cfg(feature = "tools")]
pub mod file;
#[cfg(feature = "tools")]
pub mod graph;
mod inquiry;
#[cfg(feature = "app")]
pub mod intake;
mod json;
mod ldtk;
mod legend;
pub mod link;
pub mod mask;
mod moving_ai;
mod outline;
mod parse;
#[cfg(feature = "tools")]
pub mod picture;
pub mod protocol;
#[cfg(feature = "app")]
pub mod reply;
pub mod report;
mod review;
#[cfg(feature = "tools")]
mod robot;
#[cfg(feature = "tools")]
pub mod scenario;
mod scene_file;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tiled;
#[cfg(feature = "tools")]
pub mod write;

pub use examine::Content;
pub use examine::examine;

use crate::error::{Result, error};

pub const LARGEST_FILE: u64 = 64 << 20;
/// A file shows within so many bytes whether it is text, and of what kind.
const HEAD: usize = 1 << 16;
/// The `format` of the file in which the page saves all its boards.
pub const BACKUP: &str = "mazelab-boards";

const FROM_A_WORKBOOK: &str = "save the sheet as CSV, or copy its cells and paste them";

/// Gives the text of a file that another names, such as a map's tileset, if it is at hand.
pub type Siblings<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A file's name without its folders.
pub fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn check_file_size(bytes: u64) -> Result<()> {
    if bytes > LARGEST_FILE {
        Err(error!("the file is larger than the limit of 64 MiB"))
    } else {
        Ok(())
    }
}

/// Refuses what was not text before it was decoded.
fn check_text(text: &str) -> Result<()> {
    // The first bytes of a ZIP archive, and of an old Office file, as they read in UTF-8.
    let is_archive = text.starts_with("PK\u{3}\u{4}");
    let is_old_office = text.starts_with("\u{fffd}\u{fffd}\u{11}\u{871}\u{1a}");
    if is_archive && ["xl/", "opendocument.spreadsheet"].iter().any(|part| text.contains(part)) {
        return Err(error!("it is a workbook: {FROM_A_WORKBOOK}"));
    } else if is_archive || is_old_office {
        return Err(error!(
            "it is an archive or an office file: unpack it, or if it is a workbook, {FROM_A_WORKBOOK}"
        ));
    } else if text.starts_with("%PDF-") {
        return Err(error!("a PDF cannot be read: save the page as a PNG, and open that"));
    }
    let head = text.chars().take(HEAD);
    let garbled =
        head.clone().filter(|&character| character == char::REPLACEMENT_CHARACTER).count();
    if garbled * 2 > head.count() || text.contains('\0') {
        return Err(error!(
            "the file is not text in UTF-8 or UTF-16, nor a picture of a known kind"
        ));
    }
    Ok(())
}

/// Text copied from a chat or a README may still be in its code fence.
fn unfenced(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    // The line end after the fence stays, so that lines keep their numbers.
    inner.and_then(|inner| Some(&inner[inner.find('\n')?..])).unwrap_or(text)
}

/// A line and its number.
type NumberedLine<'a> = (usize, &'a str);

/// Lines may end in LF, CRLF or CR.
fn numbered_lines(text: &str) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(end).map(|line| line.trim_end_matches('\r')))
}
