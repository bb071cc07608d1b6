//! Tabs that an editor has put in a drawing, in place of runs of spaces.

use std::borrow::Cow;

use super::cutter::is_wordy;
use super::tally::commonest;
use crate::error::{Result, error};
use crate::format::source::NumberedLine;

pub struct TabStops {
    /// The columns from one stop to the next.
    pub distance: usize,
    /// Whether these stops make the lines with tabs just as long as those without. If so, the tabs
    /// are not the separators of a table.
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
    /// Picks the usual distance at which most lines end together, or gives `None` if there is no
    /// tab.
    pub fn detect(lines: &[NumberedLine]) -> Option<Self> {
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

    /// Refuses a row with a tab that ends in the same character as the others, but in another
    /// column.
    pub fn check(&self, lines: &[NumberedLine]) -> Result<()> {
        let reach = |line: &str| reach(line, self.distance);
        let (common, count) = commonest(lines.iter().map(|(_, line)| (reach(line), 1)));
        let last = |line: &str| line.trim_end().chars().next_back();
        let even = lines.iter().filter(|(_, line)| reach(line) == common);
        let last_glyphs: String = even.filter_map(|(_, line)| last(line)).collect();
        let is_uneven = |(_, line): &&NumberedLine| {
            line.trim().contains('\t')
                && reach(line) != common
                && last(line).is_some_and(|glyph| last_glyphs.contains(glyph))
                && !is_wordy(line)
        };
        match lines.iter().find(is_uneven).filter(|_| 2 * count > lines.len()) {
            Some((number, _)) => Err(error!(
                "line {number}: no width of its tab makes this row as long as the others: type spaces instead"
            )),
            None => Ok(()),
        }
    }

    /// A line with spaces for its tabs. Tabs at its end stay single blanks.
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
