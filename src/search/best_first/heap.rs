//! Priority queues for priorities that may fall.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::NodeView;
use super::queue::{Entry, Queue, first_live};
use crate::board::{Cell, Cost};
use crate::search::order::Ties;

/// A binary heap that serves the least [`Entry`].
#[derive(Default, Clone)]
pub struct EntryHeap(BinaryHeap<Reverse<u128>>);

impl EntryHeap {
    pub fn push(&mut self, entry: Entry) {
        self.0.push(Reverse(entry.rank()));
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<Entry> {
        self.0.peek().map(|rank| Entry::from_rank(rank.0))
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Entry> {
        self.0.pop().map(|rank| Entry::from_rank(rank.0))
    }
}

/// Serves the lowest priority, under any rule for ties.
#[derive(Clone)]
pub enum Heap {
    ByCost(EntryHeap),
    ByArrival {
        /// The sequence number of the entry pushed last.
        sequence: i64,
        /// What each push adds to the sequence number: -1 puts the newest first.
        increment: i64,
        /// Each entry's priority, sequence number, cost and cell.
        entries: BinaryHeap<Reverse<(Cost, i64, Cost, Cell)>>,
    },
}

impl Heap {
    pub fn new(ties: Ties) -> Self {
        let by_arrival =
            |increment| Self::ByArrival { sequence: 0, increment, entries: BinaryHeap::new() };
        match ties {
            Ties::LargerCost => Self::ByCost(EntryHeap::default()),
            Ties::Oldest => by_arrival(1),
            Ties::Newest => by_arrival(-1),
        }
    }

    fn pop_entry(&mut self) -> Option<Entry> {
        match self {
            Self::ByCost(heap) => heap.pop(),
            Self::ByArrival { entries, .. } => entries
                .pop()
                .map(|Reverse((priority, _, cost, cell))| Entry { priority, cost, cell }),
        }
    }
}

impl Queue for Heap {
    fn push(&mut self, entry: Entry) {
        match self {
            Self::ByCost(heap) => heap.push(entry),
            Self::ByArrival { sequence, increment, entries } => {
                *sequence += *increment;
                entries.push(Reverse((entry.priority, *sequence, entry.cost, entry.cell)));
            }
        }
    }

    /// Inlined so that `nodes` can stay in registers in a loop that may use a heap.
    #[inline(always)]
    fn pop(&mut self, nodes: &NodeView) -> Option<Cell> {
        first_live(nodes, || self.pop_entry())
    }

    fn entries(&self) -> Vec<Entry> {
        let mut copy = self.clone();
        std::iter::from_fn(|| copy.pop_entry()).collect()
    }
}
