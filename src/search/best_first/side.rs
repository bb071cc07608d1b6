//! The best-first loop with its node table: a whole search from one end, or half of one from both.

use super::node_table::NodeTable;
use super::{BestFirst, Entry, Queue, Successors};
use crate::board::{Cell, Cost, Direction, End};
use crate::search::event::Known;
use crate::search::event::{Event, Node, Outcome};
use crate::search::problem::Problem;
use crate::search::rating::{Priority, Rating};
use crate::search::stepper::Frontier;
use crate::search::stepper::{Algorithm, Stats};
use crate::search::tables::Tables;
use crate::search::targets::Targets;
use crate::work::Listener;

pub struct SearchSide<Q, S> {
    pub search: BestFirst<Q, S>,
    roots: Targets,
    pub nodes: NodeTable,
    /// The head of the queue, if it has been taken out early to be looked at.
    head: Option<Cell>,
}

impl<Q: Queue, S: Successors> SearchSide<Q, S> {
    pub fn new(
        problem: &Problem,
        side: End,
        priority: Priority,
        mut open: Q,
        successors: S,
        tables: &mut Tables,
    ) -> Self {
        let (roots, goals) = problem.ends(side);
        let rating = Rating::new(problem, side, priority);
        let cells = problem.grid.layout().len();
        let spare = tables.take::<NodeTable>().filter(|nodes| nodes.len() >= cells);
        let mut nodes = spare.unwrap_or_else(|| NodeTable::new(cells)).blank();
        for root in roots.iter() {
            nodes.improve(root, nodes.origin(), Direction::Up);
            open.push(Entry { priority: rating.priority(root, 0), cost: 0, cell: root });
        }
        let waiting = 1 + roots.others().len() as u32;
        let search = BestFirst {
            goals,
            reached: None,
            rating,
            open,
            successors,
            waiting,
            most_waiting: waiting,
            expanded: 0,
        };
        Self { search, roots, nodes, head: None }
    }

    /// Takes the head out of the queue early, for a caller that drives the search by [`Self::head`]
    /// and [`Self::expand_head`]. Such a search goes on past its goal.
    #[inline(always)]
    pub fn look_ahead(&mut self) {
        let nodes = self.nodes.view();
        self.head = std::iter::from_fn(|| self.search.open.pop(&nodes))
            .find(|&cell| !nodes.is_expanded(cell));
    }

    #[inline(always)]
    pub fn expand_head(&mut self, listener: &mut impl Listener<Event>) {
        self.search.open.reserve();
        let mut nodes = self.nodes.view();
        if let Some(head) = self.head
            && let Some(g) = nodes.close(head)
        {
            self.search.count(head, g, listener);
            self.search.expand(head, g, &mut nodes, listener);
        }
        self.look_ahead();
    }

    #[inline(always)]
    pub fn head(&self) -> Option<Node> {
        let cell = self.head?;
        Some(self.rating().node(cell, self.nodes.cost(cell)?))
    }

    pub fn waiting(&self) -> u32 {
        self.search.waiting
    }

    #[inline(always)]
    pub fn rating(&self) -> &Rating {
        &self.search.rating
    }

    /// The cost of the best known way from a root to a cell.
    pub fn cost_to(&self, cell: Cell) -> Option<Cost> {
        self.nodes.cost(cell)
    }

    /// Every cell on the best known way to `cell`, from there back to its root.
    pub fn trace(&self, mut cell: Cell) -> Vec<Cell> {
        let mut cells = vec![cell];
        let mut remaining = self.nodes.cost(cell).unwrap_or_default();
        let mut way = self.nodes.way(cell);
        while remaining > 0 {
            let (before, cost) = self.search.successors.step_back(cell, way);
            cell = before;
            remaining -= cost;
            cells.push(cell);
            // An edge may span many cells. The way turns at an expanded cell whose cost fits.
            if self.nodes.cost(cell) == Some(remaining) && self.nodes.is_expanded(cell) {
                way = self.nodes.way(cell);
            }
        }
        cells
    }
}

impl<Q: Queue, S: Successors> Frontier for SearchSide<Q, S> {
    fn side(&self) -> End {
        self.rating().side
    }

    fn queue(&self) -> Vec<Node> {
        let mut entries = self.search.open.entries();
        entries.retain(|entry| self.nodes.waits_at(entry.cell, entry.cost));
        let nodes = entries.into_iter().map(|entry| self.rating().node(entry.cell, entry.cost));
        self.head().into_iter().chain(nodes).collect()
    }

    fn known(&self, cell: Cell) -> Option<Known> {
        let node = self.rating().node(cell, self.nodes.cost(cell)?);
        Some(Known { node, is_expanded: self.nodes.is_expanded(cell) })
    }
}

impl<Q: Queue, S: Successors> Algorithm for SearchSide<Q, S> {
    #[inline(always)]
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        self.search.open.reserve();
        self.search.step(&mut self.nodes.view(), listener)
    }

    fn run(&mut self, steps: u64) -> (u64, Option<Outcome>) {
        let search = &mut self.search;
        let mut nodes = self.nodes.view();
        let mut made = 0;
        while made < steps {
            let burst = (steps - made).min(search.open.reserve().into()) as u32;
            let first = search.expanded;
            while search.expanded != first + burst {
                if let Some(outcome) = search.step(&mut nodes, &mut ()) {
                    return (made + u64::from(search.expanded - first), Some(outcome));
                }
            }
            made += u64::from(burst);
        }
        (made, None)
    }

    fn path(&self) -> Vec<Cell> {
        let mut path = self.search.reached.map(|goal| self.trace(goal)).unwrap_or_default();
        path.reverse();
        path
    }

    fn stats(&self) -> Stats {
        Stats {
            expanded: self.search.expanded.into(),
            largest_frontier: self.search.most_waiting,
            ..Stats::default()
        }
    }

    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        side.is_none_or(|side| side == self.rating().side).then_some(self)
    }

    fn describe(&self, listener: &mut dyn Listener<Event>) {
        for root in self.roots.iter() {
            listener.on_event(Event::Queued { node: self.rating().node(root, 0), parent: None });
        }
    }

    fn recycle(self, tables: &mut Tables) {
        tables.keep(self.nodes);
        self.search.open.recycle(tables);
        self.search.successors.recycle(tables);
    }
}
