//! Large tables that finished searches leave for later ones, which then need not make their own.

use std::cell::RefCell;
use std::thread::LocalKey;

/// Holds two at most, enough for a bidirectional search.
pub struct Spare<T>(RefCell<Vec<T>>);

impl<T> Spare<T> {
    pub const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    pub fn take(shelf: &'static LocalKey<Self>) -> Option<T> {
        shelf.with(|spare| spare.0.borrow_mut().pop())
    }

    pub fn leave(shelf: &'static LocalKey<Self>, table: T) {
        // This fails only while the thread is ending, when the table is of no more use.
        let _ = shelf.try_with(|spare| {
            let mut tables = spare.0.borrow_mut();
            if tables.len() < 2 {
                tables.push(table);
            }
        });
    }
}
