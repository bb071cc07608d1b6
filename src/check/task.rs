//! What a program is asked to be, and so what counts as right.

use super::model::{Estimator, Model, MoveCost};
use crate::board::Diagonal;
use crate::error::{Result, error};
use crate::format::protocol::Coordinates;
use crate::options::Choice;
use crate::scene::submission::{Intent, Signature, Submission};
use crate::search::Heuristic;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Task {
    pub intent: Intent,
    /// The heuristic that the program must use. `None` allows any.
    pub heuristic: Option<Heuristic>,
    pub diagonal: Diagonal,
    pub has_costs: bool,
    pub signature: Signature,
}

/// What the path must minimise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Cost,
    Moves,
}

impl Intent {
    pub fn takes_heuristic(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }
}

impl Task {
    pub fn from_submission(submission: &Submission, diagonal: Diagonal) -> Self {
        let Submission { intent, heuristic, costs, .. } = *submission;
        let is_named = intent.takes_heuristic() && Self::validate_heuristic(heuristic).is_ok();
        let heuristic = (is_named && heuristic != Heuristic::Auto).then_some(heuristic);
        Self { intent, heuristic, diagonal, has_costs: costs, signature: Signature::Board }
    }

    /// This task for a program that turns out to have a signature.
    pub fn with_signature(self, signature: Signature) -> Self {
        Self { signature, has_costs: self.has_costs && signature == Signature::Board, ..self }
    }

    /// A point as the program itself would write it.
    pub fn show(self, point: impl Into<Coordinates>) -> String {
        let Coordinates(x, y) = point.into();
        match self.signature {
            Signature::Board => format!("{x},{y}"),
            Signature::Maze => format!("({y}, {x})"),
        }
    }

    pub fn validate_heuristic(heuristic: Heuristic) -> Result<()> {
        if heuristic == Heuristic::Landmarks {
            return Err(error!(
                "a check cannot know a program's landmarks: name no heuristic, and any is allowed"
            ));
        }
        Ok(())
    }

    /// Whether the task is A* with a named heuristic that overestimates, so that the cheapest path
    /// cannot be demanded.
    pub fn is_inadmissible_astar(self) -> bool {
        let overestimates = |heuristic: Heuristic| heuristic.overestimates(self.diagonal);
        self.intent == Intent::AStar && self.heuristic.is_some_and(overestimates)
    }

    /// What the path must minimise. `None` accepts any legal path.
    pub fn measure(self) -> Option<Measure> {
        match self.intent {
            _ if self.is_inadmissible_astar() => None,
            Intent::AStar | Intent::Dijkstra | Intent::Heuristic => Some(Measure::Cost),
            Intent::Bfs => Some(Measure::Moves),
            Intent::Dfs | Intent::Greedy => None,
        }
    }

    /// Whether each expansion must take an open cell of the lowest priority in the
    /// [model](Self::model).
    pub fn fixes_order(self) -> bool {
        match self.intent {
            Intent::Dijkstra | Intent::Bfs => true,
            Intent::AStar | Intent::Greedy => self.heuristic.is_some(),
            Intent::Dfs | Intent::Heuristic => false,
        }
    }

    /// Whether some mistakes are harmless under the task's diagonal rule, but not under another.
    /// A function of a maze is not told the rule, so it cannot be checked under another.
    pub fn may_hide_mistakes(self) -> bool {
        self.diagonal == Diagonal::Never
            && self.measure() == Some(Measure::Cost)
            && self.signature == Signature::Board
    }

    /// A correct search for the task.
    pub fn model(self) -> Model {
        let heuristic = self.heuristic.unwrap_or(Heuristic::Auto).resolve(self.diagonal);
        let astar = Model::astar(self.diagonal, Estimator::Named(heuristic));
        let dijkstra = Model::astar(self.diagonal, Estimator::Named(Heuristic::Zero));
        match self.intent {
            Intent::AStar | Intent::Heuristic => astar,
            Intent::Dijkstra => dijkstra,
            Intent::Bfs => Model { move_cost: MoveCost::One, diagonal_length: 1.0, ..dijkstra },
            Intent::Dfs => Model { move_cost: MoveCost::Nothing, ..dijkstra },
            Intent::Greedy => Model { move_cost: MoveCost::Nothing, ..astar },
        }
    }

    /// A sentence that says what the program is held to.
    pub fn judged_as(self) -> String {
        let name = match self.intent {
            Intent::AStar => "A*",
            Intent::Dijkstra => "Dijkstra's algorithm",
            Intent::Bfs => "breadth-first search",
            Intent::Dfs => "depth-first search",
            Intent::Greedy => "greedy best-first search",
            Intent::Heuristic => "a heuristic for A*",
        };
        let estimate = match self.heuristic {
            Some(heuristic) => format!(", with the estimate {}", heuristic.label()),
            None => String::new(),
        };
        let signature = match self.signature {
            Signature::Board => "",
            Signature::Maze => ", without costs, in (row, column)",
        };
        format!("Judged as {name}{estimate}{signature}.")
    }

    /// Two sentences for a program that passed: what held of its paths, and of its expansions.
    pub fn promises(self) -> [&'static str; 2] {
        let path = match self.measure() {
            _ if self.is_inadmissible_astar() => {
                "Every path was legal. With diagonal moves Manhattan is too high, so the cheapest was not asked for."
            }
            Some(Measure::Cost) => "Every path was the cheapest.",
            Some(Measure::Moves) => "Every path had the fewest moves.",
            None => "Every path was legal.",
        };
        let order = if self.is_inadmissible_astar() {
            "Every cell was expanded in its turn, until one could have been reopened."
        } else if self.fixes_order() || self.intent == Intent::Dfs {
            "Every cell was expanded in its turn."
        } else {
            "Every expanded cell had been reached."
        };
        [path, order]
    }
}
