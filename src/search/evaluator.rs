//! The evaluation function: how one side of a search gives a cell its h and its priority.

use super::event::Node;
use super::heuristic::Estimate;
use super::options::{Options, PLAIN_WEIGHT, Weight};
use super::problem::Problem;
use crate::board::{Cell, Cost, End};

/// A cell's priority is `g_factor × g + h_factor × h`, and the lowest goes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Priority {
    pub g_factor: u64,
    pub h_factor: u64,
}

impl Priority {
    /// f = g + h.
    pub const G_PLUS_H: Self = Self { g_factor: 1, h_factor: 1 };

    /// g alone.
    pub const G_ONLY: Self = Self { g_factor: 1, h_factor: 0 };

    /// f = g + weight × h.
    pub fn weighted(weight: Weight) -> Self {
        if weight == Weight::PLAIN {
            Self::G_PLUS_H
        } else {
            Self { g_factor: PLAIN_WEIGHT.into(), h_factor: weight.0.into() }
        }
    }

    #[inline(always)]
    pub fn value(self, g: Cost, h: Cost) -> Cost {
        self.g_factor * g + self.h_factor * h
    }
}

#[derive(Clone)]
pub struct Evaluator {
    pub side: End,
    estimate: Estimate,
    pub priority: Priority,
    /// Turns a priority into hundredths. A weighted priority is in hundredths already.
    scale: Cost,
    budget: Option<Cost>,
    /// Whether h is never too high, so that it can be held against the budget.
    is_admissible: bool,
}

impl Evaluator {
    pub fn new(problem: &Problem, side: End, priority: Priority) -> Self {
        let scale = Cost::from(PLAIN_WEIGHT) / priority.g_factor.max(1);
        let Options { budget, heuristic, diagonal, .. } = problem.options;
        // At any angle, each line's cost is rounded by itself, so a g can be above the path's cost.
        let rounding = if problem.solver.is_any_angle() { 256 } else { 0 };
        Self {
            side,
            estimate: problem.estimate(side),
            priority,
            scale,
            budget: budget.is_set().then(|| budget.cost() + rounding),
            is_admissible: !heuristic.overestimates(diagonal),
        }
    }

    /// The evaluator of a solver with a stack, which works from the start and takes no weight.
    pub fn for_stack(problem: &Problem) -> Self {
        Self::new(problem, End::Start, Priority::G_PLUS_H)
    }

    /// What a queue orders the cell by.
    #[inline(always)]
    pub fn priority(&self, cell: Cell, g: Cost) -> Cost {
        self.priority.value(g, self.estimate.at(cell))
    }

    /// Whether a path that reaches the cell at `g` may still end within the budget.
    #[inline(always)]
    pub fn affords(&self, cell: Cell, g: Cost) -> bool {
        self.budget.is_none_or(|budget| self.least_total(cell, g) <= budget)
    }

    #[cold]
    #[inline(never)]
    fn least_total(&self, cell: Cell, g: Cost) -> Cost {
        if self.is_admissible { g + self.estimate.at(cell) } else { g }
    }

    #[inline(always)]
    pub fn node(&self, cell: Cell, g: Cost) -> Node {
        let h = self.estimate.at(cell);
        Node { side: self.side, cell, g, h, priority: self.scale * self.priority.value(g, h) }
    }
}
