//! Drawings that spend several characters on a cell, so that it looks square.

use super::raw_table::{BLANK, RawRow, RawTable};
use crate::error::Result;
use crate::format::conventions::usual_meaning;
use crate::format::inquiry::Inquiry;
use crate::format::report::Meaning;
use crate::format::table::SymbolId;

const WIDEST: usize = 4;
/// So many changes of symbol, all at the edges of wide cells, are no accident.
const CONVINCING: usize = 12;

/// How strongly a drawing suggests a width of cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    Faint,
    Moderate,
    Strong,
}

/// The one symbol that some characters stand for: that which they repeat, or a mark on the floor.
fn group_symbol(raw: &RawTable, group: &[SymbolId]) -> Option<SymbolId> {
    let meaning = |id: SymbolId| usual_meaning(raw.names.name(id));
    if group.iter().all(|&id| id == group[0]) {
        return Some(group[0]);
    }
    let mut marks = group.iter().copied().filter(|&id| meaning(id) != Some(Meaning::Floor));
    let mark = marks.next().or(group.iter().copied().find(|&id| id != BLANK))?;
    marks.all(|id| id == mark).then_some(mark)
}

fn spelled(raw: &RawTable, group: &[SymbolId]) -> String {
    group.iter().map(|&id| raw.names.name(id)).collect()
}

/// The evidence for cells of `width` characters, or `None` if the drawing rules them out.
fn evidence(raw: &RawTable, width: usize) -> Option<Evidence> {
    let is_padded = |row: &RawRow| {
        row.cells.chunks(width).all(|group| group[1..].iter().all(|&id| id == BLANK))
    };
    if raw.reach() <= width {
        return None;
    } else if raw.rows.iter().all(is_padded) {
        let filled: usize = raw.rows.iter().map(|row| row.filled().count()).sum();
        return Some(if filled >= CONVINCING { Evidence::Strong } else { Evidence::Moderate });
    }
    let mut changes = 0;
    let mut marks = 0;
    let mut is_dotted = false;
    for (y, row) in raw.rows.iter().enumerate() {
        // A row that repeats the one above says nothing new.
        let is_new = y == 0 || raw.rows[y - 1].cells != row.cells;
        let mut last = None;
        for group in row.cells.chunks(width) {
            if group.len() < width || group.iter().any(|&id| id != group[0]) {
                if spelled(raw, group) != "[]" {
                    let mark = group_symbol(raw, group)?;
                    marks += 1;
                    is_dotted |= group.iter().any(|&id| id != mark && id != BLANK);
                    if marks > 8 || usual_meaning(raw.names.name(mark)) == Some(Meaning::Wall) {
                        return None;
                    }
                    continue;
                }
                changes += CONVINCING;
            }
            if is_new && last.is_some_and(|id| id != group[0]) {
                changes += 1;
            }
            last = Some(group[0]);
        }
    }
    // If the rows repeat as well, this is a board with wide corridors. So is one with dots for
    // floor, as Mazelab writes it.
    let is_scaled =
        raw.rows.chunks(width).all(|rows| rows.iter().all(|row| row.cells == rows[0].cells));
    Some(match changes {
        _ if is_dotted || is_scaled => Evidence::Faint,
        0..3 => Evidence::Faint,
        3..CONVINCING => Evidence::Moderate,
        _ => Evidence::Strong,
    })
}

/// Makes one cell of each group of characters, if the drawing has wide cells.
pub fn narrow(raw: &mut RawTable, inquiry: &mut Inquiry) -> Result<()> {
    let found = (2..=WIDEST).rev().filter_map(|width| Some((width, evidence(raw, width)?)));
    let found = found.min_by_key(|&(_, evidence)| std::cmp::Reverse(evidence as u8));
    let width = match (inquiry.answers.cell, found) {
        (Some(given), _) => given as usize,
        (None, None) => return Ok(()),
        (None, Some((_, Evidence::Faint))) => 1,
        (None, Some((width, evidence))) => {
            if evidence == Evidence::Moderate {
                inquiry.ask(
                    format!("a cell could be 1 character wide or {width}"),
                    format!("--cell 1 or --cell {width}"),
                );
            }
            width
        }
    };
    let widths = (1..=WIDEST).map(|width| (width.to_string(), width.to_string()));
    inquiry.offer_one("cell", "Characters to a cell", widths, &width.to_string());
    if width == 1 {
        return Ok(());
    }
    inquiry.note(format!("A cell is {width} characters wide."));
    for y in 0..raw.rows.len() {
        let characters = std::mem::take(&mut raw.rows[y].cells);
        let cell = |group| {
            group_symbol(raw, group)
                .map_or_else(|| raw.names.intern(spelled(raw, group).trim()), Ok)
        };
        let cells = characters.chunks(width).map(cell).collect::<Result<_>>()?;
        raw.rows[y].cells = cells;
    }
    Ok(())
}
