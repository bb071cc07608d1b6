//! The three figures that a search gives a cell.

use crate::board::in_moves;
use crate::search::{Node, PLAIN_WEIGHT};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    G,
    H,
    F,
}

impl Figure {
    /// The figure's value for a node, in moves. [`Self::F`] is whatever the solver orders by.
    pub fn value(self, node: &Node) -> f64 {
        match self {
            Self::G => in_moves(node.g),
            Self::H => in_moves(node.h),
            Self::F => in_moves(node.priority) / f64::from(PLAIN_WEIGHT),
        }
    }

    pub fn letter(self) -> &'static str {
        ["g", "h", "f"][self as usize]
    }

    pub fn formatted(self, node: &Node) -> String {
        crate::figures::decimal(self.value(node))
    }
}
