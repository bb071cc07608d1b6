//! Playback of what a user's program answered, so that the timeline and a comparison treat it like
//! any other search. No menu lists this solver.

use std::sync::Arc;

use super::bfs::BFS;
use crate::board::{Cell, CellSet, End};
use crate::search::event::{Event, Node, Outcome};
use crate::search::options::OptionKey::Diagonal;
use crate::search::problem::Problem;
use crate::search::solver::{Guarantee, Solver};
use crate::search::stepper::{Algorithm, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::Listener;

pub static YOURS: Solver = Solver {
    id: "yours",
    name: "Your search",
    options: &[Diagonal],
    guarantee: Guarantee::AnyPath,
    start,
    ..BFS
};

#[derive(Default)]
pub struct Recording {
    /// The cell expanded at each step. `None` where the program named no open cell, and that step
    /// shows nothing.
    pub expanded: Vec<Option<Cell>>,
    /// A legal path, or an empty one.
    pub path: Vec<Cell>,
}

fn start(problem: &Problem, _: &mut Tables) -> Box<dyn Stepper> {
    erase(Playback {
        recording: problem.recording.clone().unwrap_or_default(),
        problem: problem.clone(),
        reached: CellSet::new(problem.grid.layout()),
        waiting: CellSet::new(problem.grid.layout()),
        waiting_count: 0,
        stats: Stats::default(),
    })
}

struct Playback {
    problem: Problem,
    recording: Arc<Recording>,
    reached: CellSet,
    waiting: CellSet,
    waiting_count: u32,
    stats: Stats,
}

/// A node with zero for g, h and priority, which a program does not report.
fn bare_node(cell: Cell) -> Node {
    Node { side: End::Start, cell, g: 0, h: 0, priority: 0 }
}

impl Playback {
    fn expand(&mut self, cell: Cell, listener: &mut impl Listener<Event>) {
        listener.on_event(Event::Expanded(bare_node(cell)));
        self.waiting_count -= u32::from(self.waiting.contains(cell));
        self.waiting.remove(cell);
        self.reached.insert(cell);
        let Problem { grid, options, goals, .. } = &self.problem;
        if goals.contains(cell) {
            return;
        }
        for direction in grid.moves(cell, options.diagonal).iter() {
            let next = grid.next(cell, direction);
            if !self.reached.contains(next) {
                self.reached.insert(next);
                self.waiting.insert(next);
                self.waiting_count += 1;
                listener.on_event(Event::Queued { node: bare_node(next), parent: Some(cell) });
            }
        }
        self.stats.largest_frontier = self.stats.largest_frontier.max(self.waiting_count);
    }
}

impl Algorithm for Playback {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        if let Some(&listed) = self.recording.expanded.get(self.stats.expanded as usize) {
            self.stats.expanded += 1;
            if let Some(cell) = listed {
                self.expand(cell, listener);
            }
        }
        let outcome = if self.recording.path.is_empty() { Outcome::NoPath } else { Outcome::Found };
        (self.stats.expanded == self.recording.expanded.len() as u64).then_some(outcome)
    }

    fn path(&self) -> Vec<Cell> {
        self.recording.path.clone()
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}
