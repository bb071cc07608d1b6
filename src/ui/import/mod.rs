//! Opening files: the worker that reads them, and the dialog that shows how.

pub mod legend;
pub mod notes;
pub mod reader;
