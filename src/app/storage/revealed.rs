//! What this tab has shown of its boards, which decides what a time on one of them counts as.

use serde::{Deserialize, Serialize};

use super::best_times::fingerprint;
use crate::board::Board;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Revealed {
    /// The boards whose route was shown. No time on one of them is a record.
    #[serde(rename = "revealed")]
    pub routes: RecentBoards,
    /// The boards that were in view without fog. No time on one of them counts as under fog.
    #[serde(rename = "seen")]
    pub mazes: RecentBoards,
}

impl Revealed {
    pub fn merge(&mut self, later: Self) {
        self.routes.merge(later.routes);
        self.mazes.merge(later.mazes);
    }
}

/// The fingerprints of boards, oldest first.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct RecentBoards(Vec<u64>);

impl RecentBoards {
    const MOST_KEPT: usize = 64;

    pub fn add(&mut self, board: &Board) {
        self.merge(Self(vec![fingerprint(board, false)]));
    }

    fn merge(&mut self, Self(later): Self) {
        self.0.retain(|known| !later.contains(known));
        self.0.extend(later);
        self.0.drain(..self.0.len().saturating_sub(Self::MOST_KEPT));
    }

    pub fn has(&self, board: &Board) -> bool {
        self.0.contains(&fingerprint(board, false))
    }
}
