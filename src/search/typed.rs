//! Settings by type rather than by text.

use super::solvers::QUICKEST;
use super::{Heuristic, OptionKey, Settings, Solver, Ties};
use crate::board::Diagonal;
use crate::error::Error;
use crate::options::Choice;

/// The algorithm of a search. The manual's page on algorithms says what each guarantees.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolverKind {
    /// Jump point search where the board and the settings allow it, and else A*. With many
    /// goals it does without an estimate.
    Quickest,
    /// A*.
    AStar,
    /// Dijkstra's algorithm.
    Dijkstra,
    /// Breadth-first search, which finds the fewest moves.
    Bfs,
    /// Depth-first search.
    Dfs,
    /// Greedy best-first search.
    Greedy,
    /// Iterative-deepening A*.
    Ida,
    /// Jump point search, for squares that all cost the same.
    Jps,
    /// Theta*, for such squares too. Its path runs at any angle, and lists only its corners.
    Theta,
    /// A search of the whole board from the goals. To keep what it learns, use
    /// [`Searcher::flow_field`](crate::Searcher::flow_field).
    Flow,
    /// A hand on the wall, which may give up where there are loops.
    WallFollower,
    /// Trémaux's method of chalking passages.
    Tremaux,
    /// Dead-end filling.
    DeadEndFill,
}

impl SolverKind {
    /// In the order of the menu.
    const OF_MENU: [Self; 12] = [
        Self::AStar,
        Self::Dijkstra,
        Self::Bfs,
        Self::Dfs,
        Self::Greedy,
        Self::Ida,
        Self::Jps,
        Self::Theta,
        Self::Flow,
        Self::WallFollower,
        Self::Tremaux,
        Self::DeadEndFill,
    ];

    fn with_rows() -> impl Iterator<Item = (Self, &'static Solver)> {
        Self::OF_MENU.into_iter().zip(<&Solver>::ALL.iter().copied())
    }

    #[cfg(any(feature = "cli", feature = "app"))]
    pub(crate) fn of(solver: &Solver) -> Self {
        Self::with_rows().find(|(_, row)| *row == solver).map_or(Self::Quickest, |(kind, _)| kind)
    }
}

impl Settings {
    /// These settings with another solver.
    #[must_use]
    pub fn with_solver(self, kind: SolverKind) -> Self {
        let solver = SolverKind::with_rows()
            .find(|(each, _)| *each == kind)
            .map_or(&QUICKEST, |(_, row)| row);
        Self { solver, ..self }
    }

    /// These settings with another rule for diagonal moves.
    #[must_use]
    pub fn with_diagonal(mut self, rule: Diagonal) -> Self {
        self.options.diagonal = rule;
        self
    }

    /// These settings with another estimate.
    #[must_use]
    pub fn with_heuristic(mut self, heuristic: Heuristic) -> Self {
        self.options.heuristic = heuristic;
        self
    }

    /// These settings with another rule for cells of equal priority.
    #[must_use]
    pub fn with_ties(mut self, ties: Ties) -> Self {
        self.options.ties = ties;
        self
    }

    /// Whether to search from both ends.
    #[must_use]
    pub fn with_bidirectional(mut self, is_on: bool) -> Self {
        self.options.bidirectional = is_on;
        self
    }

    /// Whether, with no path, to go to the reachable cell that is closest to a goal in a straight
    /// line. Of equals it takes the cheapest.
    #[must_use]
    pub fn with_nearest(mut self, is_on: bool) -> Self {
        self.options.nearest = is_on;
        self
    }

    /// What A* multiplies its estimate by. Above 1 it expands fewer cells, and may miss the
    /// cheapest path.
    ///
    /// # Errors
    /// Unless the weight is from 1 to 100, with two decimals at most.
    pub fn with_weight(mut self, weight: f64) -> Result<Self, Error> {
        self.set(OptionKey::Weight.id(), &weight.to_string()).map(|()| self)
    }

    /// What moves is a square of so many cells a side. A point then names its top left cell, is
    /// open if all its cells are, and costs the highest of them.
    ///
    /// # Errors
    /// Unless the side is from 1 to 8.
    pub fn with_unit(mut self, side: u8) -> Result<Self, Error> {
        self.set(OptionKey::Unit.id(), &side.to_string()).map(|()| self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_solver_has_the_kind_of_its_name() {
        for &solver in <&Solver>::ALL {
            let kind = SolverKind::of(solver);
            assert_eq!(format!("{kind:?}").to_lowercase(), solver.id.replace('-', ""));
            assert_eq!(Settings::default().with_solver(kind).solver, solver);
        }
    }
}
