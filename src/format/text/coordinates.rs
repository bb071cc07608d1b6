//! Lists of points or of rectangles, which look like tables but are no grid of cells.

use super::tally::has_distinct;
use crate::error::{Error, Result, error};
use crate::format::inquiry::Inquiry;
use crate::format::source::NumberedLine;
use crate::format::table::{Table, number};

/// Cells are of few kinds, and coordinates take at least so many values.
const FEWEST_VALUES: usize = 4;

fn refusal() -> Error {
    error!("it is a list of coordinates, not a grid of cells")
}

/// The numbers of the first group in brackets on a line, if that holds two to four and nothing else.
fn tuple(line: &str) -> Option<Vec<&str>> {
    let (inside, _) = line.split_once(['(', '[', '{'])?.1.split_once([')', ']', '}'])?;
    let fields = inside.trim_start_matches(['(', '[', '{']).split(',');
    let value = |field| str::rsplit(field, [':', '=']).next().map(str::trim);
    let values: Vec<_> = fields.take(5).filter_map(value).collect();
    let is_tuple =
        (2..=4).contains(&values.len()) && values.iter().all(|text| number(text).is_some());
    is_tuple.then_some(values)
}

/// Refuses lines that are mostly tuples, or a table whose columns are named for axes.
pub fn check_lines(lines: &[NumberedLine]) -> Result<()> {
    let tuples: Vec<_> = lines.iter().filter_map(|(_, line)| tuple(line)).collect();

    let is_listed = tuples.len() >= 3
        && 2 * tuples.len() > lines.len()
        && has_distinct(tuples.iter().flatten(), FEWEST_VALUES);
    let words = |index: usize| {
        let line = lines.get(index).map_or("", |&(_, line)| line);
        line.split([',', ';', '\t', ' ', '"']).filter(|word| !word.is_empty()).take(4)
    };
    let header: Vec<_> = words(0).map(str::to_lowercase).collect();
    let is_axes =
        |pair: &[String]| ["x y", "row col", "row column"].contains(&pair.join(" ").as_str());
    let has_axes = header.windows(2).any(is_axes) && words(1).filter_map(number).count() >= 2;
    if is_listed || has_axes { Err(refusal()) } else { Ok(()) }
}

/// Refuses two columns of numbers in which most rows differ, unless the user says what they mean.
pub fn check_table(table: &Table, inquiry: &Inquiry) -> Result<()> {
    let is_explained = inquiry.answers.zero.is_some() || !inquiry.answers.legend.is_empty();
    let is_listed = table.size.width() == 2
        && table.size.height() >= 3
        && table.symbols.len() >= FEWEST_VALUES
        && table.symbols.iter().all(|symbol| number(&symbol.name).is_some())
        && has_distinct(table.cells.chunks(2), table.size.height() as usize / 2 + 1);
    if is_listed && !is_explained { Err(refusal()) } else { Ok(()) }
}
