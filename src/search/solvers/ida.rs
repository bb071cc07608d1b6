//! IDA*: rounds of depth-first search, each cut off where f = g + h passes a threshold. The next
//! threshold is the least f that passed this one.
//!
//! It remembers only the path it is on, so its memory is small and its time can be enormous: it
//! walks every route that fits under the threshold. One step is one push or one pop.

use super::dfs::Frame;
use crate::board::{Cell, CellSet, Cost, Direction, Directions, End};
use crate::search::event::{Advance, Event, Outcome, Retreat, Round, Stop};
use crate::search::options::OptionKey::{Diagonal, Heuristic, Order, TimeLimit};
use crate::search::problem::Problem;
use crate::search::rating::Rating;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::stepper::{Algorithm, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::Listener;
use crate::work::Snapshot;

pub static IDA: Solver = Solver {
    kind: SolverKind::Ida,
    id: "ida",
    name: "IDA*",
    options: &[Heuristic, Diagonal, TimeLimit, Order],
    edges: Edges::Moves,
    guarantee: Guarantee::Cheapest,
    is_recursive: true,
    start,
};

fn start(problem: &Problem, _: &mut Tables) -> Box<dyn Stepper> {
    let estimate = problem.estimate(End::Start);
    let progress = Recursion {
        stack: Vec::new(),
        cost: 0,
        round: Round { number: 1, threshold: estimate.at(problem.start) },
        least_excess: None,
        stats: Stats::default(),
    };
    erase(Deepening::new(problem.clone(), progress))
}

/// All that a snapshot must keep.
#[derive(Clone)]
struct Recursion {
    stack: Vec<Frame>,
    /// The cost of the path on the stack.
    cost: Cost,
    round: Round,
    /// The least f that has passed the threshold in this round.
    least_excess: Option<Cost>,
    stats: Stats,
}

struct Deepening {
    problem: Problem,
    rating: Rating,
    on_path: CellSet,
    now: Recursion,
}

impl Deepening {
    fn new(problem: Problem, now: Recursion) -> Self {
        let mut on_path = CellSet::new(problem.grid.layout());
        now.stack.iter().for_each(|frame| on_path.insert(frame.cell));
        Self { rating: Rating::plain(&problem), problem, on_path, now }
    }

    /// The moves from the end of the path that neither cross it nor pass the threshold.
    #[inline]
    fn successors(&mut self, cell: Cell, listener: &mut impl Listener<Event>) -> Directions {
        let grid = &self.problem.grid;
        let now = &mut self.now;
        let mut within = Directions::default();
        for way in grid.moves(cell, self.problem.options.diagonal).iter() {
            let next = grid.next(cell, way);
            if self.on_path.contains(next) {
                continue;
            }
            let node = self.rating.node(next, now.cost + grid.move_cost(way, next));
            let f = node.g + node.h;
            if f <= now.round.threshold {
                within = within.with(way);
            } else {
                now.least_excess = Some(now.least_excess.map_or(f, |least| least.min(f)));
                listener.on_event(Event::CutOff(node));
            }
        }
        within
    }

    #[inline]
    fn push(
        &mut self,
        cell: Cell,
        way: Option<Direction>,
        listener: &mut impl Listener<Event>,
    ) -> Option<Outcome> {
        self.now.cost += self.problem.cost_of(way, cell);
        self.on_path.insert(cell);
        let found = self.problem.goals.contains(cell);
        let untried = if found { Directions::default() } else { self.successors(cell, listener) };
        let frame = Frame { cell, way, untried };
        self.now.stack.push(frame);
        let depth = self.now.stack.len() as u32;
        self.now.stats.count_push(depth);
        self.report(frame, depth, self.now.cost, listener);
        found.then(|| Stop::AtGoal.report(listener))
    }

    #[inline]
    fn pop(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let Frame { cell, way, .. } = self.now.stack.pop()?;
        self.now.cost -= self.problem.cost_of(way, cell);
        self.on_path.remove(cell);
        listener.on_event(Event::Popped { cell, way, why: Retreat::NothingToTry });
        // If the threshold held nothing back, every route has been walked.
        (self.now.stack.is_empty() && self.now.least_excess.is_none())
            .then(|| Stop::NothingCutOff.report(listener))
    }

    #[inline]
    fn report(&self, frame: Frame, depth: u32, g: Cost, listener: &mut impl Listener<Event>) {
        let node = self.rating.node(frame.cell, g);
        let way = frame.way;
        let why =
            way.map_or(Advance::Start, |_| Advance::WithinThreshold(self.now.round.threshold));
        listener.on_event(Event::Pushed { node, way, depth, why });
        for way in frame.untried.iter() {
            let cell = self.problem.grid.next(frame.cell, way);
            listener.on_event(Event::Held { cell, depth: depth + 1 });
        }
    }
}

impl Algorithm for Deepening {
    #[inline]
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let (cell, way) = if let Some(top) = self.now.stack.last_mut() {
            let Some(way) = self.problem.options.order.take_first(&mut top.untried) else {
                return self.pop(listener);
            };
            (self.problem.grid.next(top.cell, way), Some(way))
        } else {
            if let Some(threshold) = self.now.least_excess.take() {
                self.now.round = Round { number: self.now.round.number + 1, threshold };
                listener.on_event(Event::Round(self.now.round));
            }
            (self.problem.start, None)
        };
        self.push(cell, way, listener)
    }

    fn path(&self) -> Vec<Cell> {
        self.now.stack.iter().map(|frame| frame.cell).collect()
    }

    fn stats(&self) -> Stats {
        Stats { round: Some(self.now.round), ..self.now.stats }
    }

    fn describe(&self, mut listener: &mut dyn Listener<Event>) {
        listener.on_event(Event::Round(self.now.round));
        let mut g = 0;
        for (depth, &frame) in (1..).zip(&self.now.stack) {
            // The move that was taken was held first, like those still waiting.
            if frame.way.is_some() {
                listener.on_event(Event::Held { cell: frame.cell, depth });
            }
            g += self.problem.cost_of(frame.way, frame.cell);
            self.report(frame, depth, g, &mut listener);
        }
    }

    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>> {
        let problem = self.problem.clone();
        let now = self.now.clone();
        Some(Snapshot {
            bytes: size_of::<Self>() + size_of_val(now.stack.as_slice()),
            resume: Box::new(move || erase(Self::new(problem.clone(), now.clone()))),
        })
    }
}
