//! Work that the page sends to its worker: a link, and what to make of it. That keeps the writers
//! of files and booklets out of the first download, and their time off the page's thread.

use std::rc::Rc;

use crate::error::Result;
use crate::export::{self, Format};
use crate::format::link;
use crate::options::Choice;
use crate::print::booklet;
use crate::scene::Build;
use crate::work::finish;

#[derive(Clone)]
pub struct Order {
    pub link: Rc<str>,
    /// The format of the file that is wanted. Without one, the mazes of a booklet are.
    pub format: Option<Format>,
}

impl Order {
    pub fn format_id(&self) -> &'static str {
        self.format.map_or("", Format::id)
    }
}

/// Each order is one of its own, even for the same thing again.
impl PartialEq for Order {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.link, &other.link)
    }
}

/// A file, or with no `format`, the mazes of a booklet as JSON. `address` is the page's.
///
/// # Errors
/// If the board cannot be written so.
pub fn fill_order(link: &str, format: &str, address: &str) -> Result<Vec<u8>> {
    let draft = link::read(link, String::new())?;
    let Some(format) = Format::find(format) else {
        return Ok(serde_json::to_vec(&booklet::puzzles(draft, address)?).unwrap_or_default());
    };
    finish(export::write(&Build::new(draft)?.finish(), format)).map(String::into_bytes)
}
