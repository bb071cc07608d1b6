//! What lies over the page.

use super::export::PictureExport;
use super::import::Legend;
use super::storage::Listing;

#[derive(Clone)]
pub enum Dialog {
    /// The kinds of board, and their settings.
    Recipe,
    Examples,
    Boards(Listing),
    Export(PictureExport),
    Share,
    Help,
    Clear,
    /// The measures of a maze for a plotter or a laser.
    Cut,
    /// How a file is to be read.
    Legend(Box<Legend>),
}
