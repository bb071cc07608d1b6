//! Whether a path is the only one between its ends that enters no cell twice.
//!
//! Any other must leave it, and join it again further on or end at another goal. So whatever hangs
//! off each of its cells is flooded in turn, looking for either.

use std::collections::VecDeque;

use crate::board::{Cell, CellSet};
use crate::search::Problem;
use crate::work::Slice;

pub struct OnlyRoute {
    problem: Problem,
    on_path: CellSet,
    flooded: CellSet,
    /// The place in the path of the cell that is being flooded from.
    place: usize,
    queue: VecDeque<Cell>,
}

impl OnlyRoute {
    pub fn new(problem: &Problem, path: &[Cell]) -> Self {
        let [mut on_path, flooded] = [(); 2].map(|()| CellSet::new(problem.grid.layout()));
        for &cell in path {
            on_path.insert(cell);
        }
        Self { problem: problem.clone(), on_path, flooded, place: 0, queue: [path[0]].into() }
    }

    /// Works for a slice on the path that it was made with, and gives the answer once it is known.
    pub fn work(&mut self, path: &[Cell], slice: Slice) -> Option<bool> {
        slice.run(|steps| (0..steps).find_map(|_| self.step(path)))
    }

    fn step(&mut self, path: &[Cell]) -> Option<bool> {
        // Whatever hangs off the last cell would have been met from its other end.
        if self.place + 1 == path.len() {
            return Some(true);
        }
        let Some(cell) = self.queue.pop_front() else {
            self.place += 1;
            self.queue.push_back(path[self.place]);
            return None;
        };
        let root = self.place..=self.place;
        let beside = self.place.saturating_sub(1)..=self.place + 1;
        let harmless = &path[if cell == path[self.place] { beside } else { root }];
        let Problem { grid, goals, options, .. } = &self.problem;
        for way in grid.moves(cell, options.diagonal).iter() {
            let next = grid.next(cell, way);
            if self.on_path.contains(next) {
                if !harmless.contains(&next) {
                    return Some(false);
                }
            } else if goals.contains(next) {
                return Some(false);
            } else if !self.flooded.contains(next) {
                self.flooded.insert(next);
                self.queue.push_back(next);
            }
        }
        None
    }
}
