//! What only programs that use the library need: generation, hexagons and an iterator of events, each a thin
//! layer over what the page and the command use.

#[cfg(feature = "events")]
mod events;
mod generation;
mod hexagons;

#[cfg(feature = "events")]
pub use events::SearchEvent;
pub use generation::MazeKind;
pub use hexagons::HexLayout;
