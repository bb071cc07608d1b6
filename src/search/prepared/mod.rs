//! What [`Searcher::prepare`](crate::Searcher::prepare) builds: a contraction hierarchy over a
//! subgoal graph.
//!
//! Where all cells cost the same, a cheapest path need only turn at the corners of walls. Those
//! *subgoals*, each joined to the ones that it reaches directly, make a graph far smaller than the
//! grid (Uras, Koenig and Hernández, 2013). *Contraction* then ranks its nodes and adds shortcuts,
//! so that between any two a cheapest path first climbs in rank and then descends (Geisberger,
//! Sanders, Schultes and Delling, 2008). A query climbs from both ends, and meets at the top.

mod contraction;
mod hierarchy;
mod legs;
mod query;
mod subgoals;
#[cfg(test)]
mod tests;

use hierarchy::Hierarchy;

use crate::board::{Diagonal, Grid};

/// How many edges contraction may look at, which bounds its time. Game maps need a tenth of it,
/// and scattered walls nearly all.
const EFFORT_PER_CELL: u64 = 2000;

pub enum Prepared {
    Hierarchy(Box<Hierarchy>),
    /// Costs, another shape or cutting corners would each let a path turn elsewhere. On such a
    /// board, or one whose graph would be too large, a search uses landmarks.
    Landmarks,
}

impl Prepared {
    pub fn new(grid: &Grid, rule: Diagonal) -> Self {
        let has_subgoals = !grid.has_costs() && grid.lattice().is_none() && !rule.cuts_corners();
        let effort = EFFORT_PER_CELL * grid.layout().len() as u64;
        let hierarchy = has_subgoals.then(|| Hierarchy::new(grid, rule, effort)).flatten();
        hierarchy.map_or(Self::Landmarks, |hierarchy| Self::Hierarchy(hierarchy.into()))
    }

    pub fn needs_landmarks(&self) -> bool {
        matches!(self, Self::Landmarks)
    }
}
