//! Landmarks: a few far cells whose true distance to every cell is known. By the triangle
//! inequality, two cells are at least as far apart as their distances from a landmark differ.
//!
//! The inequality needs distances that are the same in both directions. So here a move costs its
//! length times the cheaper of its two cells, which is never more than it really costs.

use std::cmp::Reverse;

use super::best_first::{Entry, EntryHeap};
use super::tables::Derived;
use crate::board::{Cell, Cost, Diagonal, Grid, LargestRegion, is_cheaper};
use crate::work::pause;

/// A large board has fewer landmarks, so that there are at most this many distances: 68 MB.
const MOST_DISTANCES: usize = 8_400_000;
const MOST_LANDMARKS: usize = 8;
const CELLS_BETWEEN_PAUSES: u32 = 4096;

/// For each landmark, the least and the greatest distance of some cells.
pub type DistanceRanges = [[Cost; 2]; MOST_LANDMARKS];

pub struct Landmarks {
    /// The landmarks, in the order in which they were chosen. On a tiny board some coincide.
    pub cells: Vec<Cell>,
    /// Each cell's distances lie together. A cell that is cut off from the landmarks has 0 for all.
    /// That never overestimates, since it has no path to any cell that is not cut off.
    distances: Vec<Cost>,
    /// The greatest distance, which no estimate exceeds.
    pub farthest: Cost,
    /// The cells as they were measured.
    measured: Grid,
}

/// The estimates hold for as long as no cell is cheaper than it was when measured.
impl Derived for Landmarks {
    type Key = Diagonal;

    fn follow_edit(&mut self, _: Diagonal, grid: &Grid, cell: Cell, _: u8) -> bool {
        !is_cheaper(grid.get(cell), self.measured.get(cell))
    }
}

impl Landmarks {
    /// Chooses and measures the landmarks. The first is a remote cell of the largest region, and
    /// each later one is the cell farthest from those before it. The grid must have an open cell.
    pub async fn measure(grid: &Grid, rule: Diagonal) -> Self {
        let mut region = LargestRegion::new(grid);
        while (0..CELLS_BETWEEN_PAUSES).all(|_| region.step(grid)) {
            pause().await;
        }
        let mut next = region.remote_cell().expect("the grid has an open cell");
        let count = (MOST_DISTANCES / grid.size().area()).min(MOST_LANDMARKS);
        let distances = vec![0; count * grid.layout().len()];
        let mut landmarks =
            Self { cells: Vec::new(), distances, farthest: 0, measured: grid.detached() };
        for _ in 0..count {
            next = landmarks.add(grid, rule, next, count).await;
        }
        landmarks
    }

    /// Dijkstra's algorithm from one more of `count` landmarks. Gives the cell that is then
    /// farthest from any landmark; of equally far cells, the first in reading order.
    async fn add(&mut self, grid: &Grid, rule: Diagonal, landmark: Cell, count: usize) -> Cell {
        let number = self.cells.len();
        let mut open = EntryHeap::default();
        let first_index = |cell: Cell| cell.index() * count;
        let mut remotest = (0, Reverse(landmark));
        let mut expanded = 0;
        open.push(Entry { priority: 0, cost: 0, cell: landmark });
        while let Some(Entry { cost, cell, .. }) = open.pop() {
            let known = &self.distances[first_index(cell)..=first_index(cell) + number];
            if known[number] != cost {
                continue;
            }
            let to_nearest_landmark = known.iter().copied().fold(cost, Cost::min);
            remotest = remotest.max((to_nearest_landmark, Reverse(cell)));
            self.farthest = self.farthest.max(cost);
            for direction in grid.moves(cell, rule).iter() {
                let to = grid.next(cell, direction);
                let cost =
                    cost + grid.length(direction) * Cost::from(grid.get(cell).min(grid.get(to)));
                let known = &mut self.distances[first_index(to) + number];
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
        let (_, Reverse(remotest_cell)) = remotest;
        remotest_cell
    }

    #[inline(always)]
    fn distances_of(&self, cell: Cell) -> &[Cost] {
        &self.distances[cell.index() * self.cells.len()..][..self.cells.len()]
    }

    /// A lower bound on the cost of a path between two cells.
    #[inline(always)]
    pub fn between(&self, from: Cell, to: Cell) -> Cost {
        let mut most = 0;
        for (from, &to) in self.distances_of(from).iter().zip(self.distances_of(to)) {
            most = from.abs_diff(to).max(most);
        }
        most
    }

    pub fn ranges(&self, cells: impl Iterator<Item = Cell>) -> DistanceRanges {
        let mut ranges = [[Cost::MAX, 0]; MOST_LANDMARKS];
        for cell in cells {
            for ([least, greatest], &distance) in ranges.iter_mut().zip(self.distances_of(cell)) {
                *least = distance.min(*least);
                *greatest = distance.max(*greatest);
            }
        }
        ranges
    }

    /// A lower bound on [`Self::between`] a cell and any of those that have these [`Self::ranges`].
    #[inline(always)]
    pub fn to_ranges(&self, from: Cell, ranges: &DistanceRanges) -> Cost {
        let mut most = 0;
        for (&distance, &[least, greatest]) in self.distances_of(from).iter().zip(ranges) {
            most = most.max(least.saturating_sub(distance)).max(distance.saturating_sub(greatest));
        }
        most
    }
}
