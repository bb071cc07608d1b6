//! The game, in which a player walks the board by straight moves, and the quiz.

mod game;

mod movement;
mod quiz;

pub use game::Game;

pub use movement::Movement;
pub use quiz::Quiz;

/// The link to the maze that everyone gets on a date, given as `2031-04-09`.
pub fn daily_link(date: &str) -> String {
    format!("#v=1&maze=growing-tree&size=41x31&seed=daily-{date}&loops=10&mode=play")
}
