//! IDA*: rounds of depth-first search, each cut off where f = g + h passes a threshold. The next
//! threshold is the least f that passed this one.
//!
//! IDA* remembers only the path it is on, so its memory is small and its time can be enormous: it
//! walks every route that fits under the threshold. One step is one push or one pop.

use super::dfs::Frame;
use crate::board::{Cell, CellSet, Cost, Direction, Directions, End};
use crate::search::evaluator::Evaluator;
use crate::search::event::{Event, Outcome, PopReason, PushReason, Round, Stop};
use crate::search::options::OptionKey::{Diagonal, Heuristic, Order, TimeLimit};
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::stepper::{Algorithm, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::{Listener, Snapshot};

pub static IDA: Solver = Solver {
    kind: SolverKind::Ida,
    id: "ida",
    name: "IDA*",
    options: &[Heuristic, Diagonal, TimeLimit, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::Cheapest,
    revisits_cells: true,
    start,
};

fn start(problem: &Problem, _: &mut Tables) -> Box<dyn Stepper> {
    let estimate = problem.estimate(End::Start);
    let state = State {
        stack: Vec::new(),
        cost: 0,
        round: Round { number: 1, threshold: estimate.at(problem.start) },
        next_threshold: None,
        stats: Stats::default(),
    };
    erase(IdaStar::new(problem.clone(), state))
}

/// All that a snapshot must keep.
#[derive(Clone)]
struct State {
    stack: Vec<Frame>,
    /// The cost of the path on the stack.
    cost: Cost,
    round: Round,
    /// The least f that has passed the threshold in this round.
    next_threshold: Option<Cost>,
    stats: Stats,
}

struct IdaStar {
    problem: Problem,
    evaluator: Evaluator,
    on_path: CellSet,
    state: State,
}

impl IdaStar {
    fn new(problem: Problem, state: State) -> Self {
        let mut on_path = CellSet::new(problem.grid.layout());
        for frame in &state.stack {
            on_path.insert(frame.cell);
        }
        Self { evaluator: Evaluator::for_stack(&problem), problem, on_path, state }
    }

    /// The moves from the end of the path that neither cross it nor pass the threshold or the budget.
    #[inline]
    fn successors(&mut self, cell: Cell, listener: &mut impl Listener<Event>) -> Directions {
        let grid = &self.problem.grid;
        let state = &mut self.state;
        let mut within = Directions::default();
        for direction in grid.moves(cell, self.problem.options.diagonal).iter() {
            let next = grid.next(cell, direction);
            if self.on_path.contains(next) {
                continue;
            }
            let node = self.evaluator.node(next, state.cost + grid.move_cost(direction, next));
            let f = node.g + node.h;
            if !self.evaluator.affords(next, node.g) {
                continue;
            }
            if f <= state.round.threshold {
                within = within.with(direction);
            } else {
                state.next_threshold = Some(state.next_threshold.map_or(f, |least| least.min(f)));
                listener.on_event(Event::CutOff(node));
            }
        }
        within
    }

    #[inline]
    fn push(
        &mut self,
        cell: Cell,
        direction: Option<Direction>,
        listener: &mut impl Listener<Event>,
    ) -> Option<Outcome> {
        self.state.cost += self.problem.move_cost(direction, cell);
        self.on_path.insert(cell);
        let is_goal = self.problem.goals.contains(cell);
        let untried = if is_goal { Directions::default() } else { self.successors(cell, listener) };
        let frame = Frame { cell, direction, untried };
        self.state.stack.push(frame);
        let depth = self.state.stack.len() as u32;
        self.state.stats.count_push(depth);
        self.report_frame(frame, depth, self.state.cost, listener);
        is_goal.then(|| Stop::AtGoal.report(listener))
    }

    #[inline]
    fn pop(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let Frame { cell, direction, .. } = self.state.stack.pop()?;
        self.state.cost -= self.problem.move_cost(direction, cell);
        self.on_path.remove(cell);
        listener.on_event(Event::Popped { cell, direction, why: PopReason::NothingToTry });
        // If the threshold held nothing back, every route has been walked.
        let is_exhausted = self.state.stack.is_empty() && self.state.next_threshold.is_none();
        is_exhausted.then(|| Stop::NothingCutOff.report(listener))
    }

    /// Reports a frame's push, and the moves that it holds for later.
    #[inline]
    fn report_frame(&self, frame: Frame, depth: u32, g: Cost, listener: &mut impl Listener<Event>) {
        let node = self.evaluator.node(frame.cell, g);
        let direction = frame.direction;
        let why = direction
            .map_or(PushReason::Start, |_| PushReason::WithinThreshold(self.state.round.threshold));
        listener.on_event(Event::Pushed { node, direction, depth, why });
        for direction in frame.untried.iter() {
            let cell = self.problem.grid.next(frame.cell, direction);
            listener.on_event(Event::Held { cell, depth: depth + 1 });
        }
    }
}

impl Algorithm for IdaStar {
    #[inline]
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let (cell, direction) = if let Some(top) = self.state.stack.last_mut() {
            let Some(direction) = self.problem.options.order.take_first(&mut top.untried) else {
                return self.pop(listener);
            };
            (self.problem.grid.next(top.cell, direction), Some(direction))
        } else {
            if let Some(threshold) = self.state.next_threshold.take() {
                self.state.round = Round { number: self.state.round.number + 1, threshold };
                listener.on_event(Event::Round(self.state.round));
            }
            (self.problem.start, None)
        };
        self.push(cell, direction, listener)
    }

    fn path(&self) -> Vec<Cell> {
        self.state.stack.iter().map(|frame| frame.cell).collect()
    }

    fn stats(&self) -> Stats {
        Stats { round: Some(self.state.round), ..self.state.stats }
    }

    fn describe(&self, mut listener: &mut dyn Listener<Event>) {
        listener.on_event(Event::Round(self.state.round));
        let mut g = 0;
        for (depth, &frame) in (1..).zip(&self.state.stack) {
            // The move that was taken was held first, like those still waiting.
            if frame.direction.is_some() {
                listener.on_event(Event::Held { cell: frame.cell, depth });
            }
            g += self.problem.move_cost(frame.direction, frame.cell);
            self.report_frame(frame, depth, g, &mut listener);
        }
    }

    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>> {
        let problem = self.problem.clone();
        let state = self.state.clone();
        Some(Snapshot {
            bytes: size_of::<Self>() + size_of_val(state.stack.as_slice()),
            resume: Box::new(move || erase(Self::new(problem.clone(), state.clone()))),
        })
    }
}
