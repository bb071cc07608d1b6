//! Cutting a line into cells, in the way that most lines of its file suggest.

use std::collections::BTreeSet;

use super::tally::{commonest, has_distinct};
use crate::error::{Result, error};
use crate::format::conventions::{is_familiar, shows_floor, usual_meaning};
use crate::format::report::Meaning;
use crate::format::source::NumberedLine;
use crate::format::table::number;

/// How a line is cut into cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cutter {
    Characters,
    /// Fields as in CSV, with this separator.
    Fields(u8),
    Words,
}

/// Whether a line has a word of a language in it, as titles, comments and code do.
pub fn is_wordy(line: &str) -> bool {
    line.split(|character: char| !character.is_alphabetic()).any(|word| {
        let mut letters = word.chars().take(32);
        let is_strange = |letter: char| usual_meaning(letter.encode_utf8(&mut [0; 4])).is_none();
        has_distinct(letters.clone(), 3)
            && letters.any(is_strange)
            && !word.chars().all(char::is_uppercase)
            && !is_familiar(word)
    })
}

/// Whether a field could be one cell, rather than a stretch of a drawing.
fn is_cell(field: &str) -> bool {
    let is_padded = field.starts_with('0') && field.len() > 2 && !field.contains(['.', ',']);
    let is_name = field.starts_with(char::is_alphabetic)
        && field.chars().all(|letter| letter.is_alphanumeric() || "_ ".contains(letter));
    field.trim_end_matches('\u{fe0f}').chars().count() <= 1
        || is_name
        || is_familiar(field) && !is_padded
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.trim_end().trim_end_matches(';').split_whitespace()
}

impl Cutter {
    /// Chooses by a sample of the lines. Removes the line in which Excel names its separator, if
    /// any.
    pub fn choose(lines: &mut Vec<NumberedLine>) -> Self {
        let named = lines.first().and_then(|(_, line)| line.trim_matches('"').strip_prefix("sep="));
        if let Some(&[separator]) = named.map(str::as_bytes) {
            lines.remove(0);
            return Self::Fields(separator);
        }
        let sample = lines.iter().step_by(lines.len() / 64 + 1).map(|&(_, line)| line);
        let mut voters: Vec<_> = sample.clone().filter(|line| !is_wordy(line)).collect();
        if voters.len() < 3 && sample.clone().count() > 2 * voters.len() + 1 || voters.is_empty() {
            voters = sample.collect();
        }
        let separator = b"\t;,".iter().find(|&&separator| Self::separates(separator, &voters));
        match separator {
            Some(&separator) => Self::Fields(separator),
            None if Self::has_words(&voters) => Self::Words,
            None => Self::Characters,
        }
    }

    /// Whether a separator cuts at least half of the lines into fields that could be cells.
    fn separates(separator: u8, lines: &[&str]) -> bool {
        let mark = char::from(separator);
        let is_cut = |line: &&&str| {
            let check = |field: &str| if is_cell(field) { Ok(()) } else { Err(error!("")) };
            line.contains(mark) && Self::Fields(separator).cut(line, check).is_ok()
        };
        // A tab may only indent, and a semicolon only end a line.
        let is_inner = |line: &&str| line.trim_matches([mark, ' ']).contains(mark);
        2 * lines.iter().filter(is_cut).count() >= lines.len().max(1)
            && (mark == ',' || lines.iter().any(is_inner))
    }

    /// Whether spaces stand between cells, rather than for floor.
    fn has_words(lines: &[&str]) -> bool {
        let (count, _) = commonest(lines.iter().map(|line| words(line).count()).map(|n| (n, n)));
        let (rows, others): (Vec<&str>, Vec<&str>) =
            lines.iter().partition(|line| words(line).count() == count && words(line).all(is_cell));
        let is_end =
            |word: &str| matches!(usual_meaning(word), Some(Meaning::Start | Meaning::Goal));
        // Collecting into a set would add a copy of the sort to the download.
        let mut kinds = BTreeSet::new();
        kinds.extend(rows.iter().flat_map(|row| words(row)).filter(|word| !is_end(word)));
        let is_stretch_of_wall = |word: &str| {
            let is_repeated = |kind: &&str| {
                word.len() > 2 * kind.len() && word.trim_start_matches(kind).is_empty()
            };
            kinds.iter().any(is_repeated)
        };
        let has_floor = shows_floor(kinds.iter().copied());
        let is_single_spaced = |row: &&str| !row.trim().contains("  ");
        let indent = |row: &str| row.len() - row.trim_start().len();
        let is_regular =
            lines.iter().all(|line| is_single_spaced(line) && indent(line) == indent(lines[0]));
        let has_names = kinds.iter().any(|kind| kind.chars().count() > 1);
        count >= 2
            && 2 * rows.len() >= lines.len()
            && !others.iter().flat_map(|line| words(line)).any(is_stretch_of_wall)
            && !kinds.iter().any(|kind| number(kind).is_none() && is_stretch_of_wall(kind))
            && if kinds.len() >= 2 {
                has_floor || has_names || is_regular
            } else {
                has_floor && rows.iter().all(is_single_spaced)
            }
    }

    pub fn cut(self, line: &str, mut add_cell: impl FnMut(&str) -> Result<()>) -> Result<()> {
        match self {
            Self::Characters => {
                let mut glyphs = line.chars().filter(|&glyph| glyph != '\u{fe0f}');
                glyphs.try_for_each(|glyph| {
                    add_cell(
                        if glyph.is_whitespace() { ' ' } else { glyph }.encode_utf8(&mut [0; 4]),
                    )
                })
            }
            Self::Words => words(line).try_for_each(add_cell),
            Self::Fields(separator) => {
                let mut fields = csv::StringRecord::new();
                csv::ReaderBuilder::new()
                    .has_headers(false)
                    .delimiter(separator)
                    .from_reader(line.as_bytes())
                    .read_record(&mut fields)
                    .map_err(|failure| error!("{failure}"))?;
                fields.iter().try_for_each(|field| add_cell(unquoted(field.trim())))
            }
        }
    }
}

/// A field without the quotes that code gives it, or that a space after the separator hid.
fn unquoted(field: &str) -> &str {
    let inside = |quote: &char| field.strip_prefix(*quote)?.strip_suffix(*quote);
    ['"', '\''].iter().find_map(inside).map_or(field, str::trim)
}
