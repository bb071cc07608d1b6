//! The game, in which a player walks the board by straight moves or through doors.

mod gait;
mod game;
mod movement;
pub mod steering;

pub use gait::Gait;
pub use game::Game;
pub use movement::Movement;

use crate::format::link;
use crate::generate::Recipe;

/// The maze that everyone gets on a date, given as `2031-04-09`.
pub fn daily_recipe(date: &str) -> Recipe {
    let draft = link::read("maze=growing-tree&size=41x31&loops=10", format!("daily-{date}"));
    draft.expect("the link is valid").recipe
}
