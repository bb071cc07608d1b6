//! The queues of best-first search.

mod ring;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

pub use ring::Ring;

use crate::board::{COST_BITS, Cell, Cost};

/// A queued cell. Entries order by lowest priority, then by larger cost so far, then by reading
/// order. Of two cells that tie, the one that cost more is estimated to be nearer the goal, so
/// A* runs straight across open ground instead of filling it. The order is total, which makes
/// every priority queue serve the same cells in the same order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(u128);

impl Entry {
    const COST_MASK: u64 = (1 << COST_BITS) - 1;

    #[inline]
    pub fn new(priority: Cost, cost: Cost, cell: Cell) -> Self {
        let rank = u128::from(priority) << COST_BITS | u128::from(Self::COST_MASK - cost);
        Self(rank << Cell::BITS | u128::from(cell.0))
    }

    #[inline]
    pub fn priority(self) -> Cost {
        (self.0 >> (COST_BITS + Cell::BITS)) as Cost
    }

    #[inline]
    pub fn cost(self) -> Cost {
        !(self.0 >> Cell::BITS) as Cost & Self::COST_MASK
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell(self.0 as u32 & ((1 << Cell::BITS) - 1))
    }
}

pub trait Queue: 'static {
    fn push(&mut self, entry: Entry);

    /// The next entry that `is_live`. An entry that is stale stays so, and may be dropped early.
    fn pop(&mut self, is_live: impl Fn(Entry) -> bool) -> Option<Entry>;
}

/// Serves the least entry, whatever the priorities do.
#[derive(Default)]
pub struct Heap(BinaryHeap<Reverse<Entry>>);

impl Queue for Heap {
    #[inline]
    fn push(&mut self, entry: Entry) {
        self.0.push(Reverse(entry));
    }

    #[inline]
    fn pop(&mut self, is_live: impl Fn(Entry) -> bool) -> Option<Entry> {
        std::iter::from_fn(|| self.0.pop()).map(|entry| entry.0).find(|&entry| is_live(entry))
    }
}

/// First in, first out.
#[derive(Default)]
pub struct Line(VecDeque<Entry>);

impl Queue for Line {
    #[inline]
    fn push(&mut self, entry: Entry) {
        self.0.push_back(entry);
    }

    #[inline]
    fn pop(&mut self, is_live: impl Fn(Entry) -> bool) -> Option<Entry> {
        std::iter::from_fn(|| self.0.pop_front()).find(|&entry| is_live(entry))
    }
}
