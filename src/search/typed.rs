//! Settings by type rather than by text.

use super::options::Weight;
use super::{Heuristic, OptionKey, Settings, SolverKind, Ties};
use crate::board::Diagonal;
use crate::error::{Error, ErrorKind};
use crate::options::{Choice, Whole};

impl Settings {
    /// These settings with another solver.
    #[must_use]
    pub fn with_solver(self, kind: SolverKind) -> Self {
        Self { solver: kind.row(), ..self }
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
        let refusal = || Weight::refusal(OptionKey::Weight.id(), &weight.to_string());
        self.options.weight =
            Weight::new(weight).ok_or_else(|| refusal().of(ErrorKind::Setting))?;
        Ok(self)
    }

    /// What moves is a square of so many cells a side. A point then names its top left cell, is
    /// open if all its cells are, and costs the highest of them.
    ///
    /// # Errors
    /// Unless the side is from 1 to 8.
    pub fn with_unit(mut self, side: u8) -> Result<Self, Error> {
        self.options.unit = Whole::checked(OptionKey::Unit.id(), side)?;
        Ok(self)
    }
}
