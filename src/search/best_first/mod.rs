//! The best-first loop, as a textbook gives it:
//!
//! ```text
//! while the open list has cells:
//!     current = the open cell that comes first; close it
//!     if current is a goal: done
//!     for each edge out of current:
//!         g = g(current) + the edge's cost
//!         if its far end is not closed, and g beats every known path there:
//!             note g and the edge, and queue the far end
//! ```
//!
//! A priority, a [`Queue`] and a rule for [`Successors`] make it A*, Dijkstra's algorithm, greedy
//! search, BFS, jump point search or Theta*. The loop knows nothing of the board's shape.

mod bidirectional;
mod heap;
mod node_table;
mod queue;
mod side;

pub use bidirectional::{StoppingRule, bidirectional};
pub use heap::{EntryHeap, Heap};
pub use node_table::{NodeTable, NodeView, PackedG};
pub use queue::{Entry, Fifo, Queue};
pub use side::SearchSide;

use super::evaluator::Evaluator;
use super::event::{Event, Known, Outcome, Relaxation, RelaxationResult, Stop};
use super::tables::Tables;
use super::targets::Targets;
use crate::board::{Cell, Cost, Direction};
use crate::work::Listener;

/// One or more moves in a straight line.
#[derive(Clone, Copy)]
pub struct Edge {
    pub direction: Direction,
    pub to: Cell,
    pub cost: Cost,
    /// An earlier cell and its g, if the edge runs from there and not from the one expanded.
    pub shortcut: Option<(Cell, PackedG)>,
}

impl Edge {
    #[inline(always)]
    pub fn new(direction: Direction, to: Cell, cost: Cost) -> Self {
        Self { direction, to, cost, shortcut: None }
    }
}

pub trait Successors: Sized + 'static {
    /// False for a rule that is never used with a budget, whose loop then needs no test for one.
    const MAY_HAVE_BUDGET: bool = true;

    /// Calls `relax` with each edge out of `cell`, which was reached at `g`. Without `wants_all`,
    /// it may leave out the edges that `nodes` show to be no improvement.
    fn generate(
        &mut self,
        cell: Cell,
        g: PackedG,
        wants_all: bool,
        nodes: &mut NodeView,
        relax: impl FnMut(&mut NodeView, Edge),
    );

    /// The cell before `cell` on a path that entered it going in `direction`, and the cost from
    /// there.
    fn step_back(&self, cell: Cell, direction: Direction) -> (Cell, Cost);

    /// Returns any table that the rule borrowed.
    fn recycle(self, _tables: &mut Tables) {}
}

pub struct BestFirst<Q, S> {
    goals: Targets,
    /// The goal at which the search has stopped.
    reached: Option<Cell>,
    evaluator: Evaluator,
    open: Q,
    pub successors: S,
    /// How many cells are open.
    open_count: u32,
    /// The most cells that have been open at once.
    most_open: u32,
    expanded: u32,
}

impl<Q: Queue, S: Successors> BestFirst<Q, S> {
    /// One turn of the loop.
    #[inline(always)]
    fn step(
        &mut self,
        nodes: &mut NodeView,
        listener: &mut impl Listener<Event>,
    ) -> Option<Outcome> {
        let (current, g) = loop {
            // An expanded cell is never reopened, so any later entry for it is passed over.
            let cell = self.open.pop(nodes)?;
            if let Some(g) = nodes.close(cell) {
                break (cell, g);
            }
        };
        self.count_expansion(current, g, listener);
        if self.goals.contains(current) {
            self.reached = Some(current);
            return Some(Stop::AtGoal.report(listener));
        }
        self.expand(current, g, nodes, listener);
        (self.open_count == 0).then(|| Stop::QueueEmpty(self.evaluator.side).report(listener))
    }

    #[inline(always)]
    fn count_expansion(&mut self, current: Cell, g: PackedG, listener: &mut impl Listener<Event>) {
        self.expanded += 1;
        if listener.hears() {
            listener.on_event(Event::Expanded(self.evaluator.node(current, g.cost())));
        }
    }

    /// Relaxes every edge out of a cell that has just been closed.
    #[inline(always)]
    fn expand(
        &mut self,
        current: Cell,
        g: PackedG,
        nodes: &mut NodeView,
        listener: &mut impl Listener<Event>,
    ) {
        let Self { evaluator, open, successors, open_count, .. } = self;
        let wants_detail = listener.wants_detail();
        *open_count -= 1;
        successors.generate(
            current,
            g,
            wants_detail,
            nodes,
            #[inline(always)]
            |nodes, Edge { direction, to, cost, shortcut }| {
                let (parent, parent_g) = shortcut.unwrap_or((current, g));
                let g = parent_g.plus(cost);
                if wants_detail {
                    let shortcut = shortcut.map(|(from, _)| from);
                    let relaxation = relaxation(nodes, evaluator, to, g, shortcut);
                    listener.on_event(Event::Relaxed(relaxation));
                }
                if nodes.would_improve(to, g)
                    && (!S::MAY_HAVE_BUDGET || evaluator.affords(to, g.cost()))
                {
                    let is_new = nodes.improve(to, g, direction);
                    *open_count += u32::from(is_new);
                    open.push_successor(
                        direction,
                        #[inline(always)]
                        || Entry {
                            priority: evaluator.priority(to, g.cost()),
                            cost: g.cost(),
                            cell: to,
                        },
                    );
                    if listener.hears() {
                        let node = evaluator.node(to, g.cost());
                        listener.on_event(Event::Queued { node, parent: Some(parent) });
                    }
                }
            },
        );
        self.most_open = self.most_open.max(self.open_count);
    }
}

/// What comes of offering a cell a path at `g`, for a listener. All copies of the loop share it.
#[inline(never)]
fn relaxation(
    nodes: &NodeView,
    evaluator: &Evaluator,
    cell: Cell,
    g: PackedG,
    shortcut: Option<Cell>,
) -> Relaxation {
    let known =
        |cost| Known { node: evaluator.node(cell, cost), is_expanded: nodes.is_expanded(cell) };
    let ruling = match nodes.cost(cell).map(known) {
        None if evaluator.affords(cell, g.cost()) => RelaxationResult::New,
        None => RelaxationResult::OverBudget,
        Some(before) if nodes.would_improve(cell, g) => RelaxationResult::Cheaper(before),
        Some(before) if before.is_expanded => RelaxationResult::Expanded(before),
        Some(before) => RelaxationResult::NoCheaper(before),
    };
    Relaxation { offer: evaluator.node(cell, g.cost()), shortcut, result: ruling }
}
