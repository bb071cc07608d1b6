//! What the page and the command make of a board: trials of a search, pictures, lessons and games.

#[cfg(feature = "app")]
pub mod animation;
#[cfg(feature = "app")]
pub mod booklet;
pub mod check;
mod cut;
pub mod export;
mod figure;
pub mod mazes;
#[cfg(feature = "app")]
pub mod order;
#[cfg(feature = "app")]
pub mod play;
pub mod progress;
#[cfg(feature = "app")]
pub mod qr;
pub mod render;
#[cfg(feature = "app")]
pub mod replay;
mod sketch;
#[cfg(feature = "app")]
pub mod study;
pub mod trace;
pub mod trial;
