//! Where a unit can go for a budget.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::problem::{Aim, Problem};
use super::searcher::Path;
use super::spread::Spread;
use super::tables::Tables;
use crate::board::{End, Point, in_moves};

/// Every cell whose cheapest path from a start is within a budget.
/// [`Searcher::reach`](crate::Searcher::reach) makes it, and has an example.
///
/// A range describes the board as it was when the range was made.
#[derive(Debug, Clone, Default)]
pub struct MovementRange {
    cells: Vec<Reached>,
    /// Each point's place in `cells`, made when a point is first looked up.
    places: OnceLock<HashMap<Point, usize>>,
}

/// One cell of a [`MovementRange`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Reached {
    /// Where the cell is.
    pub point: Point,
    /// The cost of the cheapest path from the start.
    pub cost: f64,
    /// The cell before this one on that path. The start has none.
    pub previous: Option<Point>,
}

impl MovementRange {
    pub(super) fn new(problem: &Problem, tables: &mut Tables) -> Self {
        let mut range = Self::default();
        if problem.aim == Aim::ClosedEnd(End::Start) {
            return range;
        }
        let grid = &problem.grid;
        let layout = grid.layout();
        let mut spread = Spread::new(problem, End::Start, tables);
        while spread.settle_bucket(|cell, cost, direction| {
            let previous = (cost > 0).then(|| layout.point(grid.next(cell, direction.opposite())));
            range.cells.push(Reached { point: layout.point(cell), cost: in_moves(cost), previous });
        }) {}
        spread.recycle(tables);
        range
    }

    /// Every cell of the range, beginning with the start. From a wall there are none.
    #[must_use]
    pub fn cells(&self) -> &[Reached] {
        &self.cells
    }

    fn find(&self, point: Point) -> Option<&Reached> {
        let places = || self.cells.iter().map(|cell| cell.point).zip(0..).collect();
        Some(&self.cells[*self.places.get_or_init(places).get(&point)?])
    }

    /// The cost of the cheapest path to a point, if that is in the range.
    #[must_use]
    pub fn cost(&self, point: Point) -> Option<f64> {
        Some(self.find(point)?.cost)
    }

    /// The cheapest path to a point, if that is in the range.
    #[must_use]
    pub fn path_to(&self, point: Point) -> Option<Path> {
        let cost = self.cost(point)?;
        let backwards = std::iter::successors(Some(point), |&at| self.find(at)?.previous);
        let mut points: Vec<_> = backwards.collect();
        points.reverse();
        Some(Path { points, cost, reaches_goal: true })
    }
}
