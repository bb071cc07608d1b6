//! Priority queues for priorities that may fall.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::NodeView;
use super::queue::{Entry, Queue, first_live};
use crate::board::{Cell, Cost};
use crate::search::order::Ties;

/// Serves the least entry.
#[derive(Default, Clone)]
pub struct Ranked(BinaryHeap<Reverse<u128>>);

impl Ranked {
    pub fn push(&mut self, entry: Entry) {
        self.0.push(Reverse(entry.rank()));
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<Entry> {
        self.0.peek().map(|rank| Entry::from_rank(rank.0))
    }

    #[inline]
    pub fn take(&mut self) -> Option<Entry> {
        self.0.pop().map(|rank| Entry::from_rank(rank.0))
    }

    /// Every entry's [rank](Entry::rank), in no order.
    pub fn ranks(&self) -> impl Iterator<Item = u128> {
        self.0.iter().map(|rank| rank.0)
    }
}

/// Serves the lowest priority, under any rule for ties.
#[derive(Clone)]
pub enum Heap {
    ByCost(Ranked),
    ByArrival {
        /// The last entry's turn, and how the next one's differs: -1 puts the newest first.
        turn: i64,
        step: i64,
        /// Priority, turn, cost and cell.
        entries: BinaryHeap<Reverse<(Cost, i64, Cost, Cell)>>,
    },
}

impl Heap {
    pub fn new(ties: Ties) -> Self {
        let by_arrival = |step| Self::ByArrival { turn: 0, step, entries: BinaryHeap::new() };
        match ties {
            Ties::LargerCost => Self::ByCost(Ranked::default()),
            Ties::Oldest => by_arrival(1),
            Ties::Newest => by_arrival(-1),
        }
    }

    fn take(&mut self) -> Option<Entry> {
        match self {
            Self::ByCost(ranked) => ranked.take(),
            Self::ByArrival { entries, .. } => entries
                .pop()
                .map(|Reverse((priority, _, cost, cell))| Entry { priority, cost, cell }),
        }
    }
}

impl Queue for Heap {
    fn push(&mut self, entry: Entry) {
        match self {
            Self::ByCost(ranked) => ranked.push(entry),
            Self::ByArrival { turn, step, entries } => {
                *turn += *step;
                entries.push(Reverse((entry.priority, *turn, entry.cost, entry.cell)));
            }
        }
    }

    fn pop(&mut self, nodes: &NodeView) -> Option<Cell> {
        first_live(nodes, || self.take())
    }

    fn entries(&self) -> Vec<Entry> {
        let mut copy = self.clone();
        std::iter::from_fn(|| copy.take()).collect()
    }
}
