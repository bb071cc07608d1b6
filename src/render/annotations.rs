//! What an inspected search adds to a picture's cells.

use crate::board::{Cell, End};
use crate::lesson::LegendEntry;

/// A source of more facts about the cells than their marks hold.
pub trait Annotations {
    /// Whether a cell's mark is left out.
    fn hides(&self, cell: Cell) -> bool;

    /// The side whose ring a cell gets, given the one that its mark asks for.
    fn ring(&self, cell: Cell, marked: Option<End>) -> Option<End>;

    fn annotation(&self, cell: Cell, with_figures: bool) -> Annotation;

    /// What the figures mean, if a legend is to say so.
    fn legend(&self) -> Vec<LegendEntry> {
        Vec::new()
    }
}

#[derive(Default)]
pub struct Annotation {
    /// Each parent, with its side if the search has two.
    pub parents: Vec<(Cell, Option<End>)>,
    /// One large figure, or two smaller lines.
    pub middle: Vec<String>,
    /// The figures for the bottom left and the bottom right, each with its letter.
    pub corners: Vec<(&'static str, String)>,
    /// The cell's number in the order of expansion. A search from both ends may give it two.
    pub order: Vec<u32>,
}
