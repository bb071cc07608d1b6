//! Rows of cells that are not yet a table: they may have labels and margins, and differ in length.

use std::ops::Range;

use super::limits::{MOST_LINES, no_board, too_large, too_long};
use super::tally::commonest;
use crate::board::Size;
use crate::error::{Result, error};
use crate::figures::{count, grouped};
use crate::format::conventions::shows_floor;
use crate::format::inquiry::{Belief, Inquiry};
use crate::format::table::{SymbolId, SymbolInterner, Table};

/// The symbol of a space, or of an empty field.
pub const BLANK: SymbolId = 0;
/// The most characters that a drawing may spend on a cell, on average.
const WIDEST_CELL: usize = 4;

#[derive(Clone, Default)]
pub struct RawRow {
    pub line: usize,
    pub cells: Vec<SymbolId>,
}

impl RawRow {
    pub fn at(&self, x: usize) -> SymbolId {
        self.cells.get(x).copied().unwrap_or(BLANK)
    }

    /// From the first cell that is not blank to the last.
    pub fn span(&self) -> Range<usize> {
        let end = self.cells.iter().rposition(|&id| id != BLANK).map_or(0, |last| last + 1);
        self.cells.iter().position(|&id| id != BLANK).unwrap_or(0)..end
    }

    /// The cells that are not blank.
    pub fn filled(&self) -> impl Iterator<Item = SymbolId> + Clone {
        self.cells.iter().copied().filter(|&id| id != BLANK)
    }
}

pub struct RawTable {
    pub names: SymbolInterner,
    pub rows: Vec<RawRow>,
    cell_count: usize,
}

impl Default for RawTable {
    fn default() -> Self {
        let mut names = SymbolInterner::default();
        assert_eq!(names.intern(" "), Ok(BLANK));
        Self { names, rows: Vec::new(), cell_count: 0 }
    }
}

impl RawTable {
    pub fn begin_row(&mut self, line: usize) -> Result<()> {
        if self.rows.len() == MOST_LINES {
            return Err(too_large(line));
        }
        self.rows.push(RawRow { line, cells: Vec::new() });
        Ok(())
    }

    /// Adds a cell to the last row. The limits are checked as it grows.
    pub fn push(&mut self, name: &str) -> Result<()> {
        let Some(RawRow { line, cells }) = self.rows.last_mut() else { return Ok(()) };
        self.cell_count += 1;
        if cells.len() > WIDEST_CELL * Size::LONGEST_SIDE as usize {
            return Err(too_long(*line));
        } else if self.cell_count > WIDEST_CELL * Size::MOST_CELLS as usize {
            return Err(too_large(*line));
        }
        cells.push(if name.is_empty() { BLANK } else { self.names.intern(name)? });
        Ok(())
    }

    /// How far the longest row reaches, without the blanks at its end.
    pub fn reach(&self) -> usize {
        self.rows.iter().map(|row| row.span().end).max().unwrap_or(0)
    }

    /// Whether blanks stand for floor: they lie between other cells, or nothing else could.
    pub fn has_blank_floor<'a>(&self, rows: impl Iterator<Item = &'a RawRow>) -> bool {
        let mut is_used = vec![false; self.names.symbols().len()];
        for &id in rows.flat_map(|row| &row.cells[row.span()]) {
            is_used[usize::from(id)] = true;
        }
        let used = self.names.symbols().iter().zip(&is_used).filter(|(_, is_used)| **is_used);
        is_used[usize::from(BLANK)] || !shows_floor(used.map(|(symbol, _)| &*symbol.name))
    }

    /// Where a row's number would stand. In a drawing each of its digits is a cell.
    fn label_span(&self, row: &RawRow, is_drawing: bool) -> Range<usize> {
        let first = row.span().start;
        let is_digit = |x: &usize| self.names.name(row.at(*x)).parse::<u8>().is_ok();
        match (first..).take(5).take_while(is_digit).count() {
            digits @ 2..=4 if is_drawing && first + digits < row.span().end => {
                first..first + digits
            }
            _ => first..first + 1,
        }
    }

    /// If the labels count up from 0 or 1, whether they are nonetheless taken for cells.
    fn judge_labels<'a>(&self, labels: impl Iterator<Item = &'a [SymbolId]>) -> Option<Belief> {
        let text = |ids: &[SymbolId]| ids.iter().map(|&id| self.names.name(id)).collect::<String>();
        let numbers = labels.map(|ids| text(ids).parse::<usize>().ok());
        let numbers =
            numbers.collect::<Option<Vec<_>>>().filter(|all| all.len() >= 2 && all[0] <= 1)?;
        // A ruler over a drawing has room for last digits only.
        let counts =
            (numbers[0]..).zip(&numbers).all(|(due, &number)| number == due || number == due % 10);
        counts.then_some(match numbers[..] {
            [_, _] => Belief::Cells,
            [0, _, _, _, _, ..] => Belief::NotCells,
            _ => Belief::ProbablyNotCells,
        })
    }

    /// Takes off the numbers of the columns and of the rows, as pandas writes them.
    pub fn drop_labels(&mut self, is_drawing: bool, inquiry: &mut Inquiry) {
        let filled: Vec<_> = self.rows.iter().filter(|row| !row.span().is_empty()).collect();
        let [first, second, ..] = filled[..] else { return };
        let first_column = |top: usize| {
            let labels =
                filled[top..].iter().map(|row| &row.cells[self.label_span(row, is_drawing)]);
            self.judge_labels(labels)
        };
        let first_row = self.judge_labels(first.cells.chunks(1).filter(|ids| ids != &[BLANK]));
        // A header has nothing above the column of row numbers.
        let has_corner = first.span().len() < second.span().len();
        let (header, index) = match (first_row, first_column(1)) {
            (Some(_), Some(_)) if has_corner => (Some(Belief::NotCells), Some(Belief::NotCells)),
            // The columns have names of some other kind.
            (None, Some(index)) if has_corner && index != Belief::Cells => {
                (Some(Belief::ProbablyNotCells), Some(index))
            }
            (Some(header), Some(index)) => (Some(header), Some(index)),
            (header, _) => (header, first_column(0)),
        };
        let line = first.line.to_string();
        let mut drops = |belief: Option<Belief>, name: &str, subject: &str, otherwise: &str| {
            belief.is_some_and(|belief| {
                belief != Belief::Cells
                    && !inquiry.decide_whether_to_keep(name, subject, otherwise, belief)
            })
        };
        if drops(header, &line, &format!("line {line}"), "the numbers of the columns") {
            // In a list of strings, all the rows may be on one line.
            let blanks = self.rows.iter().take_while(|row| row.span().is_empty()).count();
            self.rows.drain(..=blanks);
        }
        if drops(index, "index", "the first column", "the numbers of the rows") {
            self.drop_index(is_drawing);
        }
    }

    fn drop_index(&mut self, is_drawing: bool) {
        // A line with no number is not one of the rows.
        self.rows.retain(|row| !row.span().is_empty());
        let ends: Vec<_> =
            self.rows.iter().map(|row| self.label_span(row, is_drawing).end).collect();
        for (row, &end) in self.rows.iter_mut().zip(&ends) {
            row.cells[..end].fill(BLANK);
        }
        // Numbers that are not padded to one width push their rows along.
        let starts = || self.rows.iter().map(|row| row.span().start);
        let gaps = starts().zip(&ends).map(|(start, &end)| (start.saturating_sub(end), 1));
        if commonest(gaps).1 > commonest(starts().map(|start| (start, 1))).1 {
            for (row, &end) in self.rows.iter_mut().zip(&ends) {
                row.cells.drain(..end);
            }
        }
        let indents = self.rows.iter().map(RawRow::span).filter(|span| !span.is_empty());
        self.crop(indents.map(|span| span.start).min().unwrap_or(0), usize::MAX);
    }

    fn crop(&mut self, left: usize, right: usize) {
        for RawRow { cells, .. } in &mut self.rows {
            cells.truncate(right);
            cells.drain(..left.min(cells.len()));
        }
    }

    /// Takes off the blanks all round. They might be floor, unless a wall shuts them out.
    pub fn drop_margins(&mut self, is_drawing: bool, inquiry: &mut Inquiry) -> Result<()> {
        let is_filled = |row: &RawRow| !row.span().is_empty();
        let top = self.rows.iter().position(is_filled).ok_or_else(no_board)?;
        let bottom = self.rows.iter().rposition(is_filled).unwrap_or(top);
        let inner = &self.rows[top..=bottom];
        let left = inner
            .iter()
            .filter(|row| is_filled(row))
            .map(|row| row.span().start)
            .min()
            .unwrap_or(0);
        let right = self.reach();
        let is_rectangular = self.rows.iter().all(|row| row.cells.len() == inner[0].cells.len());
        let has_margin = left > 0
            || inner.len() < self.rows.len()
            || is_rectangular && inner[0].cells.len() > right;
        let share = |filled: usize, total: usize| filled as f64 / total as f64;
        let side = |x| share(inner.iter().filter(|row| row.at(x) != BLANK).count(), inner.len());
        // Spaces between the cells of a drawing leave half of a wall blank.
        let across = |row: &RawRow| {
            share(row.filled().count() * (1 + usize::from(is_drawing)), right - left).min(1.0)
        };
        let wall_share =
            (side(left) + side(right - 1) + across(&inner[0]) + across(&self.rows[bottom])) / 4.0;
        let belief = if is_rectangular { Belief::ProbablyCells } else { Belief::ProbablyNotCells };
        let is_unclear = has_margin && wall_share < 0.8 && self.has_blank_floor(inner.iter());
        if !is_unclear
            || !inquiry.decide_whether_to_keep("margin", "the blank edge", "a margin", belief)
        {
            self.rows.truncate(bottom + 1);
            self.rows.drain(..top);
            self.crop(left, right);
        }
        Ok(())
    }

    pub fn into_table(mut self, is_drawing: bool) -> Result<Table> {
        // An editor may have trimmed the floor from the ends of rows.
        let is_rectangular =
            self.rows.iter().all(|row| row.cells.len() == self.rows[0].cells.len());
        let width = if is_drawing && is_rectangular || self.has_blank_floor(self.rows.iter()) {
            self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
        } else {
            self.rows.retain(|row| !row.span().is_empty());
            if is_drawing {
                for row in &mut self.rows {
                    row.cells = row.cells[row.span()].to_vec();
                }
            }
            self.common_width()?
        };
        self.padded_table(width)
    }

    /// The table of rows whose ends are explicit, as in a literal, so that all must be of one
    /// width.
    pub fn into_exact_table(self) -> Result<Table> {
        self.padded_table(self.common_width()?)
    }

    fn padded_table(&self, width: usize) -> Result<Table> {
        if let Some(row) =
            self.rows.iter().find(|row| row.cells.len() > Size::LONGEST_SIDE as usize)
        {
            return Err(too_long(row.line));
        }
        let size = Size::new(width as u64, self.rows.len() as u64)?;
        let cells = self.rows.iter().flat_map(|row| (0..width).map(|x| row.at(x))).collect();
        let lines: Vec<_> = self.rows.iter().map(|row| row.line).collect();
        Ok(Table::new(size, cells, self.names.symbols(), &lines))
    }

    /// The width of the rows. Refuses a row that differs from most, or from the first if it is a
    /// tie.
    fn common_width(&self) -> Result<usize> {
        let first = self.rows.first().map(|row| (row.cells.len(), 1));
        let (width, _) = commonest(self.rows.iter().map(|row| (row.cells.len(), 2)).chain(first));
        match self.rows.iter().find(|row| row.cells.len() != width) {
            Some(RawRow { line, cells }) => Err(error!(
                "line {line}: this row has {}, but others have {}",
                count(cells.len() as u64, "cell"),
                grouped(width as u64)
            )),
            None => Ok(width),
        }
    }
}
