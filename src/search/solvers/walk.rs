//! The route of someone walking inside the maze, with each loop cut out as it closes.

use crate::board::{Cell, CellSet, Cost, Direction};
use crate::search::evaluator::Evaluator;
use crate::search::event::{Event, PopReason, PushReason};
use crate::search::problem::Problem;
use crate::search::stepper::Stats;
use crate::work::Listener;

pub struct Walk {
    pub problem: Problem,
    evaluator: Evaluator,
    /// Each cell of the route, and the move that led to it.
    route: Vec<(Cell, Option<Direction>)>,
    on_route: CellSet,
    cost: Cost,
    pub stats: Stats,
}

impl Walk {
    pub fn new(problem: &Problem) -> Self {
        Self {
            problem: problem.clone(),
            evaluator: Evaluator::for_stack(problem),
            route: Vec::new(),
            on_route: CellSet::new(problem.grid.layout()),
            cost: 0,
            stats: Stats::default(),
        }
    }

    /// Where the walker stands and how the route arrives there, once the walk has begun.
    pub fn end(&self) -> Option<(Cell, Option<Direction>)> {
        self.route.last().copied()
    }

    #[inline]
    pub fn passes(&self, cell: Cell) -> bool {
        self.on_route.contains(cell)
    }

    /// Moves on to a cell that the route does not pass.
    #[inline]
    pub fn advance(
        &mut self,
        cell: Cell,
        direction: Option<Direction>,
        why: PushReason,
        listener: &mut impl Listener<Event>,
    ) {
        self.route.push((cell, direction));
        self.on_route.insert(cell);
        self.cost += self.problem.move_cost(direction, cell);
        let depth = self.route.len() as u32;
        self.stats.count_push(depth);
        listener.on_event(Event::Pushed {
            node: self.evaluator.node(cell, self.cost),
            direction,
            depth,
            why,
        });
    }

    /// Moves back to a cell that the route passes.
    #[inline]
    pub fn retreat(&mut self, to: Cell, why: PopReason, listener: &mut impl Listener<Event>) {
        while let Some((cell, direction)) = self.route.pop_if(|(last, _)| *last != to) {
            self.on_route.remove(cell);
            self.cost -= self.problem.move_cost(direction, cell);
            listener.on_event(Event::Popped { cell, direction, why });
        }
    }

    pub fn path(&self) -> Vec<Cell> {
        self.route.iter().map(|(cell, _)| *cell).collect()
    }
}
