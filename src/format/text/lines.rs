//! The steps from lines of text to a table.

use super::cutter::Cutter;
use super::limits::{MOST_LINES, no_board, too_large, too_long};
use super::raw_table::RawTable;
use super::tabs::TabStops;
use super::{body, coordinates, rooms, thin, wide};
use crate::board::Size;
use crate::error::Result;
use crate::format::conventions::is_familiar;
use crate::format::inquiry::Inquiry;
use crate::format::source::NumberedLine;
use crate::format::table::Table;

pub fn split<'a>(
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
        }
        // A line of tabs is a row of empty fields.
        let is_blank = line.chars().all(|glyph| glyph != '\t' && glyph.is_whitespace());
        if !is_blank {
            lines.push((number, line));
        }
    }
    if let Some(table) = rooms::from_pyamaze(&lines, inquiry)? {
        return Ok(table);
    }
    let ends = rooms::take_ends(&mut lines);
    unquote(&mut lines);
    coordinates::check_lines(&lines)?;
    let tabs = TabStops::detect(&lines);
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
    let has_unknown_symbol =
        table.symbols.iter().any(|symbol| !symbol.is_sure && !is_familiar(&symbol.name));
    if table.size.height() == 1 && has_unknown_symbol && inquiry.answers.legend.is_empty() {
        return Err(no_board());
    }
    rooms::from_bits(table, ends, inquiry)
}

/// Takes off labels and margins, and redraws thin walls or wide cells.
pub fn finish(mut raw: RawTable, is_drawing: bool, inquiry: &mut Inquiry) -> Result<Table> {
    raw.drop_labels(is_drawing, inquiry);
    raw.drop_margins(is_drawing, inquiry)?;
    if is_drawing && !thin::redraw(&mut raw, inquiry)? {
        wide::narrow(&mut raw, inquiry)?;
    }
    raw.into_table(is_drawing)
}

/// Takes the quotes off rows that were copied from the inside of a list of strings.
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
