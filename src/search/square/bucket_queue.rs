//! A priority queue for priorities of the form g + h that never fall.
//!
//! The queue is a ring of narrow buckets. An entry is dropped unsorted into the bucket of its
//! priority, and a bucket is sorted only when its turn comes, so the order is as exact as a heap's
//! at a fraction of the comparisons. Entries too far ahead for the ring, or too many, wait in a
//! heap.

use super::buckets::{BUCKETS, Buckets, NODES, RESERVE};
use crate::board::{Cell, Cost, End, Size};
use crate::search::best_first::{Entry, EntryHeap, NodeView, Queue};
use crate::search::problem::Problem;

/// A bucket spans 2 to this power of priority, about a thousandth of a move. So the ring reaches
/// about 18 moves ahead.
const SPAN_BITS: u32 = 9;

/// No estimate that ignores walls needs more bits than this.
pub const ESTIMATE_BITS: u32 = 32;

/// An entry's sort key within its bucket, in one word: the rest of its priority, its estimate, and
/// its cell. At equal g + h the smaller h is the larger g, so this is the order of [`Entry`].
type PackedEntry = u64;

#[inline(always)]
fn key(Entry { priority, cost, cell }: Entry) -> PackedEntry {
    (priority << ESTIMATE_BITS | (priority - cost)) << Cell::BITS | u64::from(cell.0)
}

#[inline(always)]
fn cell(key: PackedEntry) -> Cell {
    Cell::from_low_bits(key as u32)
}

#[inline(always)]
fn priority_within_bucket(key: PackedEntry) -> u32 {
    (key >> (ESTIMATE_BITS + Cell::BITS)) as u32
}

fn entry(bucket: u64, key: PackedEntry) -> Entry {
    let priority = bucket << SPAN_BITS | Cost::from(priority_within_bucket(key));
    Entry { priority, cost: priority - Cost::from((key >> Cell::BITS) as u32), cell: cell(key) }
}

/// What one move adds to a key, and to a priority. The rise in priority must be zero, or more than
/// a bucket and less than the ring.
#[derive(Debug, Clone, Copy, Default)]
pub struct KeyDelta {
    key: PackedEntry,
    rise: u32,
}

impl KeyDelta {
    /// The delta of a move of this cost, with these estimates before and after it, and this change
    /// of index.
    pub fn new(cost: Cost, [before, after]: [Cost; 2], offset: i32) -> Self {
        let change = after.wrapping_sub(before);
        let rise = change.wrapping_add(cost);
        let key = ((rise << ESTIMATE_BITS).wrapping_add(change) << Cell::BITS)
            .wrapping_add_signed(offset.into());
        Self { key, rise: rise as u32 }
    }
}

/// The most that deltas can lengthen the current bucket. A delta that keeps f lowers h, so no chain
/// of such deltas is longer than the board's two sides, and each cell of it leaves one other
/// waiting at most.
const HEADROOM: usize = 2 * Size::LONGEST_SIDE as usize;

/// A queue's current bucket, and its ring.
type Memory = (Vec<PackedEntry>, Box<Buckets>);

thread_local! {
    /// The memory of queues that are done with. It is 1.2 MB whatever the board, so all of a thread's
    /// searchers share it.
    static SPARES: std::cell::Cell<Vec<Memory>> = const { std::cell::Cell::new(Vec::new()) };
}

pub struct BucketQueue {
    /// The number of the bucket being served, counted from priority 0.
    serving: u64,
    /// The key served last.
    served: PackedEntry,
    /// The low bits of the priority served last.
    priority: u32,
    /// The current bucket's keys, least last, and then room for more. A delta never allocates,
    /// which keeps calls out of the search loop.
    current: Vec<PackedEntry>,
    count: usize,
    buckets: Box<Buckets>,
    /// The entries that are too far ahead for the ring, or did not fit in its pool.
    overflow: EntryHeap,
}

impl BucketQueue {
    /// An empty queue for the search that begins at `side`.
    pub fn new(problem: &Problem, side: End) -> Self {
        let estimate = problem.estimate(side);
        let (roots, _) = problem.ends(side);
        Self::starting_at(roots.iter().map(|root| estimate.at(root)).min().unwrap_or(0))
    }

    /// An empty queue, for priorities from `first` on.
    pub fn starting_at(first: Cost) -> Self {
        let mut spares = SPARES.take();
        let spare = spares.pop();
        SPARES.set(spares);
        let (current, mut buckets) =
            spare.unwrap_or_else(|| (vec![0; NODES + HEADROOM], Buckets::new()));
        buckets.clear();
        let serving = first >> SPAN_BITS;
        Self {
            serving,
            served: 0,
            priority: 0,
            current,
            count: 0,
            buckets,
            overflow: EntryHeap::default(),
        }
    }

    /// Pushes a successor of the cell served last. Only a debug build works out its `entry`.
    #[inline(always)]
    pub fn push_by_delta(
        &mut self,
        entry: impl FnOnce() -> Entry,
        KeyDelta { key: delta, rise }: KeyDelta,
    ) {
        debug_assert_eq!(self.served.wrapping_add(delta), key(entry()), "the delta is wrong");
        let key = self.served.wrapping_add(delta);
        if rise == 0 {
            // The successor's h is below its parent's, so it can be out of order only with a
            // sibling, and no more than two moves from a cell keep f.
            let keys = self.current.as_mut_slice();
            let count = self.count;
            keys[count] = key;
            if let Some(top) = count.checked_sub(1)
                && keys[top] < key
            {
                keys.swap(top, count);
            }
            self.count += 1;
        } else {
            let bucket = self.priority.wrapping_add(rise) >> SPAN_BITS;
            self.buckets.add(bucket as usize, key);
        }
    }

    /// Makes the next bucket that holds anything the current one.
    #[inline(always)]
    fn advance_to_next_bucket(&mut self, nodes: &NodeView) -> Option<()> {
        let buckets = &mut *self.buckets;
        let gap_to_overflow =
            self.overflow.peek().map(|entry| (entry.priority >> SPAN_BITS) - self.serving);
        let limit = gap_to_overflow.unwrap_or(BUCKETS as u64);
        let gap_in_ring =
            buckets.gap_to_occupied(self.serving as usize, limit.min(BUCKETS as u64) as usize);
        self.serving += gap_in_ring.map(|gap| limit.min(gap as u64)).or(gap_to_overflow)?;

        let keys = self.current.first_chunk_mut::<NODES>()?;
        let mut count = 0;
        buckets.drain(
            self.serving as usize,
            #[inline(always)]
            |key| {
                // Whether a key is stale is hard to predict, so each is copied, and only the count
                // varies.
                keys[count % NODES] = key;
                count += usize::from(!nodes.is_expanded(cell(key)));
            },
        );
        self.count = count;
        if gap_to_overflow.is_some() {
            self.fetch_from_overflow();
        }
        sort_falling(&mut self.current[..self.count]);
        Some(())
    }

    #[inline(never)]
    fn fetch_from_overflow(&mut self) {
        while let Some(entry) =
            self.overflow.peek().filter(|entry| entry.priority >> SPAN_BITS == self.serving)
        {
            self.overflow.pop();
            self.keep_headroom();
            self.current[self.count] = key(entry);
            self.count += 1;
        }
    }

    #[inline(always)]
    fn keep_headroom(&mut self) {
        if self.count + HEADROOM >= self.current.len() {
            self.grow();
        }
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        self.current.resize(2 * self.current.len(), 0);
    }

    /// Moves every later bucket's entries to the heap.
    #[cold]
    #[inline(never)]
    fn spill(&mut self) {
        for entry in self.ring_entries() {
            self.overflow.push(entry);
        }
        self.buckets.clear();
    }

    fn ring_entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for bucket in self.serving + 1..self.serving + BUCKETS as u64 {
            self.buckets.visit(bucket as usize, |key| entries.push(entry(bucket, key)));
        }
        entries
    }
}

/// Inserts `key` into `keys`, which are in falling order except for the last slot, which is free.
#[inline(always)]
fn insert_sorted(keys: &mut [PackedEntry], key: PackedEntry) {
    let mut index = keys.len() - 1;
    while index > 0 && keys[index - 1] < key {
        keys[index] = keys[index - 1];
        index -= 1;
    }
    keys[index] = key;
}

/// Sorts keys into falling order. They come out of a bucket nearly sorted, and most buckets are
/// small.
#[inline(always)]
fn sort_falling(keys: &mut [PackedEntry]) {
    if keys.len() > 20 {
        keys.sort_unstable_by(|a, b| b.cmp(a));
    } else {
        for index in 1..keys.len() {
            let key = keys[index];
            insert_sorted(&mut keys[..=index], key);
        }
    }
}

impl Queue for BucketQueue {
    fn entries(&self) -> Vec<Entry> {
        let current = self.current[..self.count].iter().map(|&key| entry(self.serving, key));
        let mut heap = self.overflow.clone();
        for entry in current.chain(self.ring_entries()) {
            heap.push(entry);
        }
        std::iter::from_fn(|| heap.pop()).collect()
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry) {
        let bucket = entry.priority >> SPAN_BITS;
        debug_assert!(bucket >= self.serving, "f has fallen");
        debug_assert!((entry.priority - entry.cost) >> ESTIMATE_BITS == 0, "h is too large");
        if bucket == self.serving {
            self.keep_headroom();
            insert_sorted(&mut self.current[..=self.count], key(entry));
            self.count += 1;
        } else if bucket - self.serving < BUCKETS as u64 {
            self.buckets.add(bucket as usize, key(entry));
        } else {
            self.overflow.push(entry);
        }
    }

    #[inline(always)]
    fn reserve(&mut self) -> u32 {
        if self.buckets.is_nearly_full() {
            self.spill();
        }
        // An expansion queues eight cells at most.
        RESERVE as u32 / 8
    }

    /// A better path to a cell has a lower priority, so an entry is stale only if its cell has been
    /// expanded.
    #[inline(always)]
    fn pop(&mut self, nodes: &NodeView) -> Option<Cell> {
        while self.count == 0 {
            self.advance_to_next_bucket(nodes)?;
        }
        self.count -= 1;
        let key = self.current[self.count];
        self.served = key;
        self.priority = (self.serving as u32) << SPAN_BITS | priority_within_bucket(key);
        Some(cell(key))
    }

    fn recycle(self) {
        let mut spares = SPARES.take();
        spares.push((self.current, self.buckets));
        SPARES.set(spares);
    }
}

const _: () = {
    assert!(SPAN_BITS + ESTIMATE_BITS + Cell::BITS == PackedEntry::BITS);
    assert!(2 * Size::LONGEST_SIDE * crate::board::STRAIGHT < 1 << ESTIMATE_BITS);
};
