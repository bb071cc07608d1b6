//! Fills the canvas with the colours of the cells.
//!
//! Below a pixel a cell, square blocks of cells are averaged. Their side is a power of two, so in
//! a maze every block has the same share of rooms and walls, and no moiré appears.

use std::ops::Range;

use super::Painter;
use crate::board::WALL;
use crate::lab::render::axis::Axis;
use crate::lab::render::palette::{Colour, Fills, mix};
use crate::lab::render::{CellState, Picture, Tint};

/// Cells at least this large, in CSS pixels, are parted by faint lines.
const RULED_FROM: f64 = 9.0;

impl Painter<'_> {
    pub(super) fn cells(&mut self) {
        let scale = self.viewport.scale();
        let block = if scale < 1.0 { ((1.0 / scale).ceil() as u32).next_power_of_two() } else { 1 };
        let size = self.picture.grid.size();
        let whole = |cells: Range<u32>, last: u32| {
            cells.start / block * block..cells.end.next_multiple_of(block).min(last)
        };
        let columns = whole(self.columns(), size.width());
        let rows = whole(self.down.cells_over(self.surface.band.clone()), size.height());
        let edge = |axis: &Axis, cell: u32| axis.edge(cell.next_multiple_of(block));

        // Which block each pixel of a row shows. Those beside the board show the backdrop.
        let blocks = columns.len().div_ceil(block as usize);
        let mut block_at = vec![blocks as u16; self.viewport.camera.width as usize];
        for (number, x) in (0..).zip(columns.clone().step_by(block as usize)) {
            let pixels =
                self.surface.clip_columns(edge(&self.across, x), edge(&self.across, x + 1));
            block_at[pixels].fill(number);
        }

        let (top, bottom) = (edge(&self.down, rows.start), edge(&self.down, rows.end));
        for y in self.surface.clip_rows(0, top).chain(self.surface.clip_rows(bottom, i32::MAX)) {
            self.surface.row(y).fill(self.palette.backdrop);
        }

        let fills = if self.is_near() { &self.palette.near } else { &self.palette.far };
        let mut reader = RowReader::new(self.picture, fills, columns.clone());
        let mut colours = vec![self.palette.backdrop; blocks + 1];
        for y in rows.clone().step_by(block as usize) {
            let pixel_rows = self.surface.clip_rows(edge(&self.down, y), edge(&self.down, y + 1));
            if pixel_rows.is_empty() {
                continue;
            }
            if block == 1 {
                reader.exact(y, &mut colours[..blocks]);
            } else {
                reader.averaged(
                    y..(y + block).min(rows.end),
                    block as usize,
                    &mut colours[..blocks],
                );
            }
            for (pixel, &block) in self.surface.row(pixel_rows.start).iter_mut().zip(&block_at) {
                *pixel = colours[usize::from(block)];
            }
            self.surface.repeat_row(pixel_rows);
            if scale >= RULED_FROM * self.viewport.camera.ratio && !self.viewport.thin {
                self.rule(y, columns.clone(), &reader.tints);
            }
        }
    }

    /// Darkens the right and bottom edges of the open cells of a row.
    fn rule(&mut self, y: u32, columns: Range<u32>, tints: &[Tint]) {
        let (top, bottom) = (self.down.edge(y), self.down.edge(y + 1));
        for (x, tint) in columns.zip(tints) {
            if self.picture.grid.row(y)[x as usize] == WALL
                || matches!(tint.state(), CellState::Solid | CellState::Fog)
            {
                continue;
            }
            let (left, right) = (self.across.edge(x), self.across.edge(x + 1));
            for line in self.surface.clip_rows(top, bottom) {
                let from = if line as i32 == bottom - 1 { left } else { right - 1 };
                let pixels = self.surface.clip_columns(from, right);
                for pixel in &mut self.surface.row(line)[pixels] {
                    *pixel = mix(*pixel, self.palette.ink, 0.055);
                }
            }
        }
    }
}

/// Turns rows of cells into colours.
struct RowReader<'a> {
    picture: &'a Picture<'a>,
    fills: &'a Fills,
    columns: Range<u32>,
    tints: Vec<Tint>,
    sums: Vec<u64>,
}

/// In a sum of colours, red, green, blue and the total weight each have 16 bits.
const ONE_CELL: u64 = 1 << 48;

impl<'a> RowReader<'a> {
    fn new(picture: &'a Picture<'a>, fills: &'a Fills, columns: Range<u32>) -> Self {
        let (tints, sums) = (vec![Tint::default(); columns.len()], vec![0; columns.len()]);
        Self { picture, fills, columns, tints, sums }
    }

    /// Reads a row's tints, and returns its cell values.
    fn read(&mut self, y: u32) -> &'a [u8] {
        self.picture.tints(y, self.columns.start, &mut self.tints);
        &self.picture.grid.row(y)[self.columns.start as usize..self.columns.end as usize]
    }

    fn exact(&mut self, y: u32, colours: &mut [Colour]) {
        let values = self.read(y);
        for ((colour, &tint), &value) in colours.iter_mut().zip(&self.tints).zip(values) {
            *colour = self.fills.of(tint, value);
        }
    }

    /// A cell that the run has marked counts four times, so that thin traces survive.
    fn averaged(&mut self, rows: Range<u32>, block: usize, colours: &mut [Colour]) {
        // Sampling 8 × 8 cells of a larger block keeps its sum within 16 bits a channel. The
        // stride is odd, so that rooms and walls are both met.
        let stride = if block > 8 { block / 8 + 1 } else { 1 };
        self.sums.fill(0);
        for y in rows.step_by(stride) {
            let values = self.read(y);
            for ((sum, &tint), &value) in self.sums.iter_mut().zip(&self.tints).zip(values) {
                let [red, green, blue, _] = self.fills.of(tint, value);
                let (red, green, blue) = (u64::from(red), u64::from(green), u64::from(blue));

                *sum +=
                    (red | green << 16 | blue << 32 | ONE_CELL) << (2 * u32::from(tint.is_trace()));
            }
        }
        for (colour, sums) in colours.iter_mut().zip(self.sums.chunks(block)) {
            let (mut sum, mut place) = (0, 0);
            while let Some(column) = sums.get(place) {
                (sum, place) = (sum + column, place + stride);
            }
            let share = (1 << 16) / (sum >> 48) as u32;
            let channel =
                |shift: u32| ((u32::from((sum >> shift) as u16) * share + 255) >> 16) as u8;
            *colour = [channel(0), channel(16), channel(32), 255];
        }
    }
}
