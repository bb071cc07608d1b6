//! The large tables that searches need, kept from one search to the next. Each is found by its
//! type, so a solver can keep one that nothing else knows of.

use std::any::Any;
use std::sync::{Arc, Weak};

use crate::board::Grid;

/// Beyond this many derived tables, the one that has gone unused longest is dropped.
const MOST_DERIVED: usize = 32;

#[derive(Default)]
pub struct Tables {
    /// Scratch tables that no search has borrowed at present.
    spare: Vec<Box<dyn Any + Send + Sync>>,
    /// Ordered from least to most recently used.
    derived: Vec<Derived>,
}

/// A table computed from a grid. Editing a grid detaches its weak handles, so a stale table never
/// matches.
struct Derived {
    grid: Weak<Grid>,
    /// Holds a `(Key, Arc<Table>)`.
    entry: Box<dyn Any + Send + Sync>,
}

impl Tables {
    pub fn take_spare<T: Any>(&mut self) -> Option<T> {
        let index = self.spare.iter().position(|table| table.is::<T>())?;
        self.spare.swap_remove(index).downcast().ok().map(|table| *table)
    }

    pub fn keep_spare(&mut self, table: impl Any + Send + Sync) {
        self.spare.push(Box::new(table));
    }

    /// A table that follows from a grid and a key, such as a diagonal rule. It is made again after
    /// the grid is edited.
    pub fn derived<T: Any + Send + Sync + ?Sized>(
        &mut self,
        grid: &Arc<Grid>,
        key: impl Key,
        make: impl FnOnce() -> Arc<T>,
    ) -> Arc<T> {
        self.find(grid, key).unwrap_or_else(|| self.insert(grid, key, make()))
    }

    pub fn find<K: Key, T: Any + ?Sized>(&mut self, grid: &Arc<Grid>, key: K) -> Option<Arc<T>> {
        let (index, table) = self.derived.iter().enumerate().find_map(|(index, kept)| {
            let (kept_key, table) = kept.entry.downcast_ref::<(K, Arc<T>)>()?;
            let is_match = *kept_key == key && kept.grid.as_ptr() == Arc::as_ptr(grid);
            is_match.then(|| (index, table.clone()))
        })?;
        let kept = self.derived.remove(index);
        self.derived.push(kept);
        Some(table)
    }

    pub fn insert<T: Any + Send + Sync + ?Sized>(
        &mut self,
        grid: &Arc<Grid>,
        key: impl Key,
        table: Arc<T>,
    ) -> Arc<T> {
        self.derived.retain(|kept| kept.grid.strong_count() > 0);
        if self.derived.len() == MOST_DERIVED {
            self.derived.remove(0);
        }
        let entry = Box::new((key, table.clone()));
        self.derived.push(Derived { grid: Arc::downgrade(grid), entry });
        table
    }
}

pub trait Key: Any + Copy + PartialEq + Send + Sync {}

impl<K: Any + Copy + PartialEq + Send + Sync> Key for K {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Diagonal;

    #[test]
    fn a_derived_table_is_made_once_for_a_grid_and_a_rule() {
        let mut tables = Tables::default();
        let mut made = 0;
        let [first, second] = ["S.G", "S.G"].map(|rows| crate::testing::board(rows).grid);
        let never = Diagonal::Never;
        let always = Diagonal::Always;
        let asked = [
            (&first, never),
            (&first, never),
            (&first, always),
            (&second, always),
            (&second, always),
            (&first, never),
        ];
        let versions = asked.map(|(grid, rule)| {
            *tables.derived(grid, rule, || {
                made += 1;
                Arc::new(made)
            })
        });
        assert_eq!(versions, [1, 1, 2, 3, 3, 1]);
    }

    #[test]
    fn the_tables_of_a_grid_that_is_gone_and_those_long_unused_are_dropped() {
        let mut tables = Tables::default();
        let [kept, gone] = ["S.G"; 2].map(|rows| crate::testing::board(rows).grid);
        let stale = Arc::downgrade(&tables.insert(&gone, 0, Arc::new(())));
        drop(gone);
        for key in 0..100 {
            tables.derived(&kept, 0, || Arc::new(key));
            tables.derived(&kept, key, || Arc::new(key));
        }
        assert_eq!((stale.strong_count(), tables.derived.len()), (0, MOST_DERIVED));
        assert_eq!([0, 1].map(|key| tables.find(&kept, key)), [Some(Arc::new(0)), None]);
    }
}
