//! Which lines are the rows of a board. A line is left out only if it cannot be a row; one that
//! could be either is asked about.

use std::ops::Range;

use super::cutter::{Cutter, is_wordy};
use super::limits::no_board;
use super::raw_table::{RawRow, RawTable};
use super::tally::commonest;
use crate::error::{Result, error};
use crate::format::conventions::usual_meaning;
use crate::format::inquiry::{Belief, Inquiry};
use crate::format::report::Meaning;
use crate::format::source::NumberedLine;
use crate::format::table::{SymbolId, number};
use crate::sorting;

/// The most lines inside a board that the user is asked about.
const MOST_STRAYS: usize = 20;

/// The lines of a file, measured. The typical rows are the lines of the commonest width that are
/// not words; every line is judged against them.
struct LineSurvey<'a> {
    raw: &'a RawTable,
    lines: &'a [NumberedLine<'a>],
    cutter: Cutter,
    /// The cells of each line.
    widths: Vec<usize>,
    /// Whether each line is words.
    is_wordy: Vec<bool>,
    /// The width of the typical rows.
    width: usize,
    /// How many typical rows there are.
    height: usize,
    /// The most cells that are not blank in a typical row.
    fullest: usize,
    /// For each symbol, how many typical rows have it.
    rows_with: Vec<usize>,
    has_numbers: bool,
    /// From the first typical row to the last.
    extent: Range<usize>,
}

/// The numbers on a line that holds a few and nothing else, such as a board's size.
fn few_numbers(line: &str) -> Option<Vec<usize>> {
    let parts = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|part| !part.is_empty());
    let numbers: Vec<_> = parts.take(7).map(|part| part.parse().ok()).collect::<Option<_>>()?;
    (1..=6).contains(&numbers.len()).then_some(numbers)
}

impl<'a> LineSurvey<'a> {
    fn new(raw: &'a RawTable, lines: &'a [NumberedLine<'a>], cutter: Cutter) -> Self {
        let width = |row: &RawRow| {
            if cutter == Cutter::Characters { row.span().len() } else { row.cells.len() }
        };
        let widths: Vec<_> = raw.rows.iter().map(width).collect();
        let mut is_wordy: Vec<_> = lines.iter().map(|(_, line)| is_wordy(line)).collect();
        // Many lines of one width are rows, even if their letters happen to make words.
        let (common_width, count) = commonest(widths.iter().map(|&width| (width, 1)));
        let wordy = (0..lines.len()).filter(|&y| widths[y] == common_width && is_wordy[y]).count();
        if count >= 3 && 2 * count > lines.len() && 2 * wordy > count {
            for y in (0..lines.len()).filter(|&y| widths[y] == common_width) {
                is_wordy[y] = false;
            }
        }
        let is_rule = |y: usize| lines[y].1.trim().chars().all(|glyph| "-=~_*".contains(glyph));
        let plain = (0..lines.len()).filter(|&y| !is_wordy[y]);
        let weight = |y: usize| if is_rule(y) { 1 } else { widths[y] + 8 };
        let (width, _) = commonest(plain.clone().map(|y| (widths[y], weight(y))));
        let symbols = raw.names.symbols();
        let mut rows_with = vec![0; symbols.len()];
        let mut last_row_with = vec![usize::MAX; symbols.len()];
        let mut height = 0;
        let mut fullest = 0;
        let typical = plain.filter(|&y| widths[y] == width);
        let extent = typical.clone().next().unwrap_or(0)..typical.clone().next_back().unwrap_or(0);
        for y in typical {
            height += 1;
            fullest = fullest.max(raw.rows[y].filled().count());
            for id in raw.rows[y].filled().map(usize::from) {
                if last_row_with[id] != y {
                    last_row_with[id] = y;
                    rows_with[id] += 1;
                }
            }
        }
        let has_numbers = symbols
            .iter()
            .zip(&rows_with)
            .any(|(symbol, &rows)| rows > 0 && number(&symbol.name).is_some());
        Self {
            raw,
            lines,
            cutter,
            widths,
            is_wordy,
            width,
            height,
            fullest,
            rows_with,
            has_numbers,
            extent,
        }
    }

    /// Whether a line is taken for a row, and what to call it if it is not.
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
        // A typical row counts itself among the rows that have its symbols.
        let own_rows = usize::from(fits && !self.is_wordy[y]);
        // A symbol is foreign if no other typical row has it, and nothing else makes it a likely
        // cell.
        let is_foreign = |&id: &SymbolId| {
            let name = self.raw.names.name(id);
            let is_number = || number(name).is_some() && (fits || self.has_numbers);
            // A row with an exit lacks its last wall, and so is short. Its other `|` still count as cells.
            let is_upright = || self.extent.contains(&y) && ["|", "│", "┃", "║"].contains(&name);
            self.rows_with[usize::from(id)] <= own_rows
                && !is_upright()
                && usual_meaning(name).is_none_or(|_| self.is_wordy[y])
                && !is_number()
        };
        let foreign = row.filled().filter(is_foreign).count();
        let is_varied = row.cells.windows(2).all(|pair| pair[0] != pair[1]);
        let is_banner = self.lines[y].1.trim().chars().all(|glyph| "-=~".contains(glyph));
        let belief = if self.is_wordy[y] && !fits {
            Belief::NotCells
        } else if self.is_wordy[y] && is_drawing {
            Belief::ProbablyNotCells
        } else if self.is_wordy[y] && foreign == filled {
            Belief::NotCells
        } else if fits {
            let is_all_foreign = filled > 0 && foreign == filled;
            let is_header = !is_drawing && is_varied && filled > 2;
            let is_doubtful = is_all_foreign && self.height >= 3 && (is_banner || is_header);
            if is_doubtful { Belief::ProbablyNotCells } else { Belief::Cells }
        } else if 2 * foreign > filled {
            // A short row of another symbol could be a wall with a slip in it.
            let may_be_wall = !is_banner && filled.abs_diff(self.width) <= 2;
            if may_be_wall { Belief::ProbablyNotCells } else { Belief::NotCells }
        } else if self.is_note(y, &numbers) {
            Belief::ProbablyNotCells
        } else {
            Belief::Cells
        };
        (belief, if numbers.is_empty() { "a caption" } else { "numbers about the board" })
    }

    /// Whether a line is a few numbers beside a board that is much wider.
    fn is_note(&self, y: usize, numbers: &[usize]) -> bool {
        !numbers.is_empty() && 2 * self.widths[y] <= self.width + 1
    }

    /// Whether runs of rows with other lines between them are nonetheless one board.
    fn is_one_board(&self, runs: &[Range<usize>]) -> bool {
        let rows = || runs.iter().flat_map(|run| &self.raw.rows[run.clone()]);
        let is_start: Vec<_> = self
            .raw
            .names
            .symbols()
            .iter()
            .map(|symbol| usual_meaning(&symbol.name) == Some(Meaning::Start))
            .collect();
        let starts =
            rows().flat_map(RawRow::filled).filter(|&id| is_start[usize::from(id)]).count();
        let is_closed = |y: usize| 4 * self.raw.rows[y].filled().count() >= 3 * self.widths[y];
        let is_open_at_gap = |pair: &[Range<usize>]| {
            pair[0].end == pair[1].start
                && !(is_closed(pair[0].end - 1) && is_closed(pair[1].start))
        };
        runs.iter().filter(|run| run.len() >= 3).count() < 2
            || starts == 1
            || starts == 0
                && self.cutter == Cutter::Characters
                && runs.windows(2).all(is_open_at_gap)
    }
}

/// Leaves only the rows of the board in `raw`, which comes with a row for each of `lines`.
pub fn select(
    raw: &mut RawTable,
    lines: &[NumberedLine],
    cutter: Cutter,
    inquiry: &mut Inquiry,
) -> Result<()> {
    let survey = LineSurvey::new(raw, lines, cutter);
    let verdicts: Vec<_> = (0..lines.len()).map(|y| survey.judge(y)).collect();
    let answers = inquiry.answers;
    let is_skipped_by_user = |y: usize| answers.parts.get(&lines[y].0.to_string()) == Some(&false);
    let is_row = |y: usize| verdicts[y].0 == Belief::Cells && !is_skipped_by_user(y);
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
    if !survey.is_one_board(&runs) {
        boards.splice(..0, runs.into_iter().filter(|run| run.len() >= 3));
    }
    let name =
        |run: &Range<usize>| format!("lines {} to {}", lines[run.start].0, lines[run.end - 1].0);
    let names: Vec<_> = boards.iter().map(name).collect();
    let mut board = boards[inquiry.choose_board(&names, 0)?].clone();

    let mut keeps = |y: usize, belief: Belief| {
        let line = lines[y].0.to_string();
        inquiry.decide_whether_to_keep(&line, &format!("line {line}"), verdicts[y].1, belief)
    };
    let strays: Vec<_> = board.clone().filter(|&y| !is_row(y)).collect();
    if let Some(&y) = strays.get(MOST_STRAYS) {
        return Err(error!("line {}: too many lines among the rows are not rows", lines[y].0));
    }
    let belief_in_stray = |y: usize| match verdicts[y].0 {
        Belief::Cells => Belief::Cells,
        _ if survey.widths[y] == survey.width => Belief::ProbablyCells,
        _ => Belief::ProbablyNotCells,
    };
    let skipped: Vec<_> = strays.into_iter().filter(|&y| !keeps(y, belief_in_stray(y))).collect();
    while board.start > 0
        && !is_row(board.start - 1)
        && keeps(board.start - 1, verdicts[board.start - 1].0)
    {
        board.start -= 1;
    }
    while board.end < lines.len() && !is_row(board.end) && keeps(board.end, verdicts[board.end].0) {
        board.end += 1;
    }
    if boards.len() == 1 {
        // The line next to the board on each side has had a note of its own.
        for rest in [0..board.start.saturating_sub(1), board.end + 1..lines.len()] {
            match rest.len() {
                0 => {}
                1 => inquiry.note(format!("Skipped line {}.", lines[rest.start].0)),
                _ => inquiry.note(format!("Skipped {}.", name(&rest))),
            }
        }
    }
    // A `--keep` or `--skip` that changed nothing, because it was already so, is not reported as unused.
    for (y, (number, _)) in lines.iter().enumerate() {
        let line = number.to_string();
        if answers.parts.get(&line) == Some(&board.contains(&y)) {
            inquiry.mark_used(&line);
        }
    }
    let mut rows = Vec::with_capacity(board.len());
    let may_be_floor =
        cutter == Cutter::Characters && raw.has_blank_floor(raw.rows[board.clone()].iter());
    let blanks =
        if may_be_floor { blank_rows(&lines[board.clone()], inquiry)? } else { Vec::new() };
    rows.extend(board.filter(|y| !skipped.contains(y)).map(|y| std::mem::take(&mut raw.rows[y])));
    rows.extend(blanks);
    sorting::sort_by_key(&mut rows, |row| row.line);
    raw.rows = rows;
    Ok(())
}

/// The blank lines among `lines` that are rows. Where floor is spaces, a row of floor looks blank.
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
        inquiry.decide_whether_to_keep(
            &line.to_string(),
            &format!("line {line}"),
            "a blank line",
            Belief::ProbablyCells,
        )
    };
    Ok(blanks.into_iter().filter(is_floor).map(|line| RawRow { line, cells: Vec::new() }).collect())
}
