//! How one side of a search gives a cell its figures.

use super::event::Node;
use super::heuristic::Estimate;
use super::options::{PLAIN_WEIGHT, Weight};
use super::problem::Problem;
use crate::board::{Cell, Cost, End};

/// A cell's priority is `cost × g + estimate × h`, and the lowest goes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Priority {
    pub cost: u64,
    pub estimate: u64,
}

impl Priority {
    /// f = g + h.
    pub const PLAIN: Self = Self { cost: 1, estimate: 1 };

    /// g alone.
    pub const COST: Self = Self { cost: 1, estimate: 0 };

    /// f = g + weight × h.
    pub fn weighted(weight: Weight) -> Self {
        if weight == Weight::PLAIN {
            Self::PLAIN
        } else {
            Self { cost: PLAIN_WEIGHT.into(), estimate: weight.0.into() }
        }
    }

    #[inline(always)]
    pub fn of(self, g: Cost, h: Cost) -> Cost {
        self.cost * g + self.estimate * h
    }
}

#[derive(Clone)]
pub struct Rating {
    pub side: End,
    estimate: Estimate,
    pub priority: Priority,
    /// Turns a priority into hundredths. Under a weight it is in hundredths already.
    scale: Cost,
}

impl Rating {
    pub fn new(problem: &Problem, side: End, priority: Priority) -> Self {
        let scale = Cost::from(PLAIN_WEIGHT) / priority.cost.max(1);
        Self { side, estimate: problem.estimate(side), priority, scale }
    }

    /// For a solver with a stack, which works from the start and takes no weight.
    pub fn plain(problem: &Problem) -> Self {
        Self::new(problem, End::Start, Priority::PLAIN)
    }

    /// What a queue orders the cell by.
    #[inline(always)]
    pub fn priority(&self, cell: Cell, g: Cost) -> Cost {
        self.priority.of(g, self.estimate.at(cell))
    }

    #[inline(always)]
    pub fn node(&self, cell: Cell, g: Cost) -> Node {
        let h = self.estimate.at(cell);
        Node { side: self.side, cell, g, h, priority: self.scale * self.priority.of(g, h) }
    }
}
