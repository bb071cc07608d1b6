//! What a board is like to walk: its dead ends and junctions, and how far each cell is from the
//! start by straight moves.

use crate::board::{Board, Cell, Diagonal, Direction, Flood};
use crate::work::Pacer;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Metrics {
    /// Among the cells that the start can reach.
    pub dead_ends: u32,
    pub junctions: u32,
    /// The fewest moves to a goal.
    pub solution: Option<u32>,
    pub farthest: u32,
    /// If asked for, each cell's distance from 1 for the start to 255 for the farthest, or else 0.
    pub distances: Vec<u8>,
}

/// Visits each cell that the start can reach, nearest first, with its distance in straight moves.
async fn flood(board: &Board, pacer: &Pacer, visit: &mut dyn FnMut(Cell, u32)) {
    let mut flood = Flood::new(&board.grid);
    flood.start_from(&board.grid, board.start_cell());
    let batch = |steps| {
        for _ in 0..steps {
            let Some((cell, distance)) = flood.next(&board.grid) else { return Some(()) };
            visit(cell, distance);
        }
        None
    };
    pacer.run_in_batches(batch).await;
}

impl Metrics {
    pub async fn measure(board: &Board, wants_distances: bool, pacer: &Pacer) -> Self {
        let mut metrics = Self::default();
        flood(board, pacer, &mut |cell, distance| metrics.count(board, cell, distance)).await;
        // Distances are scaled by the farthest, so they take a second flood.
        if wants_distances {
            let farthest = metrics.farthest.max(1);
            metrics.distances = vec![0; board.layout().len()];
            let mut note = |cell: Cell, distance| {
                metrics.distances[cell.index()] = 1 + (distance * 254 / farthest) as u8;
            };
            flood(board, pacer, &mut note).await;
        }
        metrics
    }

    fn count(&mut self, board: &Board, cell: Cell, distance: u32) {
        // A cell with a diagonal move is in open ground, where nothing counts as a junction.
        let moves = board.grid.moves(cell, Diagonal::NoCorners);
        let is_passage =
            board.grid.lattice().is_some() || !moves.iter().any(Direction::is_diagonal);
        self.dead_ends += u32::from(moves.0.is_power_of_two());
        self.junctions += u32::from(is_passage && moves.0.count_ones() > 2);
        self.farthest = distance;
        if self.solution.is_none() && board.is_goal(board.layout().point(cell)) {
            self.solution = Some(distance);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, pacer};
    use crate::work::finish;

    #[test]
    fn metrics_count_what_the_start_can_reach() {
        let board = board("S...G#. #.###..");
        let Metrics { dead_ends, junctions, solution, distances, .. } =
            finish(Metrics::measure(&board, true, &pacer()));
        assert_eq!((dead_ends, junctions, solution), (3, 1, Some(4)));
        assert_eq!(distances[board.layout().row(0)], [1, 64, 128, 191, 255, 0, 0]);
    }
}
