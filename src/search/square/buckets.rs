//! The bucket queue's buckets: unsorted lists of keys, linked through one pool of nodes.
//!
//! Every index is of a type or a remainder that fits its array, so none needs a check.

pub const BUCKETS: usize = 1 << 14;
pub const NODES: usize = 1 << u16::BITS;

/// Ends a list.
const NONE: u16 = 0;

/// Until [`Buckets::is_nearly_full`], at least this many keys can be added.
pub const RESERVE: usize = 4096;

/// [`Buckets::clear`] relinks the free nodes in blocks of this many.
const BLOCK: usize = 256;

#[derive(bytemuck::Zeroable)]
pub struct Buckets {
    /// The first free node.
    first_free: u16,
    /// A bit for each bucket that holds anything.
    occupied: [u64; BUCKETS / 64],
    heads: [u16; BUCKETS],
    links: [u16; NODES],
    /// Nodes are first taken from the top down. No key is 0, so while a block's top key is, none of
    /// the block has been used.
    keys: [u64; NODES],
}

impl Buckets {
    pub fn new() -> Box<Self> {
        // The struct is too large to be made on the stack.
        let mut buckets: Box<Self> = bytemuck::zeroed_box();
        buckets.keys.fill(1);
        buckets.clear();
        buckets
    }

    #[inline(always)]
    pub fn is_nearly_full(&self) -> bool {
        self.keys[RESERVE + BLOCK - 1] != 0
    }

    #[inline(always)]
    pub fn add(&mut self, bucket: usize, key: u64) {
        let slot = bucket % BUCKETS;
        let node = self.first_free;
        debug_assert!(
            node != NONE && key != 0,
            "the pool is empty, or the key would read as unused"
        );
        self.occupied[slot / 64] |= 1 << (slot % 64);
        self.keys[usize::from(node)] = key;
        let rest = std::mem::replace(&mut self.heads[slot], node);
        self.first_free = std::mem::replace(&mut self.links[usize::from(node)], rest);
    }

    /// How far round the ring from `bucket` the next occupied bucket is. Gives up once the distance
    /// is known to be `limit` or more.
    #[inline(always)]
    pub fn gap_to_occupied(&self, bucket: usize, limit: usize) -> Option<usize> {
        let mut gap = 0;
        while gap < limit {
            let slot = bucket.wrapping_add(gap) % BUCKETS;
            match self.occupied[slot / 64] >> (slot % 64) {
                0 => gap += 64 - slot % 64,
                bits => return Some(gap + bits.trailing_zeros() as usize),
            }
        }
        None
    }

    /// Visits a bucket's keys, newest first, and gives the last node.
    #[inline(always)]
    pub fn visit(&self, bucket: usize, mut visit: impl FnMut(u64)) -> u16 {
        let mut node = usize::from(self.heads[bucket % BUCKETS]);
        let mut last = 0;
        while node != usize::from(NONE) {
            visit(self.keys[node]);
            last = node;
            node = usize::from(self.links[node]);
        }
        last as u16
    }

    /// Visits a bucket's keys, and empties it.
    #[inline(always)]
    pub fn drain(&mut self, bucket: usize, visit: impl FnMut(u64)) {
        let slot = bucket % BUCKETS;
        let last = self.visit(bucket, visit);
        if last != NONE {
            self.links[usize::from(last)] = self.first_free;
            self.first_free = std::mem::replace(&mut self.heads[slot], NONE);
            self.occupied[slot / 64] &= !(1 << (slot % 64));
        }
    }

    /// Empties every bucket, and links the free nodes in order again, so that those in use stay
    /// close together in memory.
    pub fn clear(&mut self) {
        for (word, heads) in self.occupied.iter_mut().zip(self.heads.as_chunks_mut::<64>().0) {
            if std::mem::take(word) != 0 {
                heads.fill(NONE);
            }
        }
        self.first_free = u16::MAX;

        let mut first = NODES;
        while first > 0 && std::mem::take(&mut self.keys[first - 1]) != 0 {
            first -= BLOCK;
            for (link, node) in self.links[first..][..BLOCK].iter_mut().zip(first..) {
                *link = (node as u16).wrapping_sub(1);
            }
        }
    }
}
