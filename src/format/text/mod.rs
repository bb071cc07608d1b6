//! Boards as people type them and programs print them: drawings, tables and array literals.
//!
//! Lines are [cut](cutter) into cells, the [body] is told from what surrounds it, and its
//! [labels and margins](raw_table) come off. A drawing may then prove to have [thin] walls or
//! [wide] cells.

mod body;
mod coordinates;
mod cutter;
mod literal;
mod raw_table;
mod rooms;
mod strokes;
mod tabs;
mod thin;
mod tokens;
mod wide;

pub use cutter::is_wordy;

use super::conventions::is_familiar;
use super::inquiry::Inquiry;
use super::table::Table;
use super::{NumberedLine, numbered_lines};
use crate::board::Size;
use crate::error::{Error, Result, error};
use cutter::Cutter;
use raw_table::RawTable;
use tabs::TabStops;

/// Enough for the tallest board, with text around it.
const MOST_LINES: usize = 20_000;

fn no_board() -> Error {
    error!("no board was found: it has no rows of cells")
}

fn too_long(line: usize) -> Error {
    error!("line {line}: the row is too long: the limit is 4,096 cells a side")
}

fn too_large(line: usize) -> Error {
    error!("line {line}: the limit is 4,096 cells a side, and 4.2 million in all")
}

pub fn split(text: &str, inquiry: &mut Inquiry) -> Result<Table> {
    let table = match literal::split(text, inquiry)? {
        Some(table) => table,
        None => split_lines(numbered_lines(text), inquiry)?,
    };
    coordinates::check_table(&table, inquiry).map(|()| table)
}

/// Reads the rows that a JSON object wraps.
pub fn split_json(text: &str, inquiry: &mut Inquiry) -> Result<Table> {
    let table = literal::split(text, inquiry)?.ok_or_else(|| {
        error!(
            "the JSON is not a Mazelab scene, a Tiled map or an LDtk project, and lists no rows of cells"
        )
    })?;
    coordinates::check_table(&table, inquiry).map(|()| table)
}

fn split_lines<'a>(
    all: impl Iterator<Item = NumberedLine<'a>>,
    inquiry: &mut Inquiry,
) -> Result<Table> {
    const MOST_BYTES: usize = 64 * Size::LONGEST_SIDE as usize;
    let mut lines = Vec::new();
    for (number, line) in all {
        if line.len() > MOST_BYTES {
            return Err(too_long(number));
        } else if lines.len() == MOST_LINES {
            return Err(too_large(number));
        } else if !line
            .trim_matches(|blank: char| blank != '\t' && blank.is_whitespace())
            .is_empty()
        {
            lines.push((number, line));
        }
    }
    if let Some(table) = rooms::listed(&lines, inquiry)? {
        return Ok(table);
    }
    let ends = rooms::take_ends(&mut lines);
    unquote(&mut lines);
    coordinates::check_lines(&lines)?;
    let tabs = TabStops::of(&lines);
    let cutter = match &tabs {
        Some(tabs) if tabs.make_a_drawing => Cutter::Characters,
        _ => Cutter::choose(&mut lines),
    };
    let tabs = tabs.filter(|_| cutter == Cutter::Characters);
    let mut raw = RawTable::default();
    for &(number, line) in &lines {
        raw.begin_row(number)?;
        let expanded = tabs.as_ref().map_or(line.into(), |tabs| tabs.expand(line));
        cutter.cut(&expanded, |cell| raw.push(cell))?;
    }
    if let Some(tabs) = tabs.filter(|_| lines.iter().any(|(_, line)| line.trim().contains('\t'))) {
        tabs.check(&lines)?;
        inquiry.note(format!("Tabs stop at every {} columns.", tabs.distance));
    }
    body::select(&mut raw, &lines, cutter, inquiry)?;
    let table = finish(raw, cutter == Cutter::Characters, inquiry)?;
    let is_strange =
        table.symbols.iter().any(|symbol| !symbol.is_sure && !is_familiar(&symbol.name));
    if table.size.height() == 1 && is_strange && inquiry.answers.legend.is_empty() {
        return Err(no_board());
    }
    rooms::from_bits(table, ends, inquiry)
}

fn finish(mut raw: RawTable, is_drawing: bool, inquiry: &mut Inquiry) -> Result<Table> {
    raw.drop_labels(is_drawing, inquiry);
    raw.drop_margins(is_drawing, inquiry)?;
    if is_drawing && !thin::redraw(&mut raw, inquiry)? {
        wide::narrow(&mut raw, inquiry)?;
    }
    raw.into_table(is_drawing)
}

/// Rows copied from the inside of a list of strings still have their quotes.
fn unquote(lines: &mut [NumberedLine]) {
    fn inside(line: &str) -> Option<&str> {
        let line = line.trim_matches([' ', '\t', ',', ';', '+']);
        let quote = line.chars().next().filter(|first| "\"'".contains(*first))?;
        let inner = line[1..].strip_suffix(quote)?.trim_end_matches("\\n");
        (inner.chars().count() > 2 && !inner.contains(quote)).then_some(inner)
    }
    if 2 * lines.iter().filter_map(|(_, line)| inside(line)).count() > lines.len() {
        for (_, line) in lines {
            *line = inside(line).unwrap_or(line);
        }
    }
}
