//! What the app needs from outside. It is passed in, so every flow can be tested natively.

use crate::generate::seed_from;
use crate::work::Clock;

#[derive(Clone, Copy)]
pub struct World<'a> {
    pub clock: Clock<'a>,
    /// Milliseconds since 1970.
    pub date: &'a dyn Fn() -> u64,
    /// Fresh random bits.
    pub entropy: &'a dyn Fn() -> u32,
    pub storage: &'a dyn Storage,
}

impl World<'_> {
    pub fn fresh_seed(self) -> String {
        seed_from((self.entropy)())
    }
}

/// Text that outlives the page, and that every tab shares.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    fn keys(&self) -> Vec<String>;

    fn remove(&self, key: &str);

    /// Returns `false` if storage is full or blocked.
    fn set(&self, key: &str, value: &str) -> bool;
}
