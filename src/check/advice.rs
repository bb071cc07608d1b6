//! The words for each mistake, and the hints that name none.

use serde::{Deserialize, Serialize};

use crate::board::Diagonal;
use crate::options::Choice;
use crate::scene::submission::{Mistake, Signature};

/// What all the answers together suggest, short of a mistake in the search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// It takes no notice of costs, or is wrong only where there are some.
    LeaveOutCosts,
    /// It moves diagonally, by the rule with this index in `Diagonal::ALL`, where the task does not.
    AllowDiagonals(usize),
    /// It answers, but never with a path.
    ReturnThePath,
    /// It finds some paths and misses others.
    TryEveryNeighbour,
    /// It has never ended in time.
    AllowMoreTime,
}

impl Advice {
    /// The hint, up to where the command names its flag or the page shows its button.
    pub fn text(self) -> &'static str {
        match self {
            Self::LeaveOutCosts => "If costly cells are no part of the task, check without them.",
            Self::AllowDiagonals(_) => {
                "Take its diagonal moves out, or check it with them allowed."
            }
            Self::ReturnThePath => {
                "It gave no path on any board. Is the search still to be written, or is a return missing? If not, look at how it tells a wall from floor, and how it knows the goal."
            }
            Self::TryEveryNeighbour => {
                "Does it try every direction, and do its bounds allow the first and the last row and column?"
            }
            Self::AllowMoreTime => {
                "It ended on no board, however small. Either it has an endless loop, or it is slow to start."
            }
        }
    }

    pub fn diagonal(self) -> Option<Diagonal> {
        if let Self::AllowDiagonals(index) = self {
            Diagonal::ALL.get(index).copied()
        } else {
            None
        }
    }
}

impl Mistake {
    pub fn name(self, signature: Signature) -> &'static str {
        match (self, signature) {
            (Self::Swapped, Signature::Maze) => "rows and columns swapped",
            _ => self.label(),
        }
    }

    /// The mistake's name and how to mend it.
    pub fn explanation(self, signature: Signature) -> String {
        let is_maze = signature == Signature::Maze;
        let advice = match self {
            Self::Overestimates => {
                "The estimate must never exceed the true cost. Manhattan distance does with diagonal moves, and so does a weighted or squared distance. Ordering the queue by h alone, or adding h into g, has the same effect."
            }
            Self::StopsEarly => {
                "Stop when the goal is taken from the queue: until then, a cheaper way to it may turn up."
            }
            Self::NeverImproves => {
                "When a cheaper way to a waiting cell is found, its cost and its parent must change, and its place in the queue."
            }
            Self::StalePriority => {
                "When a waiting cell gets cheaper, its place in the queue must change too. With a heap, push it again, and skip the old entry when it comes up."
            }
            Self::CutsCorners => {
                "A diagonal move passes between two cells. Under no-corners both must be open, and under one-corner at least one."
            }
            Self::WrongCell => {
                "A move pays for the cell that it enters, not the one that it leaves."
            }
            Self::IgnoresCosts => {
                "A move costs its length times the number in the cell that it enters."
            }
            Self::ShortDiagonals => "A diagonal move is √2 long.",
            Self::NoDiagonals if is_maze => "This task allows diagonal moves.",
            Self::NoDiagonals => "The board's \"diagonal\" field says when such moves are allowed.",
            Self::Swapped if is_maze => {
                "A point is (row, column), and its cell is maze[row][column]."
            }
            Self::Swapped => "A point is [x, y], and its cell is cells[y][x].",
            Self::Wraps => {
                "Check both bounds of both coordinates before reading a cell. In Python, the index -1 is the far side."
            }
            Self::InventsPath => {
                "If the queue runs empty before the goal is reached, there is no path: give None, or null."
            }
            Self::ReversedPath => {
                "Following the parents leads from the goal to the start, so reverse that list."
            }
            Self::NeverEnds => {
                "Stop when the queue is empty, and never queue a cell again unless it got cheaper. Two usual causes: a continue inside a loop over the closed list skips nothing, and a PriorityQueue is true even when it is empty."
            }
        };
        format!("Likely mistake: {}. {advice}", self.name(signature))
    }
}
