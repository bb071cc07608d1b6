//! What the app needs from outside. It is passed in, so every flow can be tested natively.

use crate::error::{Result, error};
use crate::generate::seed_from;
use crate::render::Colour;
use crate::render::list::Sheet;
use crate::work::Clock;

#[derive(Clone, Copy)]
pub struct Host<'a> {
    pub clock: Clock,
    /// Milliseconds since 1970.
    pub date: &'a dyn Fn() -> u64,
    /// Fresh random bits.
    pub entropy: &'a dyn Fn() -> u32,
    pub storage: &'a dyn Storage,
    /// A sheet's pixels. Only a browser has the fonts for that.
    pub rasterise: fn(&Sheet) -> Result<Vec<Colour>>,
}

impl Host<'_> {
    /// A host with nothing but a clock, for an app that only poses for pictures.
    pub fn bare(clock: Clock) -> Self {
        Self {
            clock,
            date: &|| 0,
            entropy: &|| 0,
            storage: &Nowhere,
            rasterise: |_| Err(error!("there is no canvas")),
        }
    }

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

struct Nowhere;

impl Storage for Nowhere {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn remove(&self, _: &str) {}

    fn set(&self, _: &str, _: &str) -> bool {
        true
    }
}
