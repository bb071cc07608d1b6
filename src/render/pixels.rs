//! The pixel filler: fills in a drawing's mosaic, inlay and boxes, in a time that depends on its
//! area alone.

use std::ops::Range;

use super::list::Drawing;
use super::palette::{Colour, mix};
use super::stencil::Stencil;

/// The buffer that drawings are filled into, kept from one frame to the next.
#[derive(Default)]
pub struct Pixels {
    pub colours: Vec<Colour>,
    stencil: Stencil,
}

/// The part of `from..to` that lies within `low..high`, counted from `low`.
#[inline(always)]
fn clip((from, to): (i32, i32), (low, high): (i32, i32)) -> Range<usize> {
    (from.clamp(low, high) - low) as usize..(to.clamp(low, high) - low) as usize
}

impl Drawing {
    /// Fills the buffer with the drawing's area. The shapes are left out.
    pub fn fill(&self, Pixels { colours: pixels, stencil }: &mut Pixels) {
        let Self { area, backdrop, mosaic, inlay, boxes, .. } = self;
        let x_bounds = (area.left, area.right);
        let y_bounds = (area.top, area.bottom);
        let width = area.width() as usize;
        pixels.resize(width * area.height() as usize, *backdrop);

        // Which tile each pixel of a row shows. Pixels beside the board show none.
        let mut tile_at = vec![u16::MAX; width];
        for (tile, edges) in (0..).zip(mosaic.column_edges.windows(2)) {
            tile_at[clip((edges[0], edges[1]), x_bounds)].fill(tile);
        }
        let mut filled = 0;
        for (top, bottom, colours) in mosaic.rows() {
            let rows = clip((top, bottom), y_bounds);
            if rows.is_empty() {
                continue;
            }
            let first = rows.start * width;
            pixels[filled..first].fill(*backdrop);
            for (pixel, &tile) in pixels[first..].iter_mut().zip(&tile_at) {
                *pixel = *colours.get(usize::from(tile)).unwrap_or(backdrop);
            }
            filled = rows.end * width;
            for y in rows.skip(1) {
                pixels.copy_within(first..first + width, y * width);
            }
        }
        match inlay {
            Some(inlay) => stencil.fill(inlay, *area, pixels),
            None => pixels[filled..].fill(*backdrop),
        }

        for &(rect, [red, green, blue, alpha]) in boxes {
            let columns = clip((rect.left, rect.right), x_bounds);
            let colour = [red, green, blue, 255];
            for y in clip((rect.top, rect.bottom), y_bounds) {
                for pixel in &mut pixels[y * width..][columns.clone()] {
                    *pixel = match alpha {
                        u8::MAX => colour,
                        _ => mix(*pixel, colour, f32::from(alpha) / 255.0),
                    };
                }
            }
        }
    }
}
