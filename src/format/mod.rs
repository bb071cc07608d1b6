//! Links and files, in and out.
//!
//! Every file of cells takes the same steps. A splitter cuts it into a [table] of symbols, the
//! [legend] gives each symbol a meaning, a [review] tests the guesses, and the [ends] are found.
//! Whatever was guessed, or could not be, goes into a [report]. A file is recognised by its
//! content, never by its name.

pub mod answers;
pub mod cells;
#[cfg(feature = "tools")]
pub mod code;
mod conventions;
mod ends;
mod examine;
#[cfg(feature = "tools")]
pub mod file;
#[cfg(feature = "tools")]
pub mod graph;
mod grid_shape;
mod inquiry;
#[cfg(feature = "app")]
pub mod intake;
mod json;
mod ldtk;
mod legend;
pub mod link;
pub mod mask;
mod moving_ai;
mod parse;
#[cfg(feature = "tools")]
pub mod picture;
pub mod protocol;
#[cfg(feature = "app")]
pub mod reply;
pub mod report;
mod review;
#[cfg(feature = "tools")]
mod robot;
#[cfg(feature = "tools")]
pub mod scenario;
mod scene_file;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tiled;
#[cfg(feature = "tools")]
pub mod write;

pub use examine::BACKUP;
pub use source::{LARGEST_FILE, base_name, check_file_size};
