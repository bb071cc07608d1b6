//! What the page and the command make of a board: trials of a search, pictures, lessons and games.

pub mod booklet;
pub mod export;
pub mod play;
pub mod render;
pub mod replay;
pub mod study;
pub mod trial;
