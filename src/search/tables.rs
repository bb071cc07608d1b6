//! The large tables that searches need, kept from one search to the next. Each is found by its
//! type, so a solver can keep one that nothing else knows of.

use std::any::Any;
use std::sync::{Arc, Weak};

use crate::board::{Diagonal, Grid};

#[derive(Default)]
pub struct Tables(Vec<Box<dyn Any + Send + Sync>>);

/// Editing a grid detaches its weak handles, so a stale table never matches.
struct Derived<T: ?Sized> {
    grid: Weak<Grid>,
    rule: Diagonal,
    table: Arc<T>,
}

impl Tables {
    pub fn take<T: Any>(&mut self) -> Option<T> {
        let place = self.0.iter().position(|table| table.is::<T>())?;
        self.0.swap_remove(place).downcast().ok().map(|table| *table)
    }

    pub fn keep(&mut self, table: impl Any + Send + Sync) {
        self.0.push(Box::new(table));
    }

    /// A table that follows from a grid and a diagonal rule. It is made again when either changes.
    pub fn derived<T: Any + Send + Sync + ?Sized>(
        &mut self,
        grid: &Arc<Grid>,
        rule: Diagonal,
        make: impl FnOnce() -> Arc<T>,
    ) -> Arc<T> {
        let grid = Arc::downgrade(grid);
        let kept =
            self.take::<Derived<T>>().filter(|kept| kept.grid.ptr_eq(&grid) && kept.rule == rule);
        let table = kept.map_or_else(make, |kept| kept.table);
        self.keep(Derived { grid, rule, table: table.clone() });
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_derived_table_is_made_once_for_a_grid_and_a_rule() {
        let (mut tables, mut made) = (Tables::default(), 0);
        let [first, second] = ["S.G", "S.G"].map(|rows| crate::testing::board(rows).grid);
        let (never, always) = (Diagonal::Never, Diagonal::Always);
        let asked = [
            (&first, never),
            (&first, never),
            (&first, always),
            (&second, always),
            (&second, always),
        ];
        let versions = asked.map(|(grid, rule)| {
            *tables.derived(grid, rule, || {
                made += 1;
                Arc::new(made)
            })
        });
        assert_eq!(versions, [1, 1, 2, 3, 3]);
    }
}
