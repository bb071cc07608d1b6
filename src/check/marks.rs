//! A program's score, and how it did on each group of boards.

use serde::{Deserialize, Serialize};

use super::case::Case;
use super::fault::FaultKind;
use super::mending::mend_ends;
use super::model::TieBreak;
use super::task::Task;
use super::traps::SMALL_AREA;
use crate::board::Board;
use crate::options::{Choice, choices};

choices! {
    enum Group as "group" {
        EdgeCases = ("edge cases", "Edge cases"),
        Plain = ("plain", "Plain"),
        Costly = ("costly", "Costly"),
        NoPath = ("no path", "No path"),
        Large = ("large", "Large"),
    }
}

impl Group {
    pub(super) fn of(task: Task, board: &Board, is_edge_case: bool) -> Self {
        if task.model().solve(board, TieBreak::Oldest).is_empty() {
            Self::NoPath
        } else if is_edge_case {
            Self::EdgeCases
        } else if board.size().area() > SMALL_AREA {
            Self::Large
        } else if board.grid.has_costs() {
            Self::Costly
        } else {
            Self::Plain
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub passed: u32,
    pub boards: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    tallies: [Tally; Group::ALL.len()],
    /// How many wrong answers only ran backwards, or lacked an end or their expansions. Each counts half.
    nearly_right: u32,
    /// Whether any path that it gave was right, or nearly so.
    has_found_path: bool,
}

impl Marks {
    /// Counts a board. It has no case if the program was not asked, for hanging too often.
    pub(super) async fn record(&mut self, task: Task, group: Group, case: Option<&Case>) {
        let tally = &mut self.tallies[group as usize];
        tally.boards += 1;
        let Some(case) = case else { return };
        if !case.is_wrong() {
            tally.passed += 1;
        } else if case.judgement.audit.is_none()
            && matches!(
                mend_ends(task, case).await.judgement.kind(),
                None | Some(FaultKind::Unlisted)
            )
        {
            self.nearly_right += 1;
        } else {
            return;
        }
        self.has_found_path |= case.needs_moves();
    }

    /// The groups that had any boards.
    pub fn groups(&self) -> impl Iterator<Item = (Group, Tally)> {
        Group::ALL.iter().copied().zip(self.tallies).filter(|(_, tally)| tally.boards > 0)
    }

    pub fn total(&self) -> Tally {
        let sum = |part: fn(&Tally) -> u32| self.tallies.iter().map(part).sum();
        Tally { passed: sum(|tally| tally.passed), boards: sum(|tally| tally.boards) }
    }

    /// The share of boards that were right, from 0 to 1, rounded down to a thousandth. Answering
    /// "no path" to everything earns nothing.
    pub fn score(&self) -> f64 {
        if !self.has_found_path {
            return 0.0;
        }
        let Tally { passed, boards } = self.total();
        let halves = 2 * u64::from(passed) + u64::from(self.nearly_right);
        (500 * halves / u64::from(boards)) as f64 / 1000.0
    }

    /// The score and what it comes from, in a sentence or two.
    pub fn sentence(&self) -> String {
        let Tally { passed, boards } = self.total();
        let percent = (self.score() * 1000.0).round() as u32 / 10;
        let rest = match self.nearly_right {
            _ if !self.has_found_path && passed > 0 => ", but on none that needs a search".into(),
            0 => String::new(),
            count => format!(
                ", and half right on {count}, for a slip in the path's ends or a lack of expansions"
            ),
        };
        format!("Score {percent}%: right on {passed} of {boards} boards{rest}.")
    }
}
