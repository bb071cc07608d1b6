//! Depth-first search, with an explicit stack. One step is one push or one pop.

use crate::board::{Cell, CellSet, Cost, Direction, Directions};
use crate::search::evaluator::Evaluator;
use crate::search::event::{Event, Outcome, PopReason, PushReason, Stop};
use crate::search::options::OptionKey::{Diagonal, Order};
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::stepper::{Algorithm, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::Listener;

pub static DFS: Solver = Solver {
    kind: SolverKind::Dfs,
    id: "dfs",
    name: "Depth-first search",
    options: &[Diagonal, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::AnyPath,
    revisits_cells: false,
    start,
};

/// A cell on the stack.
#[derive(Clone, Copy)]
pub struct Frame {
    pub cell: Cell,
    /// The move that led here.
    pub direction: Option<Direction>,
    /// The moves from here that are still to be tried.
    pub untried: Directions,
}

fn start(problem: &Problem, _: &mut Tables) -> Box<dyn Stepper> {
    let visited = CellSet::new(problem.grid.layout());
    erase(DepthFirst {
        problem: problem.clone(),
        evaluator: Evaluator::for_stack(problem),
        stack: Vec::new(),
        cost: 0,
        visited,
        stats: Stats::default(),
    })
}

struct DepthFirst {
    problem: Problem,
    evaluator: Evaluator,
    stack: Vec<Frame>,
    /// The cost of the path on the stack.
    cost: Cost,
    visited: CellSet,
    stats: Stats,
}

impl DepthFirst {
    /// The next cell to push: the start, or else an unvisited neighbour of the top.
    #[inline]
    fn next_to_push(&mut self) -> Option<(Cell, Option<Direction>)> {
        let Some(top) = self.stack.last_mut() else { return Some((self.problem.start, None)) };
        while let Some(direction) = self.problem.options.order.take_first(&mut top.untried) {
            let cell = self.problem.grid.next(top.cell, direction);
            let cost = self.cost + self.problem.grid.move_cost(direction, cell);
            if !self.visited.contains(cell) && self.evaluator.affords(cell, cost) {
                return Some((cell, Some(direction)));
            }
        }
        None
    }
}

impl Algorithm for DepthFirst {
    #[inline]
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let Some((cell, direction)) = self.next_to_push() else {
            let Frame { cell, direction, .. } = self.stack.pop()?;
            self.cost -= self.problem.move_cost(direction, cell);
            listener.on_event(Event::Popped { cell, direction, why: PopReason::NothingToTry });
            return self.stack.is_empty().then(|| Stop::StackEmpty.report(listener));
        };
        self.visited.insert(cell);
        let untried = self.problem.grid.moves(cell, self.problem.options.diagonal);
        self.stack.push(Frame { cell, direction, untried });
        let depth = self.stack.len() as u32;
        self.stats.count_push(depth);
        self.cost += self.problem.move_cost(direction, cell);
        let why = direction.map_or(PushReason::Start, |_| PushReason::FirstUnvisited);
        listener.on_event(Event::Pushed {
            node: self.evaluator.node(cell, self.cost),
            direction,
            depth,
            why,
        });
        self.problem.goals.contains(cell).then(|| Stop::AtGoal.report(listener))
    }

    fn path(&self) -> Vec<Cell> {
        self.stack.iter().map(|frame| frame.cell).collect()
    }

    fn stats(&self) -> Stats {
        self.stats
    }
}
