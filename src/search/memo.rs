//! Something worked out from a grid and a diagonal rule, kept for the next search on them.

use std::sync::{Arc, Weak};

use super::stepper::Problem;
use crate::board::{Diagonal, Grid};

/// Holds one value. Editing a grid detaches its weak handles, so a stale value never matches.
pub struct Memo<T: ?Sized>(Option<(Weak<Grid>, Diagonal, Arc<T>)>);

impl<T: ?Sized> Default for Memo<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: ?Sized> Memo<T> {
    pub fn get(
        &mut self,
        problem: &Problem,
        make: impl FnOnce(&Grid, Diagonal) -> Arc<T>,
    ) -> Arc<T> {
        let (grid, rule) = (Arc::downgrade(&problem.grid), problem.settings.diagonal);
        let kept = self.0.take().filter(|(known, by, _)| known.ptr_eq(&grid) && *by == rule);
        let value = kept.map_or_else(|| make(&problem.grid, rule), |(.., value)| value);
        self.0 = Some((grid, rule, value.clone()));
        value
    }
}
