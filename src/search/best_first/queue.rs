//! The open list of a best-first search.

use std::collections::VecDeque;

use super::NodeView;
use crate::board::{COST_BITS, COST_MASK, Cell, Cost, Direction};

/// A queued cell. Entries order by lowest priority, then by larger cost so far, then by reading
/// order. Of two cells that tie, the one that cost more is estimated to be nearer the goal, so
/// A* runs straight across open ground instead of filling it. The order is total, which makes
/// every priority queue serve the same cells in the same order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub priority: Cost,
    pub cost: Cost,
    pub cell: Cell,
}

impl Entry {
    /// The entry as one number, which sorts as entries do.
    #[inline]
    pub fn rank(self) -> u128 {
        let rank = u128::from(self.priority) << COST_BITS | u128::from(COST_MASK - self.cost);
        rank << Cell::BITS | u128::from(self.cell.0)
    }

    #[inline]
    pub fn from_rank(rank: u128) -> Self {
        Self {
            priority: (rank >> (COST_BITS + Cell::BITS)) as Cost,
            cost: !(rank >> Cell::BITS) as Cost & COST_MASK,
            cell: Cell::from_low_bits(rank as u32),
        }
    }
}

pub trait Queue: Sized + 'static {
    fn push(&mut self, entry: Entry);

    /// Pushes a cell that lies in `direction` from the cell popped last. A queue may know its entry
    /// from that alone.
    #[inline(always)]
    fn push_successor(&mut self, _way: Direction, entry: impl FnOnce() -> Entry) {
        self.push(entry());
    }

    /// Makes room for the successors of some expansions, and says how many.
    #[inline(always)]
    fn reserve(&mut self) -> u32 {
        1 << 20
    }

    /// The next cell. Entries whose cells have since been reached by a better path are dropped,
    /// though a cell that has been expanded may be left for the caller to pass over.
    fn pop(&mut self, nodes: &NodeView) -> Option<Cell>;

    /// Every entry, stale or not, in serving order.
    fn entries(&self) -> Vec<Entry>;

    /// Keeps the queue's memory for another search.
    fn recycle(self) {}
}

#[inline(always)]
pub(super) fn first_live(
    nodes: &NodeView,
    mut take: impl FnMut() -> Option<Entry>,
) -> Option<Cell> {
    loop {
        let Entry { cell, cost, .. } = take()?;
        if nodes.waits_at(cell, cost) {
            return Some(cell);
        }
    }
}

/// First in, first out.
#[derive(Default)]
pub struct Fifo(VecDeque<Entry>);

impl Queue for Fifo {
    fn entries(&self) -> Vec<Entry> {
        self.0.iter().copied().collect()
    }

    #[inline]
    fn push(&mut self, entry: Entry) {
        self.0.push_back(entry);
    }

    #[inline(always)]
    fn pop(&mut self, nodes: &NodeView) -> Option<Cell> {
        first_live(nodes, || self.0.pop_front())
    }
}
