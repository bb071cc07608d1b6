//! Best times, kept in the browser: one for each board, and another for it under fog.

use crate::app::host::Storage;
use crate::board::Board;
use crate::generate::fnv1a;

pub const PREFIX: &str = "mazelab.best.";

pub struct BestTime {
    key: String,
    pub milliseconds: Option<f64>,
}

impl BestTime {
    pub fn read(storage: &dyn Storage, board: &Board, fog: bool) -> Self {
        let key = format!("{PREFIX}{:016x}", fingerprint(board, fog));
        Self { milliseconds: stored(storage, &key).map(f64::from), key }
    }

    pub fn save_if_best(&self, storage: &dyn Storage, milliseconds: f64) -> bool {
        save_if_best(storage, &self.key, milliseconds as u32)
    }
}

/// Stored times are found by this hash, so it must never change.
pub fn fingerprint(board: &Board, fog: bool) -> u64 {
    let start = board.start();
    let goal = board.goal();
    let numbers =
        [board.width(), start.x, start.y, goal.x, goal.y, fog.into()].map(u32::to_le_bytes);
    let other_goals =
        board.goals()[1..].iter().flat_map(|goal| [goal.x, goal.y]).flat_map(u32::to_le_bytes);
    let grid = &board.grid;
    let doors = grid.lattice().into_iter().flat_map(|lattice| {
        grid.cells_inside().map(|room| grid.doors(room).0).chain([lattice.tiling as u8])
    });
    fnv1a(
        numbers
            .as_flattened()
            .iter()
            .chain(grid.rows().flatten())
            .copied()
            .chain(other_goals)
            .chain(doors),
    )
}

pub fn stored(storage: &dyn Storage, key: &str) -> Option<u32> {
    storage.get(key)?.parse().ok()
}

/// Keeps a time if it is the best. Returns `false` if it should have been kept and could not be.
pub fn save_if_best(storage: &dyn Storage, key: &str, milliseconds: u32) -> bool {
    stored(storage, key).is_some_and(|best| best <= milliseconds)
        || storage.set(key, &milliseconds.to_string())
}
