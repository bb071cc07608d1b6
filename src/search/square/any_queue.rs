//! A queue whose kind is chosen at run time.
//!
//! Each queue type gets its own copy of the search loop, which adds to the download. Searches that
//! would need a copy for several kinds take this one instead, and pay a well-predicted branch for
//! each push and pop.

use super::{BucketQueue, suits_buckets};
use crate::board::{Cell, End};
use crate::search::best_first::{Entry, Fifo, Heap, NodeView, Queue};
use crate::search::evaluator::Priority;
use crate::search::problem::Problem;

pub enum AnyQueue {
    Buckets(BucketQueue),
    Heap(Heap),
    Fifo(Fifo),
}

impl AnyQueue {
    /// The quickest priority queue that suits the search which begins at `side`.
    pub fn quickest(problem: &Problem, side: End, priority: Priority) -> Self {
        if suits_buckets(problem, priority) {
            Self::Buckets(BucketQueue::new(problem, side))
        } else {
            Self::Heap(Heap::new(problem.options.ties))
        }
    }
}

impl Queue for AnyQueue {
    #[inline(always)]
    fn push(&mut self, entry: Entry) {
        match self {
            Self::Buckets(queue) => queue.push(entry),
            Self::Heap(queue) => queue.push(entry),
            Self::Fifo(queue) => queue.push(entry),
        }
    }

    #[inline(always)]
    fn reserve(&mut self) -> u32 {
        match self {
            Self::Buckets(queue) => queue.reserve(),
            Self::Heap(queue) => queue.reserve(),
            Self::Fifo(queue) => queue.reserve(),
        }
    }

    #[inline(always)]
    fn pop(&mut self, nodes: &NodeView) -> Option<Cell> {
        match self {
            Self::Buckets(queue) => queue.pop(nodes),
            Self::Heap(queue) => queue.pop(nodes),
            Self::Fifo(queue) => queue.pop(nodes),
        }
    }

    fn entries(&self) -> Vec<Entry> {
        match self {
            Self::Buckets(queue) => queue.entries(),
            Self::Heap(queue) => queue.entries(),
            Self::Fifo(queue) => queue.entries(),
        }
    }

    fn recycle(self) {
        match self {
            Self::Buckets(queue) => queue.recycle(),
            Self::Heap(queue) => queue.recycle(),
            Self::Fifo(queue) => queue.recycle(),
        }
    }
}
