//! What every search algorithm is: a resumable stepper that reports events to a listener.

use std::sync::Arc;

use super::heuristic::Estimate;
use super::{Outcome, Settings};
use crate::board::{Board, Cell, Cost, Direction, End, Grid};
use crate::work::{Listener, Snapshot};

/// What an algorithm is asked to do.
#[derive(Clone)]
pub struct Problem {
    pub grid: Arc<Grid>,
    pub start: Cell,
    pub goal: Cell,
    /// Already made [effective](Settings::effective).
    pub settings: Settings,
}

impl Problem {
    pub fn new(board: &Board, settings: &Settings) -> Self {
        Self {
            grid: board.grid.clone(),
            start: board.end_cell(End::Start),
            goal: board.end_cell(End::Goal),
            settings: settings.effective(),
        }
    }

    /// Where the search that begins at `side` starts, and where it is heading.
    pub fn ends(&self, side: End) -> (Cell, Cell) {
        match side {
            End::Start => (self.start, self.goal),
            End::Goal => (self.goal, self.start),
        }
    }

    pub fn estimate(&self, side: End) -> Estimate {
        Estimate::new(self.settings.heuristic, self.grid.layout(), self.ends(side).1)
    }
}

/// `side` is the end from which that half of the search began.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// A cell joined the queue, or a cheaper way to a queued cell was found.
    Queued { side: End, cell: Cell, parent: Cell, cost: Cost },
    /// A cell left the queue for good.
    Expanded { side: End, cell: Cell, cost: Cost },
    /// A cell went on the stack, which is now `depth` high, by a move in `way`.
    Pushed { cell: Cell, way: Option<Direction>, depth: u32 },
    /// The cell that came by a move in `way` left the stack.
    Popped { cell: Cell, way: Option<Direction> },
    /// The top of the stack means to push this cell later, at `depth`.
    Held { cell: Cell, depth: u32 },
    /// A walker tried a passage out of this cell, found its far end chalked, and came back.
    TurnedBack { cell: Cell, way: Direction },
    /// A dead end was filled.
    Filled { cell: Cell },
    /// A round of iterative deepening began.
    Round(Round),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Round {
    /// From 1.
    pub number: u32,
    pub threshold: Cost,
}

/// The counts of a search so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    /// Expansions, or pushes for a solver with a stack.
    pub expanded: u64,
    /// The most cells that waited in the queue, or stood on the stack, at once.
    pub largest_frontier: u32,
    /// Where the two halves of a bidirectional search join.
    pub meeting: Option<Cell>,
    pub round: Option<Round>,
}

impl Tally {
    #[inline]
    pub fn count_push(&mut self, depth: u32) {
        self.expanded += 1;
        self.largest_frontier = self.largest_frontier.max(depth);
    }
}

impl Event {
    /// The cell that a step works on, if this is the event that says.
    pub fn subject(self) -> Option<Cell> {
        match self {
            Self::Expanded { cell, .. }
            | Self::Pushed { cell, .. }
            | Self::Popped { cell, .. }
            | Self::TurnedBack { cell, .. }
            | Self::Filled { cell } => Some(cell),
            Self::Queued { .. } | Self::Held { .. } | Self::Round(_) => None,
        }
    }

    /// Whether this counts in [`Tally::expanded`].
    pub fn is_expansion(self) -> bool {
        matches!(self, Self::Expanded { .. } | Self::Pushed { .. } | Self::Filled { .. })
    }
}

/// What one side of a search knows of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Known {
    pub side: End,
    pub cell: Cell,
    pub cost: Cost,
    /// The direction in which the best known way arrives.
    pub way: Option<Direction>,
    pub is_expanded: bool,
}

/// One side of a search with a queue, open to inspection.
pub trait Frontier {
    /// The waiting cells, in serving order.
    fn queue(&self) -> Vec<Known>;
    fn known(&self, cell: Cell) -> Option<Known>;
    /// Every cell on the best known way to `cell`, from there back to the side's root.
    fn trace(&self, cell: Cell) -> Vec<Cell>;
}

pub trait Algorithm: 'static {
    /// Makes one step, and gives the outcome if it was the last. Never called after that.
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome>;

    /// Makes up to `steps` steps unheard. Returns how many, and the outcome if it came.
    fn run(&mut self, steps: u64) -> (u64, Option<Outcome>) {
        for made in 0..steps {
            if let Some(outcome) = self.step(&mut ()) {
                return (made + 1, Some(outcome));
            }
        }
        (steps, None)
    }

    /// Every cell from start to goal, once the outcome is [`Outcome::Found`]. An algorithm with a
    /// stack gives its stack at any time.
    fn path(&self) -> Vec<Cell>;

    fn tally(&self) -> Tally;

    /// The side that began at `side`, or without one, the side whose turn is next.
    fn frontier(&self, _side: Option<End>) -> Option<&dyn Frontier> {
        None
    }

    /// Tells a new listener how things stand at step 0, or at a snapshot.
    fn describe(&self, _listener: &mut dyn Listener<Event>) {}

    /// Only an algorithm whose steps the board's size does not bound needs snapshots.
    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>> {
        None
    }
}

/// An [`Algorithm`] with the listener's type erased. Both ways of running share its one loop.
pub trait Stepper {
    fn run(&mut self, steps: u64) -> (u64, Option<Outcome>);
    fn watch_step(&mut self, listener: &mut dyn Listener<Event>) -> Option<Outcome>;
    fn path(&self) -> Vec<Cell>;
    fn tally(&self) -> Tally;
    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier>;
    fn describe(&self, listener: &mut dyn Listener<Event>);
    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>>;
}

struct Erased<A>(A);

pub fn erase(algorithm: impl Algorithm) -> Box<dyn Stepper> {
    Box::new(Erased(algorithm))
}

impl<A: Algorithm> Stepper for Erased<A> {
    fn run(&mut self, steps: u64) -> (u64, Option<Outcome>) {
        self.0.run(steps)
    }

    fn watch_step(&mut self, mut listener: &mut dyn Listener<Event>) -> Option<Outcome> {
        self.0.step(&mut listener)
    }

    fn path(&self) -> Vec<Cell> {
        self.0.path()
    }

    fn tally(&self) -> Tally {
        self.0.tally()
    }

    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        self.0.frontier(side)
    }

    fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.0.describe(listener);
    }

    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>> {
        self.0.snapshot()
    }
}
