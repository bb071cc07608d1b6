//! Which lines are the rows of a board. A line is left out only if it cannot be a row; one that
//! could be either is asked about.

use std::ops::Range;

use super::cutter::{Cutter, commonest, is_wordy};
use super::no_board;
use super::raw_table::{RawRow, RawTable};
use crate::error::{Result, error};
use crate::format::NumberedLine;
use crate::format::conventions::usual;
use crate::format::inquiry::{Belief, Inquiry};
use crate::format::report::Meaning;
use crate::format::table::{Id, number};

/// Lines inside a board that may be asked about.
const MOST_STRAYS: usize = 20;

/// What the rows that are most alike have in common.
struct Core<'a> {
    raw: &'a RawTable,
    lines: &'a [NumberedLine<'a>],
    cutter: Cutter,
    widths: Vec<usize>,
    is_wordy: Vec<bool>,
    width: usize,
    height: usize,
    /// The most cells that are not blank in any of them.
    fullest: usize,
    /// In how many of those rows each symbol stands.
    spread: Vec<usize>,
    has_numbers: bool,
    /// From the first of those rows to the last.
    extent: Range<usize>,
}

/// The numbers on a line that holds a few and nothing else, such as a board's size.
fn few_numbers(line: &str) -> Option<Vec<usize>> {
    let parts = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|part| !part.is_empty());
    let numbers: Vec<_> = parts.take(7).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    (1..=6).contains(&numbers.len()).then_some(numbers)
}

impl<'a> Core<'a> {
    fn of(raw: &'a RawTable, lines: &'a [NumberedLine<'a>], cutter: Cutter) -> Self {
        let width = |row: &RawRow| {
            if cutter == Cutter::Characters { row.span().len() } else { row.cells.len() }
        };
        let widths: Vec<_> = raw.rows.iter().map(width).collect();
        let mut is_wordy: Vec<_> = lines.iter().map(|(_, line)| is_wordy(line)).collect();
        // Many lines of one width are rows, even if their letters happen to make words.
        let (common, count) = commonest(widths.iter().map(|&width| (width, 1)));
        let wordy = (0..lines.len()).filter(|&y| widths[y] == common && is_wordy[y]).count();
        if count >= 3 && 2 * count > lines.len() && 2 * wordy > count {
            (0..lines.len()).filter(|&y| widths[y] == common).for_each(|y| is_wordy[y] = false);
        }
        let is_rule = |y: usize| lines[y].1.trim().chars().all(|glyph| "-=~_*".contains(glyph));
        let plain = (0..lines.len()).filter(|&y| !is_wordy[y]);
        let weight = |y: usize| if is_rule(y) { 1 } else { widths[y] + 8 };
        let (width, _) = commonest(plain.clone().map(|y| (widths[y], weight(y))));
        let symbols = raw.names.symbols();
        let mut spread = vec![0; symbols.len()];
        let mut last = vec![usize::MAX; symbols.len()];
        let mut height = 0;
        let mut fullest = 0;
        let alike = plain.filter(|&y| widths[y] == width);
        let extent = alike.clone().next().unwrap_or(0)..alike.clone().next_back().unwrap_or(0);
        for y in alike {
            height += 1;
            fullest = fullest.max(raw.rows[y].filled().count());
            for id in raw.rows[y].filled().map(usize::from) {
                spread[id] += usize::from(std::mem::replace(&mut last[id], y) != y);
            }
        }
        let has_numbers =
            symbols.iter().zip(&spread).any(|(it, &rows)| rows > 0 && number(&it.name).is_some());
        Self {
            raw,
            lines,
            cutter,
            widths,
            is_wordy,
            width,
            height,
            fullest,
            spread,
            has_numbers,
            extent,
        }
    }

    /// What a line is taken for, and what it is if it is no row.
    fn judge(&self, y: usize) -> (Belief, &'static str) {
        let row = &self.raw.rows[y];
        let is_drawing = self.cutter == Cutter::Characters;
        let fits = self.widths[y] == self.width;
        let numbers = few_numbers(self.lines[y].1).unwrap_or_default();
        let filled = row.filled().count();
        let is_full = fits && filled >= self.fullest;
        let is_a_length = |number: &usize| {
            [self.width, self.height, self.height.saturating_sub(1)].contains(number)
        };
        let has_empty_field = !is_drawing && filled < row.span().len();
        let is_size = y == 0
            && !has_empty_field
            && (1..=3).contains(&numbers.len())
            && numbers.iter().take(2).all(is_a_length);
        if is_size && !is_full && self.height > 2 {
            return (Belief::NotCells, "the board's size");
        } else if is_size && self.cutter == Cutter::Words && numbers == [self.height - 1, 2] {
            return (Belief::ProbablyNotCells, "the board's size");
        }
        let own = usize::from(fits && !self.is_wordy[y]);
        let is_foreign = |&id: &Id| {
            let name = self.raw.names.name(id);
            let is_number = || number(name).is_some() && (fits || self.has_numbers);
            // Beside a gap in the border, a row of rooms is shorter than the rows of posts.
            let is_upright = || self.extent.contains(&y) && ["|", "│", "┃", "║"].contains(&name);
            self.spread[usize::from(id)] <= own
                && !is_upright()
                && usual(name).is_none_or(|_| self.is_wordy[y])
                && !is_number()
        };
        let foreign = row.filled().filter(is_foreign).count();
        let is_varied = row.cells.windows(2).all(|pair| pair[0] != pair[1]);
        let is_banner = self.lines[y].1.trim().chars().all(|glyph| "-=~".contains(glyph));
        let belief = match (fits, self.is_wordy[y]) {
            (false, true) => Belief::NotCells,
            (true, true) if is_drawing => Belief::ProbablyNotCells,
            (true, true) if foreign == filled => Belief::NotCells,
            (true, _) if foreign < filled.max(1) || self.height < 3 => Belief::Cells,
            (true, _) if is_banner || !is_drawing && is_varied && filled > 2 => {
                Belief::ProbablyNotCells
            }
            (true, _) => Belief::Cells,
            // A short row of another symbol could be a wall with a slip in it.
            _ if 2 * foreign > filled && !is_banner && filled.abs_diff(self.width) <= 2 => {
                Belief::ProbablyNotCells
            }
            _ if 2 * foreign > filled => Belief::NotCells,
            _ if self.is_note(y, &numbers) => Belief::ProbablyNotCells,
            _ => Belief::Cells,
        };
        (belief, if numbers.is_empty() { "a caption" } else { "numbers about the board" })
    }

    /// Whether a line is a few numbers beside a board that is much wider.
    fn is_note(&self, y: usize, numbers: &[usize]) -> bool {
        !numbers.is_empty() && 2 * self.widths[y] <= self.width + 1
    }

    /// Whether runs of rows that stand apart are one board all the same.
    fn is_one_board(&self, runs: &[Range<usize>]) -> bool {
        let rows = || runs.iter().flat_map(|run| &self.raw.rows[run.clone()]);
        let is_start: Vec<_> = self
            .raw
            .names
            .symbols()
            .iter()
            .map(|it| usual(&it.name) == Some(Meaning::Start))
            .collect();
        let starts =
            rows().flat_map(RawRow::filled).filter(|&id| is_start[usize::from(id)]).count();
        let is_closed = |y: usize| 4 * self.raw.rows[y].filled().count() >= 3 * self.widths[y];
        let is_torn = |pair: &[Range<usize>]| {
            pair[0].end == pair[1].start
                && !(is_closed(pair[0].end - 1) && is_closed(pair[1].start))
        };
        runs.iter().filter(|run| run.len() >= 3).count() < 2
            || starts == 1
            || starts == 0 && self.cutter == Cutter::Characters && runs.windows(2).all(is_torn)
    }
}

/// Leaves in `raw` only the rows of the board. It has a row for each of `lines`.
pub fn select(
    raw: &mut RawTable,
    lines: &[NumberedLine],
    cutter: Cutter,
    inquiry: &mut Inquiry,
) -> Result<()> {
    let core = Core::of(raw, lines, cutter);
    let verdicts: Vec<_> = (0..lines.len()).map(|y| core.judge(y)).collect();
    let answers = inquiry.answers;
    let is_refused = |y: usize| answers.parts.get(&lines[y].0.to_string()) == Some(&false);
    let is_row = |y: usize| verdicts[y].0 == Belief::Cells && !is_refused(y);
    let mut runs: Vec<Range<usize>> = Vec::new();
    for y in (0..lines.len()).filter(|&y| is_row(y)) {
        // Lines that look like rows, but that the user skips, do not cut the board in two.
        let looks_like_a_row = |y: usize| verdicts[y].0 == Belief::Cells;
        match runs.last_mut() {
            Some(run) if (run.end..y).all(looks_like_a_row) && lines[y].0 <= lines[y - 1].0 + 1 => {
                run.end = y + 1;
            }
            _ => runs.push(y..y + 1),
        }
    }
    let whole = runs.first().ok_or_else(no_board)?.start..runs[runs.len() - 1].end;
    let mut boards = vec![whole.clone()];
    if !core.is_one_board(&runs) {
        boards.splice(..0, runs.into_iter().filter(|run| run.len() >= 3));
    }
    let name =
        |run: &Range<usize>| format!("lines {} to {}", lines[run.start].0, lines[run.end - 1].0);
    let mut board = boards[inquiry.level(&boards.iter().map(name).collect::<Vec<_>>(), 0)?].clone();

    let mut keeps = |y: usize, belief: Belief| {
        let line = lines[y].0.to_string();
        inquiry.keeps(&line, [&format!("line {line}"), verdicts[y].1], belief)
    };
    let strays: Vec<_> = board.clone().filter(|&y| !is_row(y)).collect();
    if let Some(&y) = strays.get(MOST_STRAYS) {
        return Err(error!("line {}: too many lines among the rows are not rows", lines[y].0));
    }
    let doubt = |y: usize| match verdicts[y].0 {
        Belief::Cells => Belief::Cells,
        _ if core.widths[y] == core.width => Belief::ProbablyCells,
        _ => Belief::ProbablyNotCells,
    };
    let skipped: Vec<_> = strays.into_iter().filter(|&y| !keeps(y, doubt(y))).collect();
    while board.start > 0
        && !is_row(board.start - 1)
        && keeps(board.start - 1, verdicts[board.start - 1].0)
    {
        board.start -= 1;
    }
    while board.end < lines.len() && !is_row(board.end) && keeps(board.end, verdicts[board.end].0) {
        board.end += 1;
    }
    for rest in [0..board.start.saturating_sub(1), board.end + 1..lines.len()] {
        match rest.len() {
            1 if boards.len() == 1 => {
                inquiry.note(format!("Skipped line {}.", lines[rest.start].0));
            }
            2.. if boards.len() == 1 => inquiry.note(format!("Skipped {}.", name(&rest))),
            _ => {}
        }
    }
    // An answer that agrees with what was done has had its say.
    for (y, (number, _)) in lines.iter().enumerate() {
        let line = number.to_string();
        if answers.parts.get(&line) == Some(&board.contains(&y)) {
            inquiry.heed(&line);
        }
    }
    let mut rows = Vec::with_capacity(board.len());
    let may_be_floor =
        cutter == Cutter::Characters && raw.has_blank_floor(raw.rows[board.clone()].iter());
    let blanks =
        if may_be_floor { blank_rows(&lines[board.clone()], inquiry)? } else { Vec::new() };
    rows.extend(board.filter(|y| !skipped.contains(y)).map(|y| std::mem::take(&mut raw.rows[y])));
    rows.extend(blanks);
    rows.sort_by_key(|row| row.line);
    raw.rows = rows;
    Ok(())
}

/// Where floor is spaces, a row of nothing else looks like a blank line.
fn blank_rows(lines: &[NumberedLine], inquiry: &mut Inquiry) -> Result<Vec<RawRow>> {
    let gaps = lines.windows(2).map(|pair| pair[0].0 + 1..pair[1].0);
    let is_double_spaced = lines.len() > 3 && gaps.clone().all(|gap| gap.len() == 1);
    let blanks: Vec<_> =
        gaps.flatten().filter(|_| !is_double_spaced).take(MOST_STRAYS + 1).collect();
    if let Some(line) = blanks.get(MOST_STRAYS) {
        return Err(error!(
            "line {line}: too many lines could be blank or rows of floor: fill those with dots"
        ));
    }
    let is_floor = |line: &usize| {
        let words = [&format!("line {line}"), "a blank line"];
        inquiry.keeps(&line.to_string(), words, Belief::ProbablyCells)
    };
    Ok(blanks.into_iter().filter(is_floor).map(|line| RawRow { line, cells: Vec::new() }).collect())
}
