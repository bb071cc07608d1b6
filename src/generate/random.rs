//! Seeded randomness. A seed means the same maze forever and on every platform, so only raw words
//! come from the library; how they become choices is fixed here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Any text is a seed: its FNV-1a hash starts a `SplitMix64` sequence, which fills the state.
    pub fn new(seed: &str) -> Self {
        let mut counter = fnv1a(seed.bytes());
        let mut state = [0; 32];
        for word in state.chunks_mut(8) {
            counter = counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
            word.copy_from_slice(&mix(counter).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// A number below `bound`, which must be positive. The bias is under `bound` in 2³².
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// A number in a range that is not empty.
    pub fn within(&mut self, range: std::ops::Range<u32>) -> u32 {
        range.start + self.below(range.len()) as u32
    }

    /// A random one of `items`. An empty list uses up no random number.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())])
    }

    /// Removes a random one of `items`, leaving the rest in another order.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

pub fn fnv1a(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// `SplitMix64`'s scrambler.
fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

/// Turns fresh random bits into a seed that is easy to read out, such as `otter-4821`.
pub fn seed_from(entropy: u32) -> String {
    const WORDS: [&str; 16] = [
        "badger", "crane", "finch", "gecko", "hare", "heron", "ibex", "lemur", "lynx", "mole",
        "newt", "otter", "puffin", "seal", "stoat", "wren",
    ];
    format!("{}-{}", WORDS[entropy as usize % WORDS.len()], (entropy >> 4) % 100_000)
}
