//! Boards as people type them and programs print them: drawings, tables and array literals.
//!
//! Unless the text holds an array [literal], its [lines] are [cut](cutter) into cells, the [body]
//! is told from what surrounds it, and its [labels and margins](raw_table) come off. A drawing may
//! then prove to have [thin] walls or [wide] cells.

mod body;
mod coordinates;
mod cutter;
mod limits;
mod lines;
mod literal;
mod raw_table;
mod rooms;
mod strokes;
mod tabs;
mod tally;
mod thin;
mod tokens;
mod wide;

pub use cutter::is_wordy;

use super::inquiry::Inquiry;
use super::source::numbered_lines;
use super::table::Table;
use crate::error::{Result, error};

pub fn split(text: &str, inquiry: &mut Inquiry) -> Result<Table> {
    let table = match literal::split(text, inquiry)? {
        Some(table) => table,
        None => lines::split(numbered_lines(text), inquiry)?,
    };
    coordinates::check_table(&table, inquiry)?;
    Ok(table)
}

/// Reads the rows that a JSON object wraps.
pub fn split_json(text: &str, inquiry: &mut Inquiry) -> Result<Table> {
    let table = literal::split(text, inquiry)?.ok_or_else(|| {
        error!(
            "the JSON is not a Mazelab scene, a Tiled map or an LDtk project, and lists no rows of cells"
        )
    })?;
    coordinates::check_table(&table, inquiry)?;
    Ok(table)
}
