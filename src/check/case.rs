//! One run of the program under check.

use super::judge::Judgement;
use super::reply::Reply;
use crate::board::Board;

/// A board, the program's reply to it, and the judgement of that reply.
pub struct Case {
    pub(super) board: Board,
    pub reply: Reply,
    pub judgement: Judgement,
}

impl Case {
    pub fn board(&self) -> Board {
        self.board.clone()
    }
}
