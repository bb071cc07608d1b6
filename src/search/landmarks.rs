//! Landmarks: a few far cells whose true distance to every cell is known. By the triangle
//! inequality, two cells are at least as far apart as their distances from a landmark differ.
//!
//! That needs distances which are the same both ways. So here a move costs its length times the
//! cheaper of its two cells, which is never more than it really costs.

use super::best_first::{Entry, Ranked};
use crate::board::{Cell, Cost, Diagonal, Grid, LargestRegion};
use crate::work::pause;

/// A large board has fewer landmarks, so that there are at most this many distances: 68 MB.
const MOST_DISTANCES: usize = 8_400_000;
const MOST_LANDMARKS: usize = 8;
const CELLS_BETWEEN_PAUSES: u32 = 4096;

pub struct Landmarks {
    /// In the order of their choosing. On a tiny board some are the same.
    pub cells: Vec<Cell>,
    /// Each cell's distances lie together. Those of a cell that is cut off are 0, which says
    /// nothing false: it has no path to any cell that is not.
    distances: Vec<Cost>,
    /// No estimate is higher.
    pub farthest: Cost,
}

impl Landmarks {
    /// The first is a remote cell of the largest region, and each other is the cell farthest from
    /// those before it. The grid must have an open cell.
    pub async fn measure(grid: &Grid, rule: Diagonal) -> Self {
        let mut region = LargestRegion::new(grid);
        while (0..CELLS_BETWEEN_PAUSES).all(|_| region.step(grid)) {
            pause().await;
        }
        let mut next = region.remote_cell().expect("the grid has an open cell");
        let count = (MOST_DISTANCES / grid.size().area()).min(MOST_LANDMARKS);
        let distances = vec![0; count * grid.layout().len()];
        let mut all = Self { cells: Vec::new(), distances, farthest: 0 };
        for _ in 0..count {
            next = all.add(grid, rule, next, count).await;
        }
        all
    }

    /// Dijkstra's algorithm from one more of `count` landmarks. Gives the cell that is then
    /// farthest from any, and of equals the first in reading order.
    async fn add(&mut self, grid: &Grid, rule: Diagonal, landmark: Cell, count: usize) -> Cell {
        let number = self.cells.len();
        let mut open = Ranked::default();
        let first = |cell: Cell| cell.index() * count;
        let mut remotest = (0, std::cmp::Reverse(landmark));
        let mut expanded = 0;
        open.push(Entry { priority: 0, cost: 0, cell: landmark });
        while let Some(Entry { cost, cell, .. }) = open.take() {
            let known = &self.distances[first(cell)..=first(cell) + number];
            if known[number] != cost {
                continue;
            }
            remotest = remotest
                .max((known.iter().copied().fold(cost, Cost::min), std::cmp::Reverse(cell)));
            self.farthest = self.farthest.max(cost);
            for way in grid.moves(cell, rule).iter() {
                let to = grid.next(cell, way);
                let cost = cost + grid.length(way) * Cost::from(grid.get(cell).min(grid.get(to)));
                let known = &mut self.distances[first(to) + number];
                if to != landmark && (*known == 0 || cost < *known) {
                    *known = cost;
                    open.push(Entry { priority: cost, cost, cell: to });
                }
            }
            expanded += 1;
            if expanded % CELLS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        self.cells.push(landmark);
        remotest.1.0
    }

    /// No path between the two cells costs less.
    #[inline(always)]
    pub fn between(&self, from: Cell, to: Cell) -> Cost {
        let count = self.cells.len();
        let of = |cell: Cell| &self.distances[cell.index() * count..][..count];
        let from = of(from);
        let to = of(to);
        let mut most = 0;
        for number in 0..count {
            most = from[number].abs_diff(to[number]).max(most);
        }
        most
    }
}
