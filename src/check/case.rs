//! One run of the program under check.

use super::judge::Judgement;
use super::reply::Reply;
use crate::board::Board;

/// A board, the program's reply to it, and the judgement of that reply.
pub struct Case {
    pub board: Board,
    pub reply: Reply,
    pub judgement: Judgement,
}

impl Case {
    pub fn is_wrong(&self) -> bool {
        self.judgement.fault.is_some()
    }

    /// Whether a path of at least one move exists.
    pub fn needs_moves(&self) -> bool {
        self.judgement.best_path.len() > 1
    }

    pub fn area(&self) -> usize {
        self.board.size().area()
    }
}
