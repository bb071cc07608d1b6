//! A priority queue for priorities of the form g + h that never fall.
//!
//! It is a ring of narrow buckets. An entry is dropped unsorted into the bucket of its priority,
//! and a bucket is sorted only when its turn comes, so the order is as exact as a heap's at a
//! fraction of the comparisons. The few entries too far ahead for the ring wait in a heap.

use super::{Entry, Heap, Queue, in_order};
use crate::board::{Cell, Cost};
use crate::search::astar;
use crate::search::best_first::Priority;

/// The ring reaches about 18 moves ahead.
const BUCKETS: usize = 1 << 14;
/// A bucket spans 2 to this power of priority, about a thousandth of a move.
const SPAN_BITS: u32 = 9;
/// No estimate across the largest board needs more bits than this.
const ESTIMATE_BITS: u32 = 32;

/// An entry's place within its bucket, in one word: the rest of its priority, its estimate, and its
/// cell. At equal g + h the smaller h is the larger g, so this is the order of [`Entry`].
type Key = u64;

pub struct Ring {
    /// The number of the bucket being served, counted from priority 0.
    serving: u64,
    /// That bucket's keys, least last.
    current: Vec<Key>,
    /// Each other bucket's place in `lists`, or 0 if it is empty.
    places: Box<[u16; BUCKETS]>,
    occupied: Occupancy,
    /// Few buckets are in use at once, so they take turns with these, and memory follows the
    /// frontier's size. The first is never used.
    lists: Vec<Vec<Key>>,
    spare: Vec<u16>,
    beyond: Heap,
}

#[inline(always)]
fn key(entry: Entry) -> Key {
    let rank = entry.priority << ESTIMATE_BITS | (entry.priority - entry.cost);
    rank << Cell::BITS | u64::from(entry.cell.0)
}

#[inline(always)]
fn entry(bucket: u64, key: Key) -> Entry {
    let priority = bucket << SPAN_BITS | key >> (ESTIMATE_BITS + Cell::BITS);
    let estimate = Cost::from((key >> Cell::BITS) as u32);
    Entry { priority, cost: priority - estimate, cell: Cell::from_low_bits(key as u32) }
}

impl Ring {
    /// No entry may have a priority below `first`.
    pub fn new(first: Cost) -> Self {
        Self {
            serving: first >> SPAN_BITS,
            current: Vec::new(),
            places: vec![0; BUCKETS].try_into().expect("a place for each bucket"),
            occupied: Occupancy { words: [0; BUCKETS / 64], summary: [0; BUCKETS / 64 / 64] },
            lists: vec![Vec::new()],
            spare: Vec::new(),
            beyond: Heap::default(),
        }
    }

    /// Makes the next bucket that holds anything the current one.
    #[inline(always)]
    fn turn(&mut self, is_live: impl Fn(Entry) -> bool) -> Option<()> {
        let here = self.serving as usize % BUCKETS;
        let near = self
            .occupied
            .next(here)
            .map(|slot| self.serving + (slot.wrapping_sub(here) % BUCKETS) as u64);
        let far = |heap: &Heap| heap.peek().map(|entry| entry.priority >> SPAN_BITS);
        self.serving = near.into_iter().chain(far(&self.beyond)).min()?;

        let slot = self.serving as usize % BUCKETS;
        if let place @ 1.. = std::mem::take(&mut self.places[slot]) {
            std::mem::swap(&mut self.current, &mut self.lists[usize::from(place)]);
            self.spare.push(place);
            self.occupied.remove(slot);
        }
        while far(&self.beyond) == Some(self.serving) {
            self.current.extend(self.beyond.pop(|_| true).map(key));
        }
        if self.current.len() > 1 {
            // Whether a key is stale is hard to predict, so each is copied, and only the count varies.
            let (keys, mut kept) = (self.current.as_mut_slice(), 0);
            for index in 0..keys.len() {
                keys[kept] = keys[index];
                kept += usize::from(is_live(entry(self.serving, keys[index])));
            }
            self.current.truncate(kept);
            // Keys tend to arrive least first, so this leaves the sort little to do.
            self.current.reverse();
            self.current.sort_unstable_by(|a, b| b.cmp(a));
        }
        Some(())
    }

    /// Gives an empty bucket a list.
    #[inline(always)]
    fn occupy(&mut self, slot: usize) {
        self.occupied.insert(slot);
        self.places[slot] = self.spare.pop().unwrap_or_else(|| {
            self.lists.push(Vec::with_capacity(16));
            self.lists.len() as u16 - 1
        });
    }
}

impl Queue for Ring {
    const PRIORITY: Option<Priority> = Some(astar::PLAIN);

    fn entries(&self) -> Vec<Entry> {
        let mut all = self.beyond.entries();
        all.extend(self.current.iter().map(|&key| entry(self.serving, key)));
        for bucket in self.serving + 1..self.serving + BUCKETS as u64 {
            let list = &self.lists[usize::from(self.places[bucket as usize % BUCKETS])];
            all.extend(list.iter().map(|&key| entry(bucket, key)));
        }
        in_order(all.into_iter().map(Entry::rank).collect())
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry) {
        let (bucket, key) = (entry.priority >> SPAN_BITS, key(entry));
        if bucket == self.serving {
            // Such an entry usually belongs at or near the end.
            self.current.push(key);
            let (mut place, keys) = (self.current.len() - 1, self.current.as_mut_slice());
            while place > 0 && keys[place - 1] < key {
                keys.swap(place - 1, place);
                place -= 1;
            }
        } else if bucket - self.serving < BUCKETS as u64 {
            let slot = bucket as usize % BUCKETS;
            if self.places[slot] == 0 {
                self.occupy(slot);
            }
            self.lists[usize::from(self.places[slot])].push(key);
        } else {
            self.beyond.push(entry);
        }
    }

    #[inline(always)]
    fn pop(&mut self, is_live: impl Fn(Entry) -> bool) -> Option<Entry> {
        loop {
            match self.current.pop().map(|key| entry(self.serving, key)) {
                Some(entry) if is_live(entry) => return Some(entry),
                Some(_) => {}
                None => self.turn(&is_live)?,
            }
        }
    }
}

/// A bit for each bucket that holds anything, and a bit for each word of those that is not zero.
struct Occupancy {
    words: [u64; BUCKETS / 64],
    summary: [u64; BUCKETS / 64 / 64],
}

/// The first set bit at or after `from`.
#[inline(always)]
fn first_set(words: &[u64], from: usize) -> Option<usize> {
    let (mut index, mut word) = (from / 64, words.get(from / 64)? & u64::MAX << (from % 64));
    while word == 0 {
        index += 1;
        word = *words.get(index)?;
    }
    Some(index * 64 + word.trailing_zeros() as usize)
}

impl Occupancy {
    #[inline(always)]
    fn insert(&mut self, slot: usize) {
        self.words[slot / 64] |= 1 << (slot % 64);
        self.summary[slot / 64 / 64] |= 1 << (slot / 64 % 64);
    }

    #[inline(always)]
    fn remove(&mut self, slot: usize) {
        self.words[slot / 64] &= !(1 << (slot % 64));
        self.summary[slot / 64 / 64] &=
            !(u64::from(self.words[slot / 64] == 0) << (slot / 64 % 64));
    }

    /// The first occupied slot from `here` on, going round the ring.
    #[inline(always)]
    fn next(&self, here: usize) -> Option<usize> {
        first_set(&self.words[..=here / 64], here).or_else(|| {
            let index =
                first_set(&self.summary, here / 64 + 1).or_else(|| first_set(&self.summary, 0))?;
            Some(index * 64 + self.words[index].trailing_zeros() as usize)
        })
    }
}

const _: () = {
    assert!(SPAN_BITS + ESTIMATE_BITS + Cell::BITS == Key::BITS);
    assert!(2 * 4096 * crate::board::STRAIGHT < 1 << ESTIMATE_BITS);
};
