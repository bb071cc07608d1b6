//! What a maze can fill: a picture, or a word in block letters.

mod clip_art;
mod corridors;
mod letters;
mod mask;
#[cfg(test)]
mod tests;
mod word;

pub use mask::Mask;
pub use word::Word;

use crate::board::{Cell, Grid, Lattice, Shape, Size};
use crate::error::Result;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outline {
    Picture(Mask),
    Word(Word),
}

impl Outline {
    pub fn word(&self) -> Option<&Word> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    /// The rooms of `whole` that lie under the outline, which is made as large as fits.
    pub(super) fn covered_rooms(&self, whole: &Grid) -> Result<Vec<Cell>> {
        match self {
            Self::Picture(mask) => mask.covered_rooms(whole),
            Self::Word(word) => Ok(word.lettering(whole)?.rooms()),
        }
    }

    /// Solid rooms, all connected: those under the outline, and the corridors between its parts.
    /// The seed places the corridors from one letter of a word to the next.
    pub(super) fn over(&self, lattice: Lattice, seed: &str) -> Result<Grid> {
        let whole = Grid::shaped(lattice);
        let rooms = match self {
            Self::Picture(mask) => mask.covered_rooms(&whole)?,
            Self::Word(word) => word.lettering(&whole)?.joined_rooms(&whole, seed),
        };
        let is_kept = corridors::connect_rooms(&whole, &rooms);
        let layout = *whole.layout();
        Ok(whole.restricted_to(|at| is_kept[layout.cell(at).index()]))
    }

    /// The size of a board of about `rooms` rooms, or of as many as the outline needs to hold a maze.
    pub(super) fn size_for(&self, shape: Shape, rooms: f64) -> Size {
        match self {
            Self::Picture(mask) => shape.size_for(rooms.max(mask.least_rooms()), mask.aspect()),
            Self::Word(word) => word.size_for(shape, rooms),
        }
    }
}

impl From<Mask> for Outline {
    fn from(mask: Mask) -> Self {
        Self::Picture(mask)
    }
}
