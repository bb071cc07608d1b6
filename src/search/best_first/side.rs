//! The best-first loop with its node table: a whole search from one end, or half of one from both.

use super::node_table::NodeTable;
use super::{BestFirst, Entry, Queue, Successors};
use crate::board::{Cell, Cost, Direction, End};
use crate::search::evaluator::{Evaluator, Priority};
use crate::search::event::{Event, Known, Node, Outcome};
use crate::search::problem::Problem;
use crate::search::stepper::{Algorithm, Frontier, Stats};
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
        let evaluator = Evaluator::new(problem, side, priority);
        let mut nodes = NodeTable::blank_for(&problem.grid, tables);
        for root in roots.iter() {
            open.push(reach_root(root, &mut nodes, &evaluator));
        }
        let open_count = 1 + roots.others().len() as u32;
        let search = BestFirst {
            goals,
            reached: None,
            evaluator,
            open,
            successors,
            open_count,
            most_open: open_count,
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
            self.search.count_expansion(head, g, listener);
            self.search.expand(head, g, &mut nodes, listener);
        }
        self.look_ahead();
    }

    #[inline(always)]
    pub fn head(&self) -> Option<Node> {
        let cell = self.head?;
        Some(self.evaluator().node(cell, self.nodes.cost(cell)?))
    }

    pub fn open_count(&self) -> u32 {
        self.search.open_count
    }

    /// This side's evaluation function.
    #[inline(always)]
    pub fn evaluator(&self) -> &Evaluator {
        &self.search.evaluator
    }

    /// The cost of the best known path from a root to a cell.
    pub fn cost_to(&self, cell: Cell) -> Option<Cost> {
        self.nodes.cost(cell)
    }

    /// Every cell on the best known path to `cell`, from there back to its root.
    pub fn trace(&self, mut cell: Cell) -> Vec<Cell> {
        let mut cells = vec![cell];
        let mut remaining = self.nodes.cost(cell).unwrap_or_default();
        let mut direction = self.nodes.direction(cell);
        while remaining > 0 {
            let (before, cost) = self.search.successors.step_back(cell, direction);
            cell = before;
            remaining -= cost;
            cells.push(cell);
            // An edge may span many cells. The path turns at an expanded cell whose cost fits.
            if self.nodes.cost(cell) == Some(remaining) && self.nodes.is_expanded(cell) {
                direction = self.nodes.direction(cell);
            }
        }
        cells
    }
}

impl<Q: Queue, S: Successors> Frontier for SearchSide<Q, S> {
    fn side(&self) -> End {
        self.evaluator().side
    }

    fn queue(&self) -> Vec<Node> {
        live_nodes(self.head, self.search.open.entries(), &self.nodes, self.evaluator())
    }

    fn known(&self, cell: Cell) -> Option<Known> {
        known(cell, &self.nodes, self.evaluator())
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
            let expanded_before = search.expanded;
            while search.expanded != expanded_before + burst {
                if let Some(outcome) = search.step(&mut nodes, &mut ()) {
                    return (made + u64::from(search.expanded - expanded_before), Some(outcome));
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
            largest_frontier: self.search.most_open,
            ..Stats::default()
        }
    }

    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        side.is_none_or(|side| side == self.evaluator().side).then_some(self)
    }

    fn describe(&self, listener: &mut dyn Listener<Event>) {
        report_roots(&self.roots, self.evaluator(), listener);
    }

    fn recycle(self, tables: &mut Tables) {
        tables.keep_spare(self.nodes);
        self.search.open.recycle();
        self.search.successors.recycle(tables);
    }
}

// The functions below depend on neither the queue nor the successor rule. They stand outside the
// generic type so that the program holds one copy of each.

/// Records a cell where the search begins, and gives its entry for the queue.
#[inline(never)]
fn reach_root(root: Cell, nodes: &mut NodeTable, evaluator: &Evaluator) -> Entry {
    nodes.improve(root, nodes.root_g(), Direction::Up);
    Entry { priority: evaluator.priority(root, 0), cost: 0, cell: root }
}

/// The nodes of `head` and of the entries that are not stale.
#[inline(never)]
fn live_nodes(
    head: Option<Cell>,
    entries: Vec<Entry>,
    nodes: &NodeTable,
    evaluator: &Evaluator,
) -> Vec<Node> {
    let live = entries.into_iter().filter(|entry| nodes.waits_at(entry.cell, entry.cost));
    let cells = head.into_iter().chain(live.map(|entry| entry.cell));
    cells.filter_map(|cell| Some(known(cell, nodes, evaluator)?.node)).collect()
}

#[inline(never)]
fn known(cell: Cell, nodes: &NodeTable, evaluator: &Evaluator) -> Option<Known> {
    let node = evaluator.node(cell, nodes.cost(cell)?);
    Some(Known { node, is_expanded: nodes.is_expanded(cell) })
}

#[inline(never)]
fn report_roots(roots: &Targets, evaluator: &Evaluator, listener: &mut dyn Listener<Event>) {
    for root in roots.iter() {
        listener.on_event(Event::Queued { node: evaluator.node(root, 0), parent: None });
    }
}
