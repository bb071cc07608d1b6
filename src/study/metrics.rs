//! What a board is like to walk: its dead ends and junctions, and how far each cell is from the
//! start by straight moves. Worked out in slices.

use crate::board::{Board, Cell, Diagonal, Direction, Flood};
use crate::work::Slice;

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

pub struct Survey {
    board: Board,
    wants_distances: bool,
    flood: Flood,
    metrics: Metrics,
}

impl Survey {
    pub fn new(board: &Board, wants_distances: bool) -> Self {
        let flood = Self::pour(board);
        Self { board: board.clone(), wants_distances, flood, metrics: Metrics::default() }
    }

    fn pour(board: &Board) -> Flood {
        let mut flood = Flood::new(&board.grid);
        flood.start_from(&board.grid, board.start_cell());
        flood
    }

    pub fn work(&mut self, slice: Slice) -> Option<Metrics> {
        slice.run(|steps| (0..steps).find(|_| !self.step()))?;
        Some(std::mem::take(&mut self.metrics))
    }

    /// The first flood counts. Distances need the farthest to be known, so they take a second.
    fn step(&mut self) -> bool {
        let is_counting = self.metrics.distances.is_empty();
        match self.flood.next(&self.board.grid) {
            Some((cell, distance)) if is_counting => self.count(cell, distance),
            Some((cell, distance)) => {
                let scaled = distance * 254 / self.metrics.farthest.max(1);
                self.metrics.distances[cell.index()] = 1 + scaled as u8;
            }
            None if is_counting && self.wants_distances => {
                self.metrics.distances = vec![0; self.board.layout().len()];
                self.flood = Self::pour(&self.board);
            }
            None => return false,
        }
        true
    }

    fn count(&mut self, cell: Cell, distance: u32) {
        // A cell with a diagonal way out is in open ground, where nothing counts as a junction.
        let moves = self.board.grid.moves(cell, Diagonal::NoCorners);
        let is_passage =
            self.board.grid.lattice().is_some() || !moves.iter().any(Direction::is_diagonal);
        self.metrics.dead_ends += u32::from(moves.0.is_power_of_two());
        self.metrics.junctions += u32::from(is_passage && moves.0.count_ones() > 2);
        self.metrics.farthest = distance;
        if self.metrics.solution.is_none() && self.board.is_goal(self.board.layout().point(cell)) {
            self.metrics.solution = Some(distance);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_survey_counts_what_the_start_can_reach() {
        let board = crate::testing::board("S...G#. #.###..");
        let mut survey = Survey::new(&board, true);

        let Metrics { dead_ends, junctions, solution, distances, .. } =
            &survey.work(Slice::endless()).unwrap();
        assert_eq!((*dead_ends, *junctions, *solution), (3, 1, Some(4)));
        assert_eq!(distances[board.layout().row(0)], [1, 64, 128, 191, 255, 0, 0]);
    }
}
