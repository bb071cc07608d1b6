//! A flow field: Dijkstra's algorithm from all the goals, until every cell that can reach one has
//! its distance and its next move. The path follows those moves from the start.

use std::sync::Arc;

use crate::board::{Cell, End, Grid};
use crate::search::best_first::{Heap, Queue, SearchSide};
use crate::search::event::{Event, Outcome, Stop};
use crate::search::field::FlowField;
use crate::search::options::OptionKey::Diagonal;
use crate::search::problem::Problem;
use crate::search::rating::Priority;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::square::{self, BucketQueue, Neighbours};
use crate::search::stepper::Frontier;
use crate::search::stepper::{Algorithm, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::Listener;

pub static FLOW: Solver = Solver {
    kind: SolverKind::Flow,
    id: "flow",
    name: "Flow field",
    options: &[Diagonal],
    edges: Edges::Moves,
    guarantee: Guarantee::Cheapest,
    is_recursive: false,
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    if square::suits_buckets(problem) {
        erase(Flow::new(problem, BucketQueue::new(problem, End::Goal, tables), tables))
    } else {
        erase(Flow::new(problem, Heap::new(problem.options.ties), tables))
    }
}

struct Flow<Q> {
    grid: Arc<Grid>,
    start: Cell,
    side: SearchSide<Q, Neighbours>,
}

impl<Q: Queue> Flow<Q> {
    fn new(problem: &Problem, queue: Q, tables: &mut Tables) -> Self {
        let moves = Neighbours::new(problem, End::Goal, tables);
        let mut side = SearchSide::new(problem, End::Goal, Priority::PLAIN, queue, moves, tables);
        side.look_ahead();
        Self { grid: problem.grid.clone(), start: problem.start, side }
    }
}

impl<Q: Queue> Algorithm for Flow<Q> {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        self.side.expand_head(listener);
        let stop = || Stop::Covered { has_start: self.side.cost_to(self.start).is_some() };
        (self.side.waiting() == 0).then(|| stop().report(listener))
    }

    fn path(&self) -> Vec<Cell> {
        self.side.trace(self.start)
    }

    fn field(&self) -> Option<FlowField> {
        Some(FlowField::new(self.grid.clone(), self.side.nodes.copy_for(self.grid.layout().len())))
    }

    fn stats(&self) -> Stats {
        self.side.stats()
    }

    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        self.side.frontier(side)
    }

    fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.side.describe(listener);
    }

    fn recycle(self, tables: &mut Tables) {
        self.side.recycle(tables);
    }
}
