//! The queues of best-first search.

mod buckets;
mod heap;
mod ring;

use std::collections::{BinaryHeap, VecDeque};

pub use heap::Heap;
pub use ring::{BucketQueue, KeyDelta};

use super::Searcher;
use super::records::NodeView;
use crate::board::{COST_BITS, Cell, Cost};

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
    const COST_MASK: u64 = (1 << COST_BITS) - 1;

    /// The entry as one number, which sorts as entries do.
    #[inline]
    pub fn rank(self) -> u128 {
        let rank = u128::from(self.priority) << COST_BITS | u128::from(Self::COST_MASK - self.cost);
        rank << Cell::BITS | u128::from(self.cell.0)
    }

    #[inline]
    fn from_rank(rank: u128) -> Self {
        Self {
            priority: (rank >> (COST_BITS + Cell::BITS)) as Cost,
            cost: !(rank >> Cell::BITS) as Cost & Self::COST_MASK,
            cell: Cell::from_low_bits(rank as u32),
        }
    }
}

/// An expansion queues eight cells at most.
pub const BURST: u32 = buckets::RESERVE as u32 / 8;

pub trait Queue: Sized + 'static {
    fn push(&mut self, entry: Entry);

    /// Pushes a successor of the cell served last. Where a queue follows the leap instead, working
    /// out the entry compiles away.
    #[inline(always)]
    fn push_onward(&mut self, entry: Entry, _leap: Option<KeyDelta>) {
        self.push(entry);
    }

    /// Must be called at least once in every [`BURST`] expansions.
    #[inline(always)]
    fn make_room(&mut self) {}

    /// The next cell. Entries whose cells have since been reached a better way are dropped, though
    /// a cell that has been expanded may be left for the caller to pass over.
    fn pop(&mut self, nodes: &NodeView) -> Option<Cell>;

    /// Every entry, stale or not, in serving order.
    fn entries(&self) -> Vec<Entry>;

    /// Gives back any table that it was lent.
    fn recycle(self, _searcher: &mut Searcher) {}
}

#[inline(always)]
fn first_live(nodes: &NodeView, mut take: impl FnMut() -> Option<Entry>) -> Option<Cell> {
    loop {
        let Entry { cell, cost, .. } = take()?;
        if nodes.waits_at(cell, cost) {
            return Some(cell);
        }
    }
}

fn in_order(ranks: Vec<u128>) -> Vec<Entry> {
    BinaryHeap::from(ranks).into_sorted_vec().into_iter().map(Entry::from_rank).collect()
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

    #[inline]
    fn pop(&mut self, nodes: &NodeView) -> Option<Cell> {
        first_live(nodes, || self.0.pop_front())
    }
}
