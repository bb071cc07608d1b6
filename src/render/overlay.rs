//! A colouring that covers the marks.

use super::{CellState, Tint};
use crate::board::{Cell, CellSet};

#[derive(Clone, Copy)]
pub enum Overlay<'a> {
    /// Gives a state to the cells in a set.
    Inside(&'a CellSet, CellState),
    /// Gives a state to the cells that are not in a set.
    Outside(&'a CellSet, CellState),
    /// A distance from 1 to 255 for each cell, or 0 to leave the cell as it is.
    Heat(&'a [u8]),
}

impl Overlay<'_> {
    /// Colours the tints of a row, from the cell `first` on.
    pub(super) fn cover(self, first: Cell, tints: &mut [Tint]) {
        let mut cover = |cells: &CellSet, inside: bool, overlay: Tint| {
            for (tint, cell) in tints.iter_mut().zip(first.0..) {
                *tint = if cells.contains(Cell(cell)) == inside { overlay } else { *tint };
            }
        };
        match self {
            Overlay::Inside(cells, state) => cover(cells, true, state.tint()),
            Overlay::Outside(cells, state) => cover(cells, false, state.tint()),
            Overlay::Heat(distances) => {
                for (tint, &distance) in tints.iter_mut().zip(&distances[first.index()..]) {
                    *tint = if distance > 0 {
                        CellState::Heat(distance / CellState::SHADES).tint()
                    } else {
                        *tint
                    };
                }
            }
        }
    }
}
