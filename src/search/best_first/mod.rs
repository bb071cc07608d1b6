//! The best-first loop, as a textbook gives it:
//!
//! ```text
//! while the open list has cells:
//!     current = the open cell that comes first; close it
//!     if current is a goal: done
//!     for each edge out of current:
//!         g = g(current) + the edge's cost
//!         if its far end is not closed, and g beats every known way there:
//!             note g and the edge, and queue the far end
//! ```
//!
//! A priority, a [`Queue`] and a rule for [`Successors`] make it A*, Dijkstra's algorithm, greedy
//! search, BFS, jump point search or Theta*. It knows nothing of the board's shape.

mod bidirectional;
mod heap;
mod node_table;
mod queue;
mod side;

pub use bidirectional::Criterion;
pub use bidirectional::one_or_both;
pub use heap::{Heap, Ranked};
pub use node_table::{NodeTable, NodeView, PackedG};
pub use queue::{Entry, Fifo, Queue};
pub use side::SearchSide;

use super::event::{Event, Known, Outcome, Relaxation, Ruling, Stop};
use super::rating::Rating;
use super::tables::Tables;
use super::targets::Targets;
use crate::board::{Cell, Cost, Direction};
use crate::work::Listener;

/// One or more moves in a straight line.
#[derive(Clone, Copy)]
pub struct Edge {
    pub way: Direction,
    pub to: Cell,
    pub cost: Cost,
    /// An earlier cell and its g, if the edge runs from there and not from the one expanded.
    pub shortcut: Option<(Cell, PackedG)>,
}

impl Edge {
    #[inline(always)]
    pub fn new(way: Direction, to: Cell, cost: Cost) -> Self {
        Self { way, to, cost, shortcut: None }
    }
}

pub trait Successors: Sized + 'static {
    /// Calls `relax` with each edge out of `cell`, which was reached at `g`. Unless `all` are
    /// wanted, it may leave out those that `nodes` show to be no improvement.
    fn generate(
        &mut self,
        cell: Cell,
        g: PackedG,
        all: bool,
        nodes: &mut NodeView,
        relax: impl FnMut(&mut NodeView, Edge),
    );

    /// The cell of a path before `cell`, which it entered going `way`, and the cost from there.
    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost);

    /// Gives back any table that it was lent.
    fn recycle(self, _tables: &mut Tables) {}
}

pub struct BestFirst<Q, S> {
    goals: Targets,
    /// The goal at which it has stopped.
    reached: Option<Cell>,
    rating: Rating,
    open: Q,
    pub successors: S,
    /// How many cells are open, now and at most.
    waiting: u32,
    most_waiting: u32,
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
        self.count(current, g, listener);
        if self.goals.contains(current) {
            self.reached = Some(current);
            return Some(Stop::AtGoal.report(listener));
        }
        self.expand(current, g, nodes, listener);
        (self.waiting == 0).then(|| Stop::QueueEmpty(self.rating.side).report(listener))
    }

    #[inline(always)]
    fn count(&mut self, current: Cell, g: PackedG, listener: &mut impl Listener<Event>) {
        self.expanded += 1;
        if listener.hears() {
            listener.on_event(Event::Expanded(self.rating.node(current, g.cost())));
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
        let Self { rating, open, successors, waiting, .. } = self;
        let wants_detail = listener.wants_detail();
        *waiting -= 1;
        successors.generate(
            current,
            g,
            wants_detail,
            nodes,
            #[inline(always)]
            |nodes, Edge { way, to, cost, shortcut }| {
                let (parent, before) = shortcut.unwrap_or((current, g));
                let g = before.plus(cost);
                if wants_detail {
                    let offer = rating.node(to, g.cost());
                    let ruling = ruling(nodes, rating, to, g);
                    let shortcut = shortcut.map(|(from, _)| from);
                    listener.on_event(Event::Relaxed(Relaxation { offer, shortcut, ruling }));
                }
                if nodes.would_improve(to, g) {
                    let is_new = nodes.improve(to, g, way);
                    *waiting += u32::from(is_new);
                    open.push_successor(
                        way,
                        #[inline(always)]
                        || Entry {
                            priority: rating.priority(to, g.cost()),
                            cost: g.cost(),
                            cell: to,
                        },
                    );
                    if listener.hears() {
                        let node = rating.node(to, g.cost());
                        listener.on_event(Event::Queued { node, parent: Some(parent) });
                    }
                }
            },
        );
        self.most_waiting = self.most_waiting.max(self.waiting);
    }
}

/// What comes of offering a cell a way at `g`, for a listener.
fn ruling(nodes: &NodeView, rating: &Rating, cell: Cell, g: PackedG) -> Ruling {
    let known =
        |cost| Known { node: rating.node(cell, cost), is_expanded: nodes.is_expanded(cell) };
    match nodes.cost(cell).map(known) {
        None => Ruling::New,
        Some(before) if nodes.would_improve(cell, g) => Ruling::Cheaper(before),
        Some(before) if before.is_expanded => Ruling::Expanded(before),
        Some(before) => Ruling::NoCheaper(before),
    }
}
