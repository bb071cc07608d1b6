//! The best-first loop: expand the queued cell that comes first, and relax the edges out of it.
//! A priority, a queue and a successor rule make it A*, Dijkstra, greedy, BFS or jump point search.

use std::ops::DerefMut;

use super::event::{Event, Known, Node, Relaxation, Ruling, Stop};
use super::queue::{BURST, Entry, Queue};
use super::rating::{Priority, Rating};
use super::records::NodeTable;
use super::stepper::{Algorithm, Frontier, Problem, Stats};
use super::successors::Successors;
use super::{Outcome, Searcher};
use crate::board::{Cell, Cost, Direction, End};
use crate::work::Listener;

pub struct BestFirst<Q, S> {
    root: Cell,
    target: Cell,
    rating: Rating,
    pub successors: S,
    nodes: NodeTable,
    queue: Q,
    /// The head of the queue, if it has been taken out early to be looked at.
    next: Option<Cell>,
    frontier: u32,
    largest_frontier: u32,
    expanded: u32,
}

impl<Q: Queue, S: Successors> BestFirst<Q, S> {
    pub fn new(
        problem: &Problem,
        side: End,
        priority: Priority,
        mut queue: Q,
        successors: S,
        searcher: &mut Searcher,
    ) -> Self {
        let (root, target) = problem.ends(side);
        let rating = Rating::new(problem, side, priority);
        let mut nodes = searcher.blank_records(problem);
        nodes.improve(root, nodes.origin(), Direction::Up);
        queue.push(Entry { priority: rating.priority(root, 0), cost: 0, cell: root });
        Self {
            root,
            target,
            rating,
            successors,
            nodes,
            queue,
            next: None,
            frontier: 1,
            largest_frontier: 1,
            expanded: 0,
        }
    }

    /// Makes up to `count` expansions, no more than [`BURST`]. `ALONE` is false for a search that
    /// is driven by [`Self::expand_head`], which goes on past its target.
    #[inline(always)]
    fn expand<const ALONE: bool>(
        &mut self,
        count: u32,
        listener: &mut impl Listener<Event>,
    ) -> Option<Outcome> {
        self.queue.make_room();
        let (last, mut nodes) = (self.expanded + count, self.nodes.borrow());
        let wants_detail = listener.wants_detail();
        while self.expanded != last {
            let next = if ALONE { self.queue.pop(&nodes) } else { self.next.take() };
            let Some(parent) = next else { break };
            // An expanded cell is never reopened.
            let Some(so_far) = nodes.close(parent) else { continue };
            self.expanded += 1;
            listener.on_event(Event::Expanded(self.rating.node(parent, so_far.cost())));
            if ALONE && parent == self.target {
                return Some(Stop::AtGoal.report(listener));
            }
            self.frontier -= 1;
            self.successors.generate(
                parent,
                so_far,
                wants_detail,
                &mut nodes,
                #[inline(always)]
                |nodes, edge| {
                    let (cell, g) = (edge.to, so_far.then(edge.cost));
                    let (cost, is_better) = (g.cost(), nodes.would_improve(cell, g));
                    if wants_detail {
                        let before = known(nodes, &self.rating, cell);
                        listener.on_event(relaxed(self.rating.node(cell, cost), before, is_better));
                    }
                    if is_better {
                        self.frontier += u32::from(nodes.improve(cell, g, edge.way));
                        let priority = self.rating.priority(cell, cost);
                        self.queue.push_onward(Entry { priority, cost, cell }, edge.leap);
                        let node = self.rating.node(cell, cost);
                        listener.on_event(Event::Queued { node, parent: Some(parent) });
                    }
                },
            );
            self.largest_frontier = self.largest_frontier.max(self.frontier);
        }
        (ALONE && self.frontier == 0).then(|| Stop::QueueEmpty(self.rating.side).report(listener))
    }

    /// Takes the head out of the queue early, for a caller that drives the search by [`Self::head`]
    /// and [`Self::expand_head`].
    #[inline(always)]
    pub fn look_ahead(&mut self) {
        let nodes = self.nodes.borrow();
        self.next =
            std::iter::from_fn(|| self.queue.pop(&nodes)).find(|&cell| !nodes.is_expanded(cell));
    }

    #[inline(always)]
    pub fn expand_head(&mut self, listener: &mut impl Listener<Event>) {
        self.expand::<false>(1, listener);
        self.look_ahead();
    }

    #[inline(always)]
    pub fn head(&self) -> Option<Node> {
        let cell = self.next?;
        Some(self.rating.node(cell, self.nodes.cost(cell)?))
    }

    pub fn waiting(&self) -> u32 {
        self.frontier
    }

    /// The cost of the best known way from the root to a cell.
    pub fn cost_to(&self, cell: Cell) -> Option<Cost> {
        self.nodes.cost(cell)
    }

    /// Every cell on the best known way to `cell`, from there back to the root.
    pub fn trace(&self, mut cell: Cell) -> Vec<Cell> {
        let mut cells = vec![cell];
        let mut remaining = self.nodes.cost(cell).unwrap_or_default();
        let mut way = self.nodes.way(cell);
        while remaining > 0 {
            let (before, cost) = self.successors.step_back(cell, way);
            (cell, remaining) = (before, remaining - cost);
            cells.push(cell);
            // An edge may span many cells. The way turns at an expanded cell whose cost fits.
            if self.nodes.cost(cell) == Some(remaining) && self.nodes.is_expanded(cell) {
                way = self.nodes.way(cell);
            }
        }
        cells
    }
}

fn relaxed(offer: Node, before: Option<Known>, is_better: bool) -> Event {
    let ruling = match before {
        None => Ruling::New,
        Some(before) if is_better => Ruling::Cheaper(before),
        Some(before) if before.is_expanded => Ruling::Expanded(before),
        Some(before) => Ruling::NoCheaper(before),
    };
    Event::Relaxed(Relaxation { offer, ruling })
}

fn known(
    nodes: &NodeTable<impl DerefMut<Target = [u64]>>,
    rating: &Rating,
    cell: Cell,
) -> Option<Known> {
    let node = rating.node(cell, nodes.cost(cell)?);
    Some(Known { node, is_expanded: nodes.is_expanded(cell) })
}

impl<Q: Queue, S: Successors> Frontier for BestFirst<Q, S> {
    fn side(&self) -> End {
        self.rating.side
    }

    fn queue(&self) -> Vec<Node> {
        let mut entries = self.queue.entries();
        entries.retain(|entry| self.nodes.waits_at(entry.cell, entry.cost));
        let nodes = entries.into_iter().map(|entry| self.rating.node(entry.cell, entry.cost));
        self.head().into_iter().chain(nodes).collect()
    }

    fn known(&self, cell: Cell) -> Option<Known> {
        known(&self.nodes, &self.rating, cell)
    }
}

impl<Q: Queue, S: Successors> Algorithm for BestFirst<Q, S> {
    #[inline(always)]
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        self.expand::<true>(1, listener)
    }

    fn run(&mut self, steps: u64) -> (u64, Option<Outcome>) {
        let (first, mut made) = (self.expanded, 0);
        while made < steps {
            let outcome = self.expand::<true>((steps - made).min(BURST.into()) as u32, &mut ());
            made = (self.expanded - first).into();
            if outcome.is_some() {
                return (made, outcome);
            }
        }
        (made, None)
    }

    fn path(&self) -> Vec<Cell> {
        let mut path = self.trace(self.target);
        path.reverse();
        path
    }

    fn stats(&self) -> Stats {
        Stats {
            expanded: self.expanded.into(),
            largest_frontier: self.largest_frontier,
            ..Stats::default()
        }
    }

    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        side.is_none_or(|side| side == self.rating.side).then_some(self)
    }

    fn describe(&self, listener: &mut dyn Listener<Event>) {
        listener.on_event(Event::Queued { node: self.rating.node(self.root, 0), parent: None });
    }

    fn recycle(self, searcher: &mut Searcher) {
        searcher.nodes.push(self.nodes);
        self.queue.recycle(searcher);
    }
}
