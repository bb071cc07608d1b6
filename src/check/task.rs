//! What a program is asked to be, and so what counts as right.

use super::model::{Estimator, Model, Pays};
use crate::board::Diagonal;
use crate::error::{Result, error};
use crate::options::Choice;
use crate::scene::submission::{Intent, Submission};
use crate::search::Heuristic;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Task {
    pub intent: Intent,
    /// Without one, any estimate is allowed.
    pub heuristic: Option<Heuristic>,
    pub diagonal: Diagonal,
    pub has_costs: bool,
}

/// What no other path may have less of.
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
    pub fn of(submission: &Submission, diagonal: Diagonal) -> Self {
        let Submission { intent, heuristic, costs, .. } = *submission;
        let is_named = intent.takes_heuristic() && Self::check_heuristic(heuristic).is_ok();
        let heuristic = (is_named && heuristic != Heuristic::Auto).then_some(heuristic);
        Self { intent, heuristic, diagonal, has_costs: costs }
    }

    pub fn check_heuristic(heuristic: Heuristic) -> Result<()> {
        if heuristic == Heuristic::Landmarks {
            return Err(error!(
                "a check cannot know a program's landmarks: name no heuristic, and any is allowed"
            ));
        }
        Ok(())
    }

    /// Whether it is A* with a named estimate that rules the cheapest path out.
    pub fn is_misled(self) -> bool {
        let overestimates = |named: Heuristic| named.overestimates(self.diagonal);
        self.intent == Intent::AStar && self.heuristic.is_some_and(overestimates)
    }

    /// Without one, any legal path is right.
    pub fn measure(self) -> Option<Measure> {
        match self.intent {
            _ if self.is_misled() => None,
            Intent::AStar | Intent::Dijkstra | Intent::Heuristic => Some(Measure::Cost),
            Intent::Bfs => Some(Measure::Moves),
            Intent::Dfs | Intent::Greedy => None,
        }
    }

    /// Whether the lowest cell of its [model](Self::model) must be the next.
    pub fn fixes_order(self) -> bool {
        match self.intent {
            Intent::Dijkstra | Intent::Bfs => true,
            Intent::AStar | Intent::Greedy => self.heuristic.is_some(),
            Intent::Dfs | Intent::Heuristic => false,
        }
    }

    /// Whether some mistakes do no harm under its rule, and would under another.
    pub fn hides_mistakes(self) -> bool {
        self.diagonal == Diagonal::Never && self.measure() == Some(Measure::Cost)
    }

    /// The search that is meant.
    pub fn model(self) -> Model {
        let named = self.heuristic.unwrap_or(Heuristic::Auto).resolve(self.diagonal);
        let astar = Model::astar(self.diagonal, Estimator::Named(named));
        let blind = Model::astar(self.diagonal, Estimator::Named(Heuristic::Zero));
        match self.intent {
            Intent::AStar | Intent::Heuristic => astar,
            Intent::Dijkstra => blind,
            Intent::Bfs => Model { pays: Pays::One, diagonal_length: 1.0, ..blind },
            Intent::Dfs => Model { pays: Pays::Nothing, ..blind },
            Intent::Greedy => Model { pays: Pays::Nothing, ..astar },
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
        match self.heuristic {
            Some(named) => format!("Judged as {name}, with the estimate {}.", named.label()),
            None => format!("Judged as {name}."),
        }
    }

    /// What a right path is, and what is asked of expansions, in a sentence each.
    pub fn promises(self) -> [&'static str; 2] {
        let path = match self.measure() {
            _ if self.is_misled() => {
                "Every path was legal. With diagonal moves Manhattan is too high, so the cheapest was not asked for."
            }
            Some(Measure::Cost) => "Every path was the cheapest.",
            Some(Measure::Moves) => "Every path had the fewest moves.",
            None => "Every path was legal.",
        };
        let order = if self.is_misled() {
            "Every cell was expanded in its turn, until one could have been reopened."
        } else if self.fixes_order() || self.intent == Intent::Dfs {
            "Every cell was expanded in its turn."
        } else {
            "Every expanded cell had been reached."
        };
        [path, order]
    }
}
