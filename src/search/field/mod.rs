//! A flow field, and the quickest way to make one.

mod straight_moves;

use super::problem::{Aim, Problem};
use super::spread::Spread;
use super::tables::Tables;
use crate::board::{Cell, Cost, Diagonal, Direction, End, Grid, Point, Size, in_moves};

/// Every cell's distance to the cheapest goal, and its next move towards it. Any number of units
/// can follow one field. [`Searcher::flow_field`](crate::Searcher::flow_field) makes it, and has an
/// example.
///
/// A field describes the board as it was when the field was made.
#[derive(Clone)]
pub struct FlowField {
    size: Size,
    distances: Vec<f64>,
    directions: Vec<[i16; 2]>,
}

impl FlowField {
    /// A field in which no cell has a path.
    pub(super) fn empty(size: Size) -> Self {
        let distances = vec![f64::INFINITY; size.area()];
        Self { size, distances, directions: vec![[0; 2]; size.area()] }
    }

    /// The field that leads to a problem's goals, whatever its start.
    pub(super) fn new(problem: &Problem, tables: &mut Tables) -> Self {
        let grid = &problem.grid;
        if problem.aim != Aim::Goals {
            return Self::empty(grid.size());
        }
        if grid.lattice().is_none() && problem.options.diagonal == Diagonal::Never {
            return straight_moves::field(problem);
        }
        let mut field = Self::empty(grid.size());
        let mut spread = Spread::new(problem, End::Goal, tables);
        while spread.settle_bucket(|cell, cost, arrival| field.set(grid, cell, cost, arrival)) {}
        spread.recycle(tables);
        field
    }

    /// Records a cell that a search from the goals came to, going in the direction `arrival`.
    #[inline(always)]
    pub(super) fn set(&mut self, grid: &Grid, cell: Cell, cost: Cost, arrival: Direction) {
        let layout = grid.layout();
        let at = layout.point(cell);
        let place = self.place(at);
        self.distances[place] = in_moves(cost);
        if cost > 0 {
            let next = layout.point(grid.next(cell, arrival.opposite()));
            let offset = |from: u32, to: u32| to.wrapping_sub(from) as i16;
            self.directions[place] = [offset(at.x, next.x), offset(at.y, next.y)];
        }
    }

    #[inline(always)]
    fn place(&self, Point { x, y }: Point) -> usize {
        (y * self.size.width() + x) as usize
    }

    /// The cost of the cheapest path from a point to a goal, if it has one.
    #[must_use]
    pub fn distance(&self, point: Point) -> Option<f64> {
        let distance = self.size.contains(point).then(|| self.distances[self.place(point)]);
        distance.filter(|distance| distance.is_finite())
    }

    /// The next point on the cheapest path from a point to a goal. A goal has no next point.
    #[must_use]
    pub fn next(&self, point: Point) -> Option<Point> {
        self.distance(point).filter(|&distance| distance > 0.0)?;
        let [dx, dy] = self.directions[self.place(point)].map(i32::from);
        Some(Point::new(point.x.wrapping_add_signed(dx), point.y.wrapping_add_signed(dy)))
    }

    /// The whole field, in reading order: each cell's distance, which is infinite if it has no path,
    /// and what its next move adds to x and to y.
    #[must_use]
    pub fn into_tables(self) -> (Vec<f64>, Vec<[i16; 2]>) {
        (self.distances, self.directions)
    }
}

impl std::fmt::Debug for FlowField {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("FlowField").field("size", &self.size).finish_non_exhaustive()
    }
}
