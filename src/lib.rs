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

// Without `ui`, only tests call into `app`. The lints of the `web` build find what is truly dead.
#![cfg_attr(all(feature = "app", not(feature = "web")), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
mod board;
#[cfg(feature = "cli")]
mod command;
mod error;
#[cfg(any(feature = "cli", feature = "app"))]
mod figures;
mod format;
mod generate;
#[cfg(any(feature = "cli", feature = "app"))]
mod lab;
mod library;
mod options;
#[cfg(test)]
mod pinned;
mod scene;
mod search;
#[cfg(test)]
mod testing;
#[cfg(feature = "web")]
mod ui;
mod work;

pub use board::{Board, Diagonal, Point};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use command::main as run_command;
pub use error::{Error, ErrorKind};
#[cfg(feature = "app")]
#[doc(hidden)]
pub use format::intake::Intake;
#[cfg(feature = "app")]
#[doc(hidden)]
pub use lab::order::fill_order;
pub use library::MazeKind;
#[cfg(feature = "events")]
pub use library::SearchEvent;
pub use search::{
    FlowField, Heuristic, Outcome, Path, Search, Searcher, Settings, SolverKind, Ties,
};
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::main as run_page;
