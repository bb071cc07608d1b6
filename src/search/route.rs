//! A path as the rest of the program holds it.

use super::problem::Problem;
use super::square::length;
use crate::board::{Cell, Cost, Grid, Layout, Point, STRAIGHT, in_moves};

/// Every cell of a path, or every corner of an any-angle path, and its cost summed along them.
#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    pub cells: Vec<Cell>,
    pub cost: Cost,
    /// For an any-angle path, the length that the cost is rounded from.
    length: Option<f64>,
}

impl Route {
    /// The route through adjacent cells.
    pub fn from_cells(grid: &Grid, cells: Vec<Cell>) -> Self {
        Self { cost: grid.path_cost(&cells), cells, length: None }
    }

    pub(super) fn new(problem: &Problem, cells: Vec<Cell>) -> Self {
        if !problem.solver.is_any_angle() {
            return Self::from_cells(&problem.grid, cells);
        }
        let layout = problem.grid.layout();
        let mut corners = Vec::new();
        for cell in cells {
            if let Some(&[a, b]) = corners.last_chunk()
                && are_in_line([a, b, cell].map(|corner| layout.point(corner)))
            {
                corners.pop();
            }
            corners.push(cell);
        }
        let length =
            corners.windows(2).fold(0.0, |sum, ends| sum + length(layout, ends[0], ends[1]));
        Self {
            cells: corners,
            cost: (length * STRAIGHT as f64).round() as Cost,
            length: Some(length),
        }
    }

    /// The cost as people count it, where a straight move onto plain floor is 1.
    pub fn cost_in_moves(&self) -> f64 {
        self.length.unwrap_or(in_moves(self.cost))
    }

    /// The number of moves. In an any-angle path, each straight line counts as one.
    pub fn moves(&self) -> usize {
        self.cells.len() - 1
    }

    pub fn end(&self) -> Cell {
        self.cells[self.moves()]
    }

    /// The two ends of a route of single moves, and the cells where it turns.
    pub fn corners(&self, grid: &Grid) -> Vec<Cell> {
        let heading = |from, to| grid.direction_between(from, to).map(|port| grid.heading(port));
        let turns_at = |before: Cell, cell: Cell, after: Cell| match grid.lattice() {
            None => before.0 + after.0 != 2 * cell.0,
            Some(_) => heading(before, cell) != heading(cell, after),
        };
        let turns = self.cells.windows(3).filter(|three| turns_at(three[0], three[1], three[2]));
        let mut corners = vec![self.cells[0]];
        corners.extend(turns.map(|three| three[1]));
        corners.extend((self.moves() > 0).then(|| self.end()));
        corners
    }

    /// How often a route of single moves changes direction.
    pub fn turns(&self, grid: &Grid) -> usize {
        self.corners(grid).len().saturating_sub(2)
    }

    /// The points that the library lists for a route.
    pub(super) fn listed(&self, problem: &Problem, wants_corners: bool) -> Vec<Point> {
        let layout = problem.grid.layout();
        if !wants_corners || self.length.is_some() {
            return self.points(layout);
        }
        self.corners(&problem.grid).into_iter().map(|cell| layout.point(cell)).collect()
    }

    pub fn points(&self, layout: &Layout) -> Vec<Point> {
        self.cells.iter().map(|&cell| layout.point(cell)).collect()
    }
}

fn are_in_line([a, b, c]: [Point; 3]) -> bool {
    let from_a = |to: Point| (to.x as i32 - a.x as i32, to.y as i32 - a.y as i32);
    let (bx, by) = from_a(b);
    let (cx, cy) = from_a(c);
    bx * cy == by * cx
}
