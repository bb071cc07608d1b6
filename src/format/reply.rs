//! What the file reader's worker sends back to the page.

use serde::{Deserialize, Serialize};

use super::report::FileReport;

#[derive(Clone, Serialize, Deserialize)]
pub struct ReaderReply {
    /// The file that was opened, or refused.
    pub name: String,
    pub found: Found,
    /// The text of a Moving AI scenario that was among the files.
    pub scenario: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Found {
    Cells(Reading),
    /// The link to a scene.
    Scene(String),
    /// The text of a file that holds all of a browser's boards.
    Backup(String),
    /// What a program answered for the board that is open.
    Answer(String),
    /// Only a scenario, tilesets or templates, which serve a map that is already open.
    NoBoard,
    Failure(String),
}

/// One way to read a file of bare cells.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reading {
    /// A link to the cells and their ends, or else why this legend makes no board.
    pub board: Result<String, String>,
    /// The id of the diagonal rule that the file's format assumes.
    pub rule: Option<String>,
    pub report: FileReport,
}
