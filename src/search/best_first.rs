//! The best-first loop: expand the queued cell that comes first, and relax the edges out of it.
//! A priority, a queue and a successor rule make it A*, Dijkstra, greedy, BFS or jump point search.

use super::Outcome;
use super::heuristic::Estimate;
use super::order::Order;
use super::queue::{Entry, Queue};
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
    order: Order,
    successors: S,
    records: Records,
    queue: Q,
    /// The head of the queue, taken out early so that a search ends with its last expansion.
    next: Option<Entry>,
    frontier: u32,
    tally: Tally,
}

impl<Q: Queue, S: Successors> BestFirst<Q, S> {
    pub fn new(problem: &Problem, side: End, priority: Priority, queue: Q, successors: S) -> Self {
        let (root, target) = problem.ends(side);
        let estimate = problem.estimate(side);
        let mut records = Records::new(problem.grid.layout().len());
        records.improve(root, 0, Direction::Up);
        Self {
            side,
            root,
            target,
            priority,
            estimate,
            order: problem.settings.order,
            successors,
            records,
            queue,
            next: Some(Entry { priority: priority.of(0, estimate.at(root)), cost: 0, cell: root }),
            frontier: 1,
            tally: Tally { largest_frontier: 1, ..Tally::default() },
        }
    }

    /// Takes a cell off the frontier for good: an expanded cell is never reopened.
    #[inline(always)]
    fn close(&mut self, Entry { cell, cost, .. }: Entry, listener: &mut impl Listener<Event>) {
        self.records.mark_expanded(cell);
        self.frontier -= 1;
        self.tally.expanded += 1;
        listener.hear(Event::Expanded { side: self.side, cell, cost });
    }

    /// Expands the head of the queue.
    #[inline(always)]
    pub fn expand(&mut self, head: Entry, listener: &mut impl Listener<Event>) {
        let parent = head.cell;
        self.close(head, listener);
        let mut ways = self.successors.ways(parent, head.cost, &self.records);
        while let Some(way) = self.order.take_first(&mut ways) {
            let Some(edge) = self.successors.edge(parent, way) else { continue };
            let (cell, cost) = (edge.to, head.cost + edge.cost);
            if self.records.would_improve(cell, cost) {
                self.frontier += u32::from(self.records.improve(cell, cost, way));
                let priority =
                    Q::PRIORITY.unwrap_or(self.priority).of(cost, self.estimate.at(cell));
                self.queue.push(Entry { priority, cost, cell });
                listener.hear(Event::Queued { side: self.side, cell, parent, cost });
            }
        }
        self.tally.largest_frontier = self.tally.largest_frontier.max(self.frontier);
        self.next = self.queue.pop(|entry| self.records.waits_at(entry.cell, entry.cost));
    }

    /// The entry that will be expanded next.
    pub fn head(&self) -> Option<Entry> {
        self.next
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
        let entries = self.next.into_iter().chain(self.queue.entries());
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
            if self.records.is_expanded(cell) && self.records.cost(cell) == Some(remaining) {
                way = self.records.way(cell);
            }
        }
        cells
    }
}

impl<Q: Queue, S: Successors> Algorithm for BestFirst<Q, S> {
    #[inline(always)]
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let head = self.next?;
        if head.cell == self.target {
            self.close(head, listener);
            return Some(Outcome::Found);
        }
        self.expand(head, listener);
        self.next.is_none().then_some(Outcome::NoPath)
    }

    fn path(&self) -> Vec<Cell> {
        let mut path = self.trace(self.target);
        path.reverse();
        path
    }

    fn tally(&self) -> Tally {
        self.tally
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
