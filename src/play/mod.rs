//! The game: a player walks the board by straight moves.

mod game;

pub use game::Game;
