//! A generator with its type erased.

use super::workspace::{Carver, Event, Workspace};
use crate::work::{Listener, Snapshot};

/// A [`Carver`] with the listener's type erased.
pub trait Stepper {
    /// Makes up to `steps` steps with no listener, and returns how many were made.
    fn run(&mut self, workspace: &mut Workspace, steps: u64) -> u64;
    fn rooms_carved(&self) -> Option<usize>;
    #[cfg(feature = "app")]
    fn watch_step(&mut self, workspace: &mut Workspace, listener: &mut dyn Listener<Event>)
    -> bool;
    #[cfg(feature = "app")]
    fn deepest(&self) -> u32;
    #[cfg(feature = "app")]
    fn describe(&self, listener: &mut dyn Listener<Event>);
    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>>;
}

struct Erased<C>(C);

pub fn erase(carver: impl Carver) -> Box<dyn Stepper> {
    Box::new(Erased(carver))
}

impl<C: Carver> Stepper for Erased<C> {
    fn run(&mut self, workspace: &mut Workspace, steps: u64) -> u64 {
        (0..steps).find(|_| !self.0.step(workspace, &mut ())).unwrap_or(steps)
    }

    fn rooms_carved(&self) -> Option<usize> {
        self.0.rooms_carved()
    }

    #[cfg(feature = "app")]
    fn watch_step(
        &mut self,
        workspace: &mut Workspace,
        mut listener: &mut dyn Listener<Event>,
    ) -> bool {
        self.0.step(workspace, &mut listener)
    }

    #[cfg(feature = "app")]
    fn deepest(&self) -> u32 {
        self.0.deepest()
    }

    #[cfg(feature = "app")]
    fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.0.describe(listener);
    }

    fn snapshot(&self) -> Option<Snapshot<Box<dyn Stepper>>> {
        let bytes = self.0.snapshot_bytes()?;
        let carver = self.0.clone();
        Some(Snapshot { bytes, resume: Box::new(move || erase(carver.clone())) })
    }
}
