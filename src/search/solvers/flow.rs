//! A flow field: Dijkstra's algorithm from all the goals, until every cell that can reach one has
//! its distance and its next move. The path follows those moves from the start.

use std::sync::Arc;

use crate::board::{Cell, End, Grid};
use crate::search::best_first::SearchSide;
use crate::search::evaluator::Priority;
use crate::search::event::{Event, Outcome, Stop};
use crate::search::field::FlowField;
use crate::search::options::OptionKey::Diagonal;
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::square::{AnyQueue, Neighbours};
use crate::search::stepper::{Algorithm, Frontier, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::Listener;

pub static FLOW: Solver = Solver {
    kind: SolverKind::Flow,
    id: "flow",
    name: "Flow field",
    options: &[Diagonal],
    edges: Edges::Moves,
    guarantee: Guarantee::Cheapest,
    revisits_cells: false,
    start,
};

fn start(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let queue = AnyQueue::quickest(problem, End::Goal, Priority::G_PLUS_H);
    let moves = Neighbours::new(problem, End::Goal, tables);
    let mut side = SearchSide::new(problem, End::Goal, Priority::G_PLUS_H, queue, moves, tables);
    side.look_ahead();
    erase(Flow { grid: problem.grid.clone(), start: problem.start, side })
}

struct Flow {
    grid: Arc<Grid>,
    start: Cell,
    side: SearchSide<AnyQueue, Neighbours>,
}

impl Algorithm for Flow {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        self.side.expand_head(listener);
        if self.side.open_count() > 0 {
            return None;
        }
        let has_start = self.side.cost_to(self.start).is_some();
        Some(Stop::Covered { has_start }.report(listener))
    }

    fn path(&self) -> Vec<Cell> {
        self.side.trace(self.start)
    }

    fn field(&self) -> Option<FlowField> {
        let nodes = &self.side.nodes;
        let mut field = FlowField::empty(self.grid.size());
        for cell in (0..self.grid.layout().len() as u32).map(Cell) {
            if let Some(cost) = nodes.cost(cell) {
                field.set(&self.grid, cell, cost, nodes.direction(cell));
            }
        }
        Some(field)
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
