//! What a flow field knows of each cell.

use std::sync::Arc;

use super::best_first::NodeTable;
use crate::board::{Cell, Grid, Point, in_moves};

/// Every cell's distance to the cheapest goal, and its next move towards it. Any number of units
/// can follow one field. [`Searcher::flow_field`](crate::Searcher::flow_field) makes it, and has an
/// example.
///
/// A field describes the board as it was when the field was made.
#[derive(Clone)]
pub struct FlowField {
    grid: Arc<Grid>,
    /// `None` if no goal was open, so that there was no search.
    nodes: Option<Arc<NodeTable>>,
}

impl FlowField {
    /// The field in the node table of a finished search that began at the goals.
    pub(super) fn new(grid: Arc<Grid>, nodes: NodeTable) -> Self {
        Self { grid, nodes: Some(nodes.into()) }
    }

    pub(super) fn empty(grid: Arc<Grid>) -> Self {
        Self { grid, nodes: None }
    }

    fn cell(&self, point: Point) -> Option<(&NodeTable, Cell)> {
        let nodes = self.nodes.as_deref().filter(|_| self.grid.size().contains(point))?;
        Some((nodes, self.grid.layout().cell(point)))
    }

    /// The cost of the cheapest path from a point to a goal, if it has one.
    #[must_use]
    pub fn distance(&self, point: Point) -> Option<f64> {
        let (nodes, cell) = self.cell(point)?;
        nodes.cost(cell).map(in_moves)
    }

    /// The next point on the cheapest path from a point to a goal. A goal has no next point.
    #[must_use]
    pub fn next(&self, point: Point) -> Option<Point> {
        let (nodes, cell) = self.cell(point)?;
        nodes.cost(cell).filter(|&cost| cost > 0)?;
        Some(self.grid.layout().point(self.grid.next(cell, nodes.direction(cell).opposite())))
    }
}

impl std::fmt::Debug for FlowField {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("FlowField").field("size", &self.grid.size()).finish_non_exhaustive()
    }
}
