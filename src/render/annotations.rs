//! What an inspected search adds to a picture's cells.

use crate::board::{Cell, End};

/// A source of more facts about the cells than their marks hold.
pub trait Annotations {
    /// Whether a cell's mark is left out.
    fn hides(&self, cell: Cell) -> bool;

    /// The side whose ring a cell gets, given the one that its mark asks for.
    fn ring(&self, cell: Cell, marked: Option<End>) -> Option<End>;

    fn annotation(&self, cell: Cell, with_figures: bool) -> Annotation;
}

#[derive(Default)]
pub struct Annotation {
    pub parents: Vec<Cell>,
    /// One large figure, or two smaller lines.
    pub middle: Vec<String>,
    /// The figures for the bottom left and the bottom right, each with its letter.
    pub corners: Vec<(&'static str, String)>,
    /// The cell's number in the order of expansion.
    pub order: Option<u32>,
}
