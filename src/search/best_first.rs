//! The best-first loop: expand the queued cell that comes first, and relax the edges out of it.
//! A priority, a queue and a successor rule make it A*, Dijkstra, greedy, BFS or jump point search.

use super::Outcome;
use super::heuristic::Estimate;
use super::queue::{BURST, Entry, Queue};
use super::records::Records;
use super::stepper::{Algorithm, Event, Frontier, Known, Problem, Tally};
use super::successors::Successors;
use crate::board::{Cell, Cost, Direction, End};
use crate::work::Listener;

/// A cell's priority is `cost × g + estimate × h`, and the lowest goes first.
#[derive(Debug, Clone, Copy)]
pub struct Priority {
    pub cost: u64,
    pub estimate: u64,
}

impl Priority {
    #[inline(always)]
    pub fn of(self, g: Cost, h: Cost) -> Cost {
        self.cost * g + self.estimate * h
    }
}

pub struct BestFirst<Q, S> {
    side: End,
    root: Cell,
    target: Cell,
    priority: Priority,
    estimate: Estimate,
    successors: S,
    records: Records,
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
    ) -> Self {
        let (root, target) = problem.ends(side);
        let estimate = problem.estimate(side);
        let mut records = Records::new(problem.grid.layout().len());
        records.improve(root, records.origin(), Direction::Up);
        queue.push(Entry { priority: priority.of(0, estimate.at(root)), cost: 0, cell: root });
        Self {
            side,
            root,
            target,
            priority,
            estimate,
            successors,
            records,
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
        let (side, last, mut records) = (self.side, self.expanded + count, self.records.borrow());
        while self.expanded != last {
            let next = if ALONE { self.queue.pop(&records) } else { self.next.take() };
            let Some(parent) = next else { break };
            // An expanded cell is never reopened.
            let Some(so_far) = records.close(parent) else { continue };
            self.expanded += 1;
            listener.hear(Event::Expanded { side, cell: parent, cost: so_far.cost() });
            if ALONE && parent == self.target {
                return Some(Outcome::Found);
            }
            self.frontier -= 1;
            self.successors.generate(
                parent,
                so_far,
                &mut records,
                #[inline(always)]
                |records, edge| {
                    let (cell, reach) = (edge.to, so_far.then(edge.cost));
                    if records.would_improve(cell, reach) {
                        self.frontier += u32::from(records.improve(cell, reach, edge.way));
                        let cost = reach.cost();
                        let priority = self.priority.of(cost, self.estimate.at(cell));
                        self.queue.push_onward(Entry { priority, cost, cell }, edge.leap);
                        listener.hear(Event::Queued { side, cell, parent, cost });
                    }
                },
            );
            self.largest_frontier = self.largest_frontier.max(self.frontier);
        }
        (self.frontier == 0).then_some(Outcome::NoPath)
    }

    /// Takes the head out of the queue early, for a caller that drives the search by [`Self::head`]
    /// and [`Self::expand_head`].
    #[inline(always)]
    pub fn look_ahead(&mut self) {
        let records = self.records.borrow();
        self.next = std::iter::from_fn(|| self.queue.pop(&records))
            .find(|&cell| !records.is_expanded(cell));
    }

    #[inline(always)]
    pub fn expand_head(&mut self, listener: &mut impl Listener<Event>) {
        self.expand::<false>(1, listener);
        self.look_ahead();
    }

    #[inline(always)]
    pub fn head(&self) -> Option<Entry> {
        let cell = self.next?;
        let cost = self.records.cost(cell)?;
        Some(Entry { priority: self.priority.of(cost, self.estimate.at(cell)), cost, cell })
    }

    pub fn waiting(&self) -> u32 {
        self.frontier
    }

    /// The cost of the best known way from the root to a cell.
    pub fn cost_to(&self, cell: Cell) -> Option<Cost> {
        self.records.cost(cell)
    }
}

impl<Q: Queue, S: Successors> Frontier for BestFirst<Q, S> {
    fn queue(&self) -> Vec<Known> {
        let entries = self.head().into_iter().chain(self.queue.entries());
        let live = entries.filter(|entry| self.records.waits_at(entry.cell, entry.cost));
        live.filter_map(|entry| self.known(entry.cell)).collect()
    }

    fn known(&self, cell: Cell) -> Option<Known> {
        let (cost, is_expanded) = (self.records.cost(cell)?, self.records.is_expanded(cell));
        let way = (cell != self.root).then(|| self.records.way(cell));
        Some(Known { side: self.side, cell, cost, way, is_expanded })
    }

    fn trace(&self, mut cell: Cell) -> Vec<Cell> {
        let mut cells = vec![cell];
        let mut remaining = self.records.cost(cell).unwrap_or_default();
        let mut way = self.records.way(cell);
        while remaining > 0 {
            let (before, cost) = self.successors.step_back(cell, way);
            (cell, remaining) = (before, remaining - cost);
            cells.push(cell);
            // An edge may span many cells. It began at the expanded cell whose cost fits.
            if self.records.cost(cell) == Some(remaining) && self.records.is_expanded(cell) {
                way = self.records.way(cell);
            }
        }
        cells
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

    fn tally(&self) -> Tally {
        Tally {
            expanded: self.expanded.into(),
            largest_frontier: self.largest_frontier,
            ..Tally::default()
        }
    }

    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        side.is_none_or(|side| side == self.side).then_some(self)
    }

    fn describe(&self, listener: &mut dyn Listener<Event>) {
        listener.hear(Event::Queued {
            side: self.side,
            cell: self.root,
            parent: self.root,
            cost: 0,
        });
    }
}
