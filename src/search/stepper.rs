//! What every search algorithm is: a resumable stepper that reports events to a listener.

use super::event::{Event, Known, Node, Outcome, Round};
use super::field::FlowField;
use super::tables::Tables;
use crate::board::{Cell, End};
use crate::work::{Listener, Snapshot};

/// A search's counters so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stats {
    /// Expansions, or pushes for a solver with a stack.
    pub expanded: u64,
    /// The most cells that waited in the queue, or stood on the stack, at once.
    pub largest_frontier: u32,
    /// Where the two halves of a bidirectional search join.
    pub meeting: Option<Cell>,
    pub round: Option<Round>,
}

impl Stats {
    #[inline]
    pub fn count_push(&mut self, depth: u32) {
        self.expanded += 1;
        self.largest_frontier = self.largest_frontier.max(depth);
    }
}

/// One side of a search with a queue, open to inspection.
pub trait Frontier {
    fn side(&self) -> End;
    /// The waiting cells, in serving order.
    fn queue(&self) -> Vec<Node>;
    fn known(&self, cell: Cell) -> Option<Known>;
}

pub trait Algorithm: Sized + 'static {
    /// Makes one step, and gives the outcome if it was the last. Never called after that.
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome>;

    /// Makes up to `steps` steps with no listener. Returns how many were made, and the outcome if
    /// the search ended.
    fn run(&mut self, steps: u64) -> (u64, Option<Outcome>) {
        for made in 0..steps {
            if let Some(outcome) = self.step(&mut ()) {
                return (made + 1, Some(outcome));
            }
        }
        (steps, None)
    }

    /// Every cell from start to goal, or every corner of an any-angle path. Valid once the outcome
    /// is [`Outcome::Found`].
    fn path(&self) -> Vec<Cell>;

    /// The flow field, if the algorithm computes one.
    fn field(&self) -> Option<FlowField> {
        None
    }

    fn stats(&self) -> Stats;

    /// The side that began at `side`. For `None`, the side whose turn is next.
    fn frontier(&self, _side: Option<End>) -> Option<&dyn Frontier> {
        None
    }

    /// Tells a new listener how things stand at step 0, or at a snapshot.
    fn describe(&self, _listener: &mut dyn Listener<Event>) {}

    /// A copy to resume from. Only an algorithm whose number of steps is not bounded by the board's
    /// size needs one.
    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>> {
        None
    }

    /// Returns the tables that the algorithm borrowed.
    fn recycle(self, _tables: &mut Tables) {}
}

/// An [`Algorithm`] with the listener's type erased. `run` and `watch_step` are both compiled from
/// its one `step`.
pub trait Stepper {
    fn run(&mut self, steps: u64) -> (u64, Option<Outcome>);
    #[cfg(feature = "events")]
    fn watch_step(&mut self, listener: &mut dyn Listener<Event>) -> Option<Outcome>;
    fn path(&self) -> Vec<Cell>;
    fn field(&self) -> Option<FlowField>;
    fn stats(&self) -> Stats;
    #[cfg(feature = "tools")]
    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier>;
    #[cfg(feature = "events")]
    fn describe(&self, listener: &mut dyn Listener<Event>);
    #[cfg(feature = "tools")]
    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>>;
    fn recycle(self: Box<Self>, tables: &mut Tables);
}

struct Erased<A>(A);

pub fn erase(algorithm: impl Algorithm) -> Box<dyn Stepper> {
    Box::new(Erased(algorithm))
}

impl<A: Algorithm> Stepper for Erased<A> {
    fn run(&mut self, steps: u64) -> (u64, Option<Outcome>) {
        self.0.run(steps)
    }

    #[cfg(feature = "events")]
    fn watch_step(&mut self, mut listener: &mut dyn Listener<Event>) -> Option<Outcome> {
        self.0.step(&mut listener)
    }

    fn path(&self) -> Vec<Cell> {
        self.0.path()
    }

    fn field(&self) -> Option<FlowField> {
        self.0.field()
    }

    fn stats(&self) -> Stats {
        self.0.stats()
    }

    #[cfg(feature = "tools")]
    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        self.0.frontier(side)
    }

    #[cfg(feature = "events")]
    fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.0.describe(listener);
    }

    #[cfg(feature = "tools")]
    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>> {
        self.0.snapshot()
    }

    fn recycle(self: Box<Self>, tables: &mut Tables) {
        self.0.recycle(tables);
    }
}
