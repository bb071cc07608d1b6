//! What the page and the command make of a board: trials of a search, pictures, lessons and games.

#[cfg(feature = "web")]
pub mod animation;
#[cfg(feature = "web")]
pub mod booklet;
pub mod check;
mod cut;
pub mod export;
mod figure;
#[cfg(feature = "web")]
pub mod order;
#[cfg(feature = "web")]
pub mod play;
pub mod progress;
#[cfg(feature = "web")]
pub mod qr;
pub mod render;
#[cfg(feature = "web")]
pub mod replay;
mod sketch;
#[cfg(feature = "web")]
pub mod study;
pub mod trace;
pub mod trial;
