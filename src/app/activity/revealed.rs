//! The boards whose route this tab has shown. No time on one of them is a record.

use serde::{Deserialize, Serialize};

use crate::app::library::fingerprint;
use crate::board::Board;

/// Fingerprints, oldest first.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Revealed(Vec<u64>);

impl Revealed {
    const MOST: usize = 64;

    pub fn add(&mut self, board: &Board) {
        self.merge(Self(vec![fingerprint(board, false)]));
    }

    pub fn merge(&mut self, Self(later): Self) {
        self.0.retain(|known| !later.contains(known));
        self.0.extend(later);
        self.0.drain(..self.0.len().saturating_sub(Self::MOST));
    }

    pub fn has(&self, board: &Board) -> bool {
        self.0.contains(&fingerprint(board, false))
    }
}
