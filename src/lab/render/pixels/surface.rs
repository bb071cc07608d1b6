//! Pixels, and the few shapes that are drawn on them.

use std::ops::Range;

use crate::lab::render::palette::{Colour, mix};

pub type Position = (f32, f32);

/// The pixels of the whole canvas. Drawing touches only the rows of `band`.
#[derive(Default)]
pub struct Surface {
    pixels: Vec<Colour>,
    width: usize,
    pub band: Range<u32>,
}

impl Surface {
    pub fn resize(&mut self, width: u32, height: u32) {
        self.width = width as usize;
        self.pixels.resize(self.width * height as usize, [0; 4]);
    }

    /// The bytes of the band.
    pub fn bytes(&self) -> &[u8] {
        self.pixels[self.band.start as usize * self.width..self.band.end as usize * self.width]
            .as_flattened()
    }

    /// The part of these rows that lies in the band.
    #[inline(always)]
    pub fn clip_rows(&self, top: i32, bottom: i32) -> Range<usize> {
        let clip = |y: i32| y.max(self.band.start as i32).min(self.band.end as i32) as usize;
        clip(top)..clip(bottom)
    }

    #[inline(always)]
    pub fn clip_columns(&self, left: i32, right: i32) -> Range<usize> {
        let clip = |x: i32| x.max(0).min(self.width as i32) as usize;
        clip(left)..clip(right)
    }

    #[inline(always)]
    pub fn row(&mut self, y: usize) -> &mut [Colour] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    /// Copies the first of these rows to the others.
    pub fn repeat_row(&mut self, rows: Range<usize>) {
        let first = rows.start * self.width;
        for y in rows.skip(1) {
            self.pixels.copy_within(first..first + self.width, y * self.width);
        }
    }

    /// The box that holds a square about each of two positions.
    #[inline(always)]
    pub fn bar(&mut self, from: Position, to: Position, side: i32, colour: Colour) {
        let corner = |at: f32| (at - side as f32 / 2.0 + 0.5).floor() as i32;
        let span = |a: f32, b: f32| (corner(a).min(corner(b)), corner(a).max(corner(b)) + side);
        let ((left, right), (top, bottom)) = (span(from.0, to.0), span(from.1, to.1));
        let columns = self.clip_columns(left, right);
        for y in self.clip_rows(top, bottom) {
            self.row(y)[columns.clone()].fill(colour);
        }
    }

    /// Paints, with smooth edges, where `distance` is negative within `reach` of `centre`.
    #[inline(always)]
    fn shape(
        &mut self,
        centre: Position,
        reach: Position,
        colour: Colour,
        distance: impl Fn(f32, f32) -> f32,
    ) {
        let span = |at: f32, reach: f32| ((at - reach).floor() as i32, (at + reach).ceil() as i32);
        let ((left, right), (top, bottom)) = (span(centre.0, reach.0), span(centre.1, reach.1));
        let columns = self.clip_columns(left, right);
        for y in self.clip_rows(top, bottom) {
            let dy = y as f32 + 0.5 - centre.1;
            for (x, pixel) in columns.clone().zip(&mut self.row(y)[columns.clone()]) {
                let cover = 0.5 - distance(x as f32 + 0.5 - centre.0, dy);
                if cover >= 1.0 {
                    *pixel = colour;
                } else if cover > 0.0 {
                    *pixel = mix(*pixel, colour, cover);
                }
            }
        }
    }

    /// A line with round ends. With both ends alike it is a dot.
    pub fn line(&mut self, from: Position, to: Position, width: f32, colour: Colour) {
        let (half, radius) = (((to.0 - from.0) / 2.0, (to.1 - from.1) / 2.0), width / 2.0);
        let inverse = 1.0 / (half.0 * half.0 + half.1 * half.1).max(1e-6);
        let reach = (half.0.abs() + radius, half.1.abs() + radius);
        self.shape((from.0 + half.0, from.1 + half.1), reach, colour, |x, y| {
            let along = ((x * half.0 + y * half.1) * inverse).clamp(-1.0, 1.0);
            length(x - along * half.0, y - along * half.1) - radius
        });
    }

    /// The outline of a square with round corners. With `corner` equal to `reach` it is a circle.
    pub fn ring(&mut self, centre: Position, reach: f32, corner: f32, width: f32, colour: Colour) {
        self.shape(centre, (reach, reach), colour, |x, y| {
            let (x, y) = (x.abs() - reach + corner, y.abs() - reach + corner);
            let outside = length(x.max(0.0), y.max(0.0)) + x.max(y).min(0.0) - corner;
            (outside + width / 2.0).abs() - width / 2.0
        });
    }
}

/// Quicker than `hypot`, whose care about overflow is not needed here.
#[inline(always)]
fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}
