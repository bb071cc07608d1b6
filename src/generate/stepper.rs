//! A generator with its type erased, and the braiding that follows it.

use super::braid::Braid;
use super::site::{Carver, Event, Site};
use crate::work::{Listener, Snapshot};

/// A [`Carver`] and the braiding after it, with the listener's type erased.
pub trait Stepper {
    /// Returns how many steps were made.
    fn run(&mut self, site: &mut Site, loops: u8, steps: u64) -> u64;
    #[cfg(feature = "app")]
    fn watch_step(
        &mut self,
        site: &mut Site,
        loops: u8,
        listener: &mut dyn Listener<Event>,
    ) -> bool;
    #[cfg(feature = "app")]
    fn deepest(&self) -> u32;
    #[cfg(feature = "app")]
    fn describe(&self, listener: &mut dyn Listener<Event>);
    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>>;
}

pub fn stepper(carver: impl Carver) -> Box<dyn Stepper> {
    Box::new(Braided { carver, braid: None })
}

#[derive(Clone)]
struct Braided<C> {
    carver: C,
    braid: Option<Braid>,
}

impl<C: Carver> Braided<C> {
    #[inline]
    fn step(&mut self, site: &mut Site, loops: u8, listener: &mut impl Listener<Event>) -> bool {
        if self.braid.is_none() && self.carver.step(site, listener) {
            return true;
        }
        self.braid.get_or_insert_with(|| Braid::new(site, loops)).step(site, listener)
    }
}

impl<C: Carver> Stepper for Braided<C> {
    fn run(&mut self, site: &mut Site, loops: u8, steps: u64) -> u64 {
        (0..steps).find(|_| !self.step(site, loops, &mut ())).unwrap_or(steps)
    }

    #[cfg(feature = "app")]
    fn watch_step(
        &mut self,
        site: &mut Site,
        loops: u8,
        mut listener: &mut dyn Listener<Event>,
    ) -> bool {
        self.step(site, loops, &mut listener)
    }

    #[cfg(feature = "app")]
    fn deepest(&self) -> u32 {
        self.carver.deepest()
    }

    #[cfg(feature = "app")]
    fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.carver.describe(listener);
    }

    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>> {
        let bytes = self.carver.snapshot_bytes().filter(|_| self.braid.is_none())?;
        let carver = self.carver.clone();
        Some(Snapshot { bytes, resume: Box::new(move || stepper(carver.clone())) })
    }
}
