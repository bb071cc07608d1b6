//! Best times, kept in the browser: one for each board, and another for it under fog.

use crate::board::Board;
use crate::generate::fnv1a;
use crate::storage::Storage;

/// Stored times are found by this name, so it must never change.
pub fn key(board: &Board, fog: bool) -> String {
    let (start, goal) = (board.start(), board.goal());
    let numbers =
        [board.width(), start.x, start.y, goal.x, goal.y, fog.into()].map(u32::to_le_bytes);
    let bytes = numbers.as_flattened().iter().chain(board.grid.rows().flatten());
    format!("mazelab.best.{:016x}", fnv1a(bytes.copied()))
}

/// In milliseconds.
pub fn best(storage: &dyn Storage, key: &str) -> Option<f64> {
    storage.get(key)?.parse::<u32>().ok().map(f64::from)
}

/// Keeps a time if it is the best. Returns `false` if it should have been kept and could not be.
pub fn offer(storage: &dyn Storage, key: &str, milliseconds: f64) -> bool {
    best(storage, key).is_some_and(|best| best <= milliseconds)
        || storage.set(key, &(milliseconds as u32).to_string())
}
