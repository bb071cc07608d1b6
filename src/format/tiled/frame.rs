//! Where a map's layers and objects fall on the board.

use super::shape::{Outline, Vec2};
use super::stagger::Stagger;
use crate::board::Size;

/// The part of the plane that the board shows.
pub struct MapFrame {
    pub size: Size,
    /// The map's cell at the board's top left.
    pub corner: [i64; 2],
    /// The pixels from one cell to the next.
    pub cell_pixels: Vec2,
    pub is_isometric: bool,
    pub stagger: Option<Stagger>,
}

impl MapFrame {
    /// What to add to a cell of a layer, whose offset in pixels is measured from `base`.
    pub fn shift(&self, offset: Vec2, base: Vec2) -> Vec2 {
        let [x, y] = [0, 1].map(|axis| (offset[axis] - base[axis]) / self.cell_pixels[axis]);
        let [x, y] = if self.is_isometric { [y + x, y - x] } else { [x, y] };
        [x - self.corner[0] as f64, y - self.corner[1] as f64]
    }

    /// Visits the cells that an outline covers, and gives a measure of the work done.
    pub fn cover(&self, outline: &Outline, shift: Vec2, mut visit: impl FnMut(usize)) -> usize {
        let Some(stagger) = self.stagger else { return outline.cover(shift, self.size, visit) };
        let width = self.size.width() as usize;
        let cover = |offset: Vec2| {
            outline.cover([0, 1].map(|axis| shift[axis] - offset[axis]), self.size, |index| {
                let cell_offset =
                    stagger.offset([index % width, index / width].map(|at| at as i64));
                if cell_offset.map(f64::to_bits) == offset.map(f64::to_bits) {
                    visit(index);
                }
            })
        };
        [[0, 0], [1, 1]].map(|cell| stagger.offset(cell)).into_iter().map(cover).sum()
    }
}
