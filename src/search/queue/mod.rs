//! The queues of best-first search.

mod buckets;
mod ring;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

pub use ring::{Leap, Ring};

use super::order::Ties;
use super::records::Borrowed;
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

pub trait Queue: 'static {
    fn push(&mut self, entry: Entry);

    /// Pushes a successor of the cell served last. A queue that can follow `leap` need not work
    /// out `entry`.
    #[inline(always)]
    fn push_onward(&mut self, _leap: Option<Leap>, entry: impl FnOnce() -> Entry) {
        self.push(entry());
    }

    /// Must be called at least once in every [`BURST`] expansions.
    #[inline(always)]
    fn make_room(&mut self) {}

    /// The next cell. Entries whose cells have since been reached a better way are dropped, though
    /// a cell that has been expanded may be left for the caller to pass over.
    fn pop(&mut self, records: &Borrowed) -> Option<Cell>;

    /// Every entry, stale or not, in serving order.
    fn entries(&self) -> Vec<Entry>;
}

#[inline(always)]
fn first_live(records: &Borrowed, mut take: impl FnMut() -> Option<Entry>) -> Option<Cell> {
    loop {
        let Entry { cell, cost, .. } = take()?;
        if records.waits_at(cell, cost) {
            return Some(cell);
        }
    }
}

fn in_order(ranks: Vec<u128>) -> Vec<Entry> {
    BinaryHeap::from(ranks).into_sorted_vec().into_iter().map(Entry::from_rank).collect()
}

/// Serves the least entry, whatever the priorities do.
#[derive(Default)]
pub struct Heap(BinaryHeap<Reverse<u128>>);

impl Heap {
    #[inline]
    fn peek(&self) -> Option<Entry> {
        self.0.peek().map(|rank| Entry::from_rank(rank.0))
    }

    #[inline]
    fn take(&mut self) -> Option<Entry> {
        self.0.pop().map(|rank| Entry::from_rank(rank.0))
    }
}

impl Queue for Heap {
    fn entries(&self) -> Vec<Entry> {
        in_order(self.0.iter().map(|rank| rank.0).collect())
    }

    fn push(&mut self, entry: Entry) {
        self.0.push(Reverse(entry.rank()));
    }

    #[inline]
    fn pop(&mut self, records: &Borrowed) -> Option<Cell> {
        first_live(records, || self.take())
    }
}

/// Serves the lowest priority, and breaks ties by when the entries were queued.
pub struct Arrivals {
    newest_first: bool,
    count: i64,
    /// Priority, turn, cost and cell.
    heap: BinaryHeap<Reverse<(Cost, i64, Cost, Cell)>>,
}

impl Arrivals {
    /// The queue for a rule that goes by arrival.
    pub fn by(ties: Ties) -> Self {
        Self { newest_first: ties == Ties::Newest, count: 0, heap: BinaryHeap::new() }
    }

    fn take(&mut self) -> Option<Entry> {
        self.heap.pop().map(|Reverse((priority, _, cost, cell))| Entry { priority, cost, cell })
    }
}

impl Queue for Arrivals {
    fn push(&mut self, Entry { priority, cost, cell }: Entry) {
        self.count += if self.newest_first { -1 } else { 1 };
        self.heap.push(Reverse((priority, self.count, cost, cell)));
    }

    fn pop(&mut self, records: &Borrowed) -> Option<Cell> {
        first_live(records, || self.take())
    }

    fn entries(&self) -> Vec<Entry> {
        let mut copy = Self { heap: self.heap.clone(), ..*self };
        std::iter::from_fn(|| copy.take()).collect()
    }
}

/// First in, first out.
#[derive(Default)]
pub struct Line(VecDeque<Entry>);

impl Queue for Line {
    fn entries(&self) -> Vec<Entry> {
        self.0.iter().copied().collect()
    }

    #[inline]
    fn push(&mut self, entry: Entry) {
        self.0.push_back(entry);
    }

    #[inline]
    fn pop(&mut self, records: &Borrowed) -> Option<Cell> {
        first_live(records, || self.0.pop_front())
    }
}
