//! Mazes and path-finding on grids: the core of the Mazelab web app and of the `mazelab` command.
//!
//! ```
//! use mazelab::{Board, Outcome, Point, Search, Settings};
//!
//! // 0 is a wall, and any other number is the cost of entering the cell.
//! let cells = [
//!     1, 9, 1, 1,
//!     1, 1, 1, 0,
//! ];
//! let board = Board::new(4, 2, &cells, Point::new(0, 0), Point::new(3, 0))?;
//! let mut settings = Settings::default();
//! settings.set("solver", "dijkstra")?;
//!
//! let mut search = Search::new(&board, &settings)?;
//! assert_eq!(search.run(u64::MAX), Some(Outcome::Found));
//! let (path, cost) = search.path().unwrap();
//! assert_eq!((path.len(), cost), (6, 5.0));
//! # Ok::<(), mazelab::Error>(())
//! ```

#[cfg(feature = "web")]
mod app;
mod board;
#[cfg(feature = "cli")]
mod command;
mod error;
#[cfg(any(feature = "cli", feature = "web"))]
mod figures;
mod format;
mod generate;
#[cfg(any(feature = "cli", feature = "web"))]
mod lab;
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

pub use board::{Board, Point};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use command::main as run_command;
pub use error::Error;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use format::intake::Intake;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use lab::order::fill_order;
pub use search::{Outcome, Search, Searcher, Settings};
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::main as run_page;
