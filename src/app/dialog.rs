//! What lies over the page.

use std::rc::Rc;

use super::library::Listing;
use crate::format::Question;
use crate::format::picture::Bitmap;
use crate::lab::booklet::Puzzle;
use crate::scene::Draft;

#[derive(Clone)]
pub enum Dialog {
    Examples,
    Boards(Listing),
    Export,
    Share,
    Help,
    Clear,
    /// The print view of so many mazes, with those that are ready.
    Print {
        count: usize,
        puzzles: Vec<Puzzle>,
    },
    /// A file that can be read in more than one way.
    Readings(Rc<Question<Draft>>),
    /// A picture to trace.
    Trace(Rc<Bitmap>),
}
