//! Which cells can reach which, and how near to a goal a region comes.

use std::collections::BinaryHeap;

use crate::board::{Cell, Diagonal, Grid, Point};
use crate::work::pause;

const CELLS_BETWEEN_PAUSES: usize = 1 << 15;

/// Each cell's region, named by its first cell. A wall has region 0.
pub struct Regions(Vec<Cell>);

impl Regions {
    pub async fn label(grid: &Grid, rule: Diagonal) -> Self {
        // Any other diagonal move can be made as two straight ones.
        let rule = if rule == Diagonal::Always { rule } else { Diagonal::Never };
        let moves = grid.all_moves(rule);
        let mut waiting = Vec::new();
        let mut seen = 0;
        let mut regions = vec![Cell(0); grid.layout().len()];
        for first in (0..regions.len() as u32).map(Cell).filter(|&cell| grid.is_open(cell)) {
            if regions[first.index()] == Cell(0) {
                regions[first.index()] = first;
                waiting.push(first);
            }
            while let Some(cell) = waiting.pop() {
                for next in moves[cell.index()].iter().map(|direction| grid.next(cell, direction)) {
                    if regions[next.index()] != first {
                        regions[next.index()] = first;
                        waiting.push(next);
                    }
                }
                seen += 1;
                if seen % CELLS_BETWEEN_PAUSES == 0 {
                    pause().await;
                }
            }
        }
        Self(regions)
    }

    /// Whether a path leads from an open cell to another cell.
    pub fn joins(&self, from: Cell, to: Cell) -> bool {
        self.0[from.index()] == self.0[to.index()]
    }

    /// The cells that `from` can reach which are closest to a goal in a straight line, in reading
    /// order.
    pub async fn nearest(&self, grid: &Grid, from: Cell, goals: &[Point]) -> Vec<Cell> {
        /// Two squared distances between rooms that differ by less are the same, but for rounding.
        const TOLERANCE: f64 = 1e-7;
        let layout = grid.layout();
        let lattice = grid.lattice();
        let centre =
            |at: Point| lattice.map_or((at.x.into(), at.y.into()), |lattice| lattice.centre(at));
        let mut least = f64::INFINITY;
        let mut cells = BinaryHeap::new();
        let mut seen = 0;
        // Rows are visited outwards from the first goal's. On squares, most are then too far from
        // every goal to need a look.
        let middle = goals[0].y;
        let height = layout.size().height();
        let rows =
            (0..height).flat_map(|offset| [middle + offset, middle.wrapping_sub(offset + 1)]);
        for y in rows.filter(|&y| y < height) {
            let is_near =
                |goal: &&Point| lattice.is_some() || f64::from(goal.y.abs_diff(y).pow(2)) <= least;
            let near_goals: Vec<_> = goals.iter().filter(is_near).collect();
            let row = layout.row(y).map(|index| Cell(index as u32));
            let row =
                row.take_while(|_| !near_goals.is_empty()).filter(|&cell| self.joins(from, cell));
            let row: Vec<_> = row.map(|cell| (cell, centre(layout.point(cell)))).collect();
            for (goal_x, goal_y) in near_goals.iter().map(|&&goal| centre(goal)) {
                // In a row of squares, only the cell on either side of the goal can be nearest.
                let right = row.partition_point(|(_, (x, _))| *x < goal_x);
                let beside = right.saturating_sub(1)..row.len().min(right + 1);
                let candidates = if lattice.is_some() { &row[..] } else { &row[beside] };
                for &(cell, (x, y)) in candidates {
                    let squared_distance = (x - goal_x).powi(2) + (y - goal_y).powi(2);
                    if squared_distance < least - TOLERANCE {
                        least = squared_distance;
                        cells.clear();
                    }
                    if squared_distance < least + TOLERANCE {
                        cells.push(cell);
                    }
                }
                seen += candidates.len();
            }
            seen += layout.stride();
            if seen > CELLS_BETWEEN_PAUSES {
                seen = 0;
                pause().await;
            }
        }
        let mut cells = cells.into_sorted_vec();
        cells.dedup();
        cells
    }
}
