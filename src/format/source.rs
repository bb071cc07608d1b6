//! What every reader needs of a file before it knows the format: limits, names and numbered lines.

use crate::error::{Result, error};

pub const LARGEST_FILE: u64 = 64 << 20;
/// The first so many bytes of a file show whether it is text, and of what kind.
pub const HEAD: usize = 1 << 16;

pub const FROM_A_WORKBOOK: &str = "save the sheet as CSV, or copy its cells and paste them";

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

/// Refuses text that was decoded from a binary file.
pub fn check_text(text: &str) -> Result<()> {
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

/// The text inside a Markdown code fence, as copied from a chat or a README, or else all of it.
pub fn unfenced(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    // The line end after the fence stays, so that lines keep their numbers.
    inner.and_then(|inner| Some(&inner[inner.find('\n')?..])).unwrap_or(text)
}

/// A line's number, from 1, and its text.
pub type NumberedLine<'a> = (usize, &'a str);

/// Lines may end in LF, CRLF or CR.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(end).map(|line| line.trim_end_matches('\r')))
}
