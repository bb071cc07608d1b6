//! Whether a path is the only one between its ends that enters no cell twice.
//!
//! Any other must leave it, and join it again further on or end at another goal. So whatever hangs
//! off each of its cells is flooded in turn, looking for either.

use std::collections::VecDeque;

use crate::board::{Cell, CellSet};
use crate::search::Problem;
use crate::work::Pacer;

pub async fn is_only_route(problem: &Problem, path: &[Cell], pacer: &Pacer) -> bool {
    let flooded = CellSet::new(problem.grid.layout());
    let mut on_path = flooded.clone();
    for &cell in path {
        on_path.insert(cell);
    }
    let mut flood = SideFlood { problem, path, on_path, flooded, root: 0, queue: [path[0]].into() };
    pacer.run_in_batches(|steps| (0..steps).find_map(|_| flood.step())).await
}

/// A flood of the cells beside a path.
struct SideFlood<'a> {
    problem: &'a Problem,
    path: &'a [Cell],
    on_path: CellSet,
    flooded: CellSet,
    /// The index in the path of the cell that is being flooded from.
    root: usize,
    queue: VecDeque<Cell>,
}

impl SideFlood<'_> {
    /// Floods one cell, and says whether the path is the only one as soon as that is known.
    fn step(&mut self) -> Option<bool> {
        let Self { path, root, .. } = *self;
        // Whatever hangs off the last cell would have been met from its other end.
        if root + 1 == path.len() {
            return Some(true);
        }
        let Some(cell) = self.queue.pop_front() else {
            self.root += 1;
            self.queue.push_back(path[self.root]);
            return None;
        };
        // The cells of the path that this one may touch without making another route.
        let harmless = if cell == path[root] {
            &path[root.saturating_sub(1)..=root + 1]
        } else {
            &path[root..=root]
        };
        let Problem { grid, goals, options, .. } = self.problem;
        for direction in grid.moves(cell, options.diagonal).iter() {
            let next = grid.next(cell, direction);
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
