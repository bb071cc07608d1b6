//! The large tables that searches need, kept from one search to the next. Each is found by its
//! type, so a solver can keep one that nothing else knows of.

use std::any::Any;
use std::sync::{Arc, Weak};

use crate::board::{Cell, Grid};

/// Beyond this many derived tables, the one that has gone unused longest is dropped.
const MOST_DERIVED: usize = 32;

/// A table that is worked out from a grid and a key, such as a diagonal rule.
pub trait Derived: Any + Send + Sync {
    type Key: Copy + PartialEq + Send + Sync;

    /// Brings the table up to date, now that a cell of the grid is no longer `old`. Returns whether
    /// it could; if not, the table is dropped.
    fn follow_edit(&mut self, key: Self::Key, grid: &Grid, cell: Cell, old: u8) -> bool;
}

/// A derived table with its key, whatever their types.
trait KeyedTable: Any + Send + Sync {
    fn follow_edit(&mut self, grid: &Grid, cell: Cell, old: u8) -> bool;
}

impl<T: Derived + ?Sized> KeyedTable for (T::Key, Arc<T>) {
    fn follow_edit(&mut self, grid: &Grid, cell: Cell, old: u8) -> bool {
        let (key, table) = self;
        Arc::get_mut(table).is_some_and(|table| table.follow_edit(*key, grid, cell, old))
    }
}

struct Kept {
    /// Editing a grid detaches its weak handles. So unless [`Tables::edit`] made the edit, the table
    /// no longer matches.
    grid: Weak<Grid>,
    table: Box<dyn KeyedTable>,
}

#[derive(Default)]
pub struct Tables {
    /// Scratch tables that no search has borrowed at present.
    spare: Vec<Box<dyn Any + Send + Sync>>,
    /// Ordered from least to most recently used.
    derived: Vec<Kept>,
    /// How many derived tables have been put in.
    #[cfg(test)]
    pub made: usize,
}

impl Tables {
    pub fn take_spare<T: Any>(&mut self) -> Option<T> {
        let index = self.spare.iter().position(|table| table.is::<T>())?;
        self.spare.swap_remove(index).downcast().ok().map(|table| *table)
    }

    pub fn keep_spare(&mut self, table: impl Any + Send + Sync) {
        self.spare.push(Box::new(table));
    }

    /// The table for a grid and a key, which is made if there is none.
    pub fn derived<T: Derived + ?Sized>(
        &mut self,
        grid: &Arc<Grid>,
        key: T::Key,
        make: impl FnOnce() -> Arc<T>,
    ) -> Arc<T> {
        self.find(grid, key).unwrap_or_else(|| self.insert(grid, key, make()))
    }

    pub fn find<T: Derived + ?Sized>(&mut self, grid: &Arc<Grid>, key: T::Key) -> Option<Arc<T>> {
        let (index, table) = self.locate(grid, key)?;
        self.derived[index..].rotate_left(1);
        Some(table)
    }

    /// Takes a table out, so that it can be changed.
    pub fn remove<T: Derived>(&mut self, grid: &Arc<Grid>, key: T::Key) -> Option<T> {
        let (index, table) = self.locate(grid, key)?;
        self.derived.remove(index);
        Arc::into_inner(table)
    }

    fn locate<T: Derived + ?Sized>(
        &self,
        grid: &Arc<Grid>,
        key: T::Key,
    ) -> Option<(usize, Arc<T>)> {
        self.derived.iter().enumerate().find_map(|(index, kept)| {
            let table: &dyn Any = &*kept.table;
            let (kept_key, table) = table.downcast_ref::<(T::Key, Arc<T>)>()?;
            let is_match = *kept_key == key && kept.grid.as_ptr() == Arc::as_ptr(grid);
            is_match.then(|| (index, table.clone()))
        })
    }

    pub fn insert<T: Derived + ?Sized>(
        &mut self,
        grid: &Arc<Grid>,
        key: T::Key,
        table: Arc<T>,
    ) -> Arc<T> {
        #[cfg(test)]
        {
            self.made += 1;
        }
        self.make_room();
        let keyed = Box::new((key, table.clone()));
        self.derived.push(Kept { grid: Arc::downgrade(grid), table: keyed });
        table
    }

    fn make_room(&mut self) {
        self.derived.retain(|kept| kept.grid.strong_count() > 0);
        if self.derived.len() == MOST_DERIVED {
            self.derived.remove(0);
        }
    }

    /// Gives some cells of a grid new values, and has each of its tables follow. Each value in
    /// `changes` is swapped for the one that it replaced.
    pub fn edit(&mut self, grid: &mut Arc<Grid>, changes: &mut [(Cell, u8)]) {
        if changes.is_empty() {
            return;
        }
        let before = Arc::as_ptr(grid);
        let cells = Arc::make_mut(grid);
        for (cell, value) in changes {
            let old = cells.get(*cell);
            if old != *value {
                cells.set(*cell, std::mem::replace(value, old));
                self.derived.retain_mut(|kept| {
                    kept.grid.as_ptr() != before || kept.table.follow_edit(cells, *cell, old)
                });
            }
        }
        for kept in self.derived.iter_mut().filter(|kept| kept.grid.as_ptr() == before) {
            kept.grid = Arc::downgrade(grid);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Point, WALL};
    use crate::testing::board;

    /// Adds up the values that edits have replaced, and gives up at a wall.
    impl Derived for u32 {
        type Key = u32;

        fn follow_edit(&mut self, _: u32, _: &Grid, _: Cell, old: u8) -> bool {
            *self += Self::from(old);
            old != WALL
        }
    }

    #[test]
    fn a_derived_table_is_made_once_for_a_grid_and_a_key() {
        let mut tables = Tables::default();
        let mut made = 0_u32;
        let [first, second] = ["S.G"; 2].map(|rows| board(rows).grid);
        let asked =
            [(&first, 0), (&first, 0), (&first, 1), (&second, 1), (&second, 1), (&first, 0)];
        let versions = asked.map(|(grid, key)| {
            *tables.derived(grid, key, || {
                made += 1;
                Arc::new(made)
            })
        });
        assert_eq!(versions, [1, 1, 2, 3, 3, 1]);
    }

    #[test]
    fn the_tables_of_a_grid_that_is_gone_and_those_long_unused_are_dropped() {
        let mut tables = Tables::default();
        let [kept, gone] = ["S.G"; 2].map(|rows| board(rows).grid);
        let stale = Arc::downgrade(&tables.insert(&gone, 0, Arc::new(0_u32)));
        drop(gone);
        for key in 0..100 {
            tables.derived(&kept, 0, || Arc::new(key));
            tables.derived(&kept, key, || Arc::new(key));
        }
        assert_eq!((stale.strong_count(), tables.derived.len()), (0, MOST_DERIVED));
        assert_eq!([0, 1].map(|key| tables.find(&kept, key)), [Some(Arc::new(0_u32)), None]);
    }

    #[test]
    fn only_the_tables_of_an_edited_grid_follow_it_and_only_while_they_can() {
        let mut tables = Tables::default();
        let [mut edited, other] = ["S7G"; 2].map(|rows| board(rows).grid);
        let cell = edited.layout().cell(Point::new(1, 0));
        for grid in [&edited, &other] {
            tables.insert(grid, 0, Arc::new(0_u32));
        }
        let mut changes = [(cell, WALL)];
        tables.edit(&mut edited, &mut changes);
        let sums = [&edited, &other].map(|grid| tables.find::<u32>(grid, 0).map(|sum| *sum));
        assert_eq!((sums, changes), ([Some(7), Some(0)], [(cell, 7)]));
        tables.edit(&mut edited, &mut changes);
        assert_eq!((tables.find::<u32>(&edited, 0), &edited), (None, &other));
    }
}
