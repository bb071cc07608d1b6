//! The panels on either side of the board.

pub mod board;
pub mod compare;
pub mod game;
pub mod inspect;
pub mod quiz;
pub mod result;
pub mod scenario;
pub mod solver;
