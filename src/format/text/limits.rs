//! The limits on a text board, and the refusals that its readers share.

use crate::error::{Error, error};

/// Enough for the tallest board, with text around it.
pub const MOST_LINES: usize = 20_000;

pub fn no_board() -> Error {
    error!("no board was found: it has no rows of cells")
}

pub fn too_long(line: usize) -> Error {
    error!("line {line}: the row is too long: the limit is 4,096 cells a side")
}

pub fn too_large(line: usize) -> Error {
    error!("line {line}: the limit is 4,096 cells a side, and 4.2 million in all")
}
