//! Tabs that an editor has put in a drawing, in place of runs of spaces.

use std::borrow::Cow;
use std::collections::HashSet;

use super::cutter::{commonest, is_wordy};
use crate::error::{Result, error};
use crate::format::NumberedLine;

pub struct TabStops {
    /// The columns from one stop to the next.
    pub distance: usize,
    /// Whether they make the lines with tabs just as long as those without. The tabs are then no
    /// separators of a table.
    pub make_a_drawing: bool,
}

/// The columns that a line reaches to, without the blanks at its end.
fn reach(line: &str, distance: usize) -> usize {
    line.trim_end().chars().fold(0, |column, glyph| match glyph {
        '\t' => (column + 1).next_multiple_of(distance),
        '\u{fe0f}' => column,
        _ => column + 1,
    })
}

impl TabStops {
    /// Of the usual distances, the one at which most lines end together. Nothing, without a tab.
    pub fn of(lines: &[NumberedLine]) -> Option<Self> {
        let rows = || lines.iter().map(|&(_, line)| line);
        let has_tab = |line: &str| line.trim_end().contains('\t');
        if !rows().any(has_tab) {
            return None;
        }
        let agreeing = |&distance: &usize| commonest(rows().map(|row| (reach(row, distance), 1))).1;
        let distance = [2, 4, 8].into_iter().max_by_key(agreeing)?;
        let has_plain_row = rows().any(|row| !has_tab(row) && !is_wordy(row));
        Some(Self { distance, make_a_drawing: has_plain_row && agreeing(&distance) == lines.len() })
    }

    /// Refuses a row that no stop brings level with the others, though it ends as they do.
    pub fn check(&self, lines: &[NumberedLine]) -> Result<()> {
        let reach = |line: &str| reach(line, self.distance);
        let (common, count) = commonest(lines.iter().map(|(_, line)| (reach(line), 1)));
        let last = |line: &str| line.trim_end().chars().next_back();
        let even = lines.iter().filter(|(_, line)| reach(line) == common);
        let ends: HashSet<_> = even.map(|(_, line)| last(line)).collect();
        let is_uneven = |(_, line): &&NumberedLine| {
            line.trim().contains('\t')
                && reach(line) != common
                && ends.contains(&last(line))
                && !is_wordy(line)
        };
        match lines.iter().find(is_uneven).filter(|_| 2 * count > lines.len()) {
            Some((number, _)) => Err(error!(
                "line {number}: no width of its tab makes this row as long as the others: type spaces instead"
            )),
            None => Ok(()),
        }
    }

    /// A line with spaces for its tabs. Those at its end stay single blanks.
    pub fn expand<'a>(&self, line: &'a str) -> Cow<'a, str> {
        let (drawn, end) = line.split_at(line.trim_end().len());
        let Some((tabbed, last)) = drawn.rsplit_once('\t') else { return line.into() };
        let mut expanded = String::new();
        let mut column = 0;
        for stretch in tabbed.split('\t') {
            let filled = column + stretch.chars().filter(|&glyph| glyph != '\u{fe0f}').count();
            column = (filled + 1).next_multiple_of(self.distance);
            expanded.extend([stretch, &" ".repeat(column - filled)]);
        }
        (expanded + last + end).into()
    }
}
