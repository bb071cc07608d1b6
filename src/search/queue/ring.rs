//! A priority queue for priorities that never fall and rise by bounded amounts.
//!
//! It is a ring of narrow buckets. An entry is dropped unsorted into the bucket of its priority,
//! and a bucket is sorted only when its turn comes, so the order is as exact as a heap's at a
//! fraction of the comparisons.

use super::{Entry, Queue};
use crate::board::Cost;

const BUCKETS: usize = 1024;
const WORDS: usize = BUCKETS / 64;
const NONE: u32 = u32::MAX;

pub struct Ring {
    /// A bucket spans 2 to this power of priority.
    shift: u32,
    /// The number of the bucket being served, counted from priority 0.
    serving: u64,
    /// That bucket's entries, least last.
    current: Vec<Entry>,
    /// Each other bucket is a linked list in `nodes`, so memory follows the frontier's size.
    heads: Box<[u32; BUCKETS]>,
    occupied: [u64; WORDS],
    nodes: Vec<(Entry, u32)>,
    free: u32,
}

impl Ring {
    /// No entry may be less than `first`, or more than `rise` above the last one served.
    pub fn new(first: Cost, rise: Cost) -> Self {
        let shift = rise.div_ceil(BUCKETS as u64 - 2).next_power_of_two().ilog2();
        Self {
            shift,
            serving: first >> shift,
            current: Vec::new(),
            heads: Box::new([NONE; BUCKETS]),
            occupied: [0; WORDS],
            nodes: Vec::new(),
            free: NONE,
        }
    }

    /// How many buckets on the next occupied one lies.
    #[inline]
    fn distance_to_next(&self) -> Option<usize> {
        let here = self.serving as usize % BUCKETS;
        let rest = self.occupied[here / 64] >> (here % 64);
        if rest != 0 {
            return Some(rest.trailing_zeros() as usize);
        }
        (1..=WORDS).find_map(|ahead| {
            let word = self.occupied[(here / 64 + ahead) % WORDS];
            (word != 0).then(|| ahead * 64 + word.trailing_zeros() as usize - here % 64)
        })
    }

    /// Makes the next occupied bucket the current one.
    fn turn(&mut self, is_live: impl Fn(Entry) -> bool) -> Option<()> {
        self.serving += self.distance_to_next()? as u64;
        let slot = self.serving as usize % BUCKETS;
        self.occupied[slot / 64] &= !(1 << (slot % 64));
        let mut node = std::mem::replace(&mut self.heads[slot], NONE);
        while let Some((entry, next)) = self.nodes.get_mut(node as usize) {
            if is_live(*entry) {
                self.current.push(*entry);
            }
            let following = std::mem::replace(next, self.free);
            (self.free, node) = (node, following);
        }
        self.current.sort_unstable_by(|a, b| b.cmp(a));
        Some(())
    }
}

impl Queue for Ring {
    #[inline]
    fn push(&mut self, entry: Entry) {
        let bucket = entry.priority() >> self.shift;
        debug_assert!((self.serving..self.serving + BUCKETS as u64).contains(&bucket));
        if bucket == self.serving {
            // Such an entry usually belongs at or near the end.
            let mut place = self.current.len();
            self.current.push(entry);
            while place > 0 && self.current[place - 1] < entry {
                self.current[place] = self.current[place - 1];
                place -= 1;
            }
            self.current[place] = entry;
            return;
        }
        let slot = bucket as usize % BUCKETS;
        self.occupied[slot / 64] |= 1 << (slot % 64);
        let node = (entry, self.heads[slot]);
        if let Some(spare) = self.nodes.get_mut(self.free as usize) {
            self.heads[slot] = self.free;
            self.free = std::mem::replace(spare, node).1;
        } else {
            self.heads[slot] = self.nodes.len() as u32;
            self.nodes.push(node);
        }
    }

    #[inline]
    fn pop(&mut self, is_live: impl Fn(Entry) -> bool) -> Option<Entry> {
        loop {
            match self.current.pop() {
                Some(entry) if is_live(entry) => return Some(entry),
                Some(_) => {}
                None => self.turn(&is_live)?,
            }
        }
    }
}
