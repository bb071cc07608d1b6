//! Mazes and path-finding on grids: the core of the Mazelab web app and of the `mazelab` command.
//!
//! A game keeps a [`Board`] and a [`Searcher`]:
//!
//! ```
//! use mazelab::{Board, Diagonal, Point, Searcher, Settings};
//!
//! // 0 is a wall, and any other number is the cost of entering the cell.
//! let mut board = Board::from_cells(4, 2, &[
//!     1, 9, 1, 1,
//!     1, 1, 1, 0,
//! ])?;
//! let settings = Settings::default().with_diagonal(Diagonal::Never);
//! let mut searcher = Searcher::default();
//! searcher.prepare(&board, &settings); // optional: later queries are quicker
//!
//! let (start, goals) = (Point::new(0, 0), [Point::new(3, 0)]);
//! let path = searcher.route(&board, start, &goals, &settings)?.unwrap();
//! assert_eq!((path.points.len(), path.cost), (6, 5.0));
//!
//! board.set(Point::new(1, 1), 0)?; // a door closes
//! let path = searcher.route(&board, start, &goals, &settings)?.unwrap();
//! assert_eq!(path.cost, 11.0);
//! # Ok::<(), mazelab::Error>(())
//! ```
//!
//! A board can also be [generated](Board::generate), or parsed from a text maze, a map or a link.
//! To watch a search, or to spread it over frames, use a [`Search`].

// A partial build leaves much unused, which the linker drops. The lint of all features together finds
// what is truly dead.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

// The library.
mod board;
mod compression;
mod error;
mod figures;
mod format;
mod generate;
mod library;
mod options;
mod scene;
mod search;
mod sorting;
mod work;

// What the command and the page share. A game that uses the library compiles none of it.
#[cfg(feature = "tools")]
mod check;
#[cfg(feature = "tools")]
mod export;
#[cfg(feature = "tools")]
mod lesson;
#[cfg(feature = "tools")]
mod print;
#[cfg(feature = "tools")]
mod render;
#[cfg(feature = "tools")]
mod replay;
#[cfg(feature = "tools")]
mod study;
#[cfg(feature = "tools")]
mod trial;

#[cfg(feature = "cli")]
mod command;

// The page.
#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod play;
#[cfg(feature = "app")]
mod quiz;
#[cfg(feature = "web")]
mod ui;
#[cfg(feature = "app")]
mod worker;

#[cfg(test)]
mod pinned;
#[cfg(test)]
mod testing;

pub use board::{Board, Diagonal, Point};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use command::main as run_command;
pub use error::{Error, ErrorKind};
#[cfg(feature = "app")]
#[doc(hidden)]
pub use format::intake::Intake;
#[cfg(feature = "events")]
pub use library::SearchEvent;
pub use library::{HexLayout, MazeKind};
pub use search::{
    Blocking, FlowField, Heuristic, MovementRange, Outcome, Path, Reached, Search, Searcher,
    Settings, SolverKind, Ties,
};
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::main as run_page;
#[cfg(feature = "app")]
#[doc(hidden)]
pub use worker::OrderFiller;
