//! The colours of the cells, and the faint lines between them.
//!
//! Below a pixel a cell, square blocks of cells are averaged. Their side is a power of two, so in
//! a maze every block has the same share of rooms and walls, and no moiré appears.

use std::ops::Range;

use super::Artist;
use crate::board::Point;
use crate::render::axis::Axis;
use crate::render::list::{Mosaic, Rect};
use crate::render::palette::{Colour, Fills, mix};
use crate::render::{Palette, Picture, Tint};

/// Cells at least this large, in CSS pixels, get grid lines.
const RULED_FROM: f64 = 9.0;

impl<'a> Artist<'a> {
    pub(super) fn fills(&self) -> &'a Fills {
        if self.shows_details { &self.palette.near } else { &self.palette.far }
    }

    pub(super) fn row_reader(&self, columns: Range<u32>) -> RowReader<'a> {
        let tints = vec![Tint::default(); columns.len()];
        let sums = vec![0; columns.len()];
        RowReader { picture: self.picture, fills: self.fills(), columns, tints, sums }
    }

    /// Fades the colours of numbered cells, so that their figures can be read.
    pub(super) fn fade_if_numbered(&self, colours: &mut [Colour]) {
        let Palette { wall, floor, backdrop, .. } = *self.palette;
        if self.is_numbered {
            for colour in colours.iter_mut().filter(|colour| ![wall, backdrop].contains(colour)) {
                *colour = mix(*colour, floor, 0.35);
            }
        }
    }

    pub(super) fn draw_cells(&mut self) {
        let block = if self.scale < 1.0 {
            ((1.0 / self.scale).ceil() as u32).next_power_of_two()
        } else {
            1
        };
        let whole_blocks = |cells: &Range<u32>, axis: &Axis| {
            cells.start / block * block..cells.end.next_multiple_of(block).min(axis.cells)
        };
        let columns = whole_blocks(&self.columns, &self.x_axis);
        let rows = whole_blocks(&self.rows, &self.y_axis);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let edges = |cells: &Range<u32>, axis: &Axis| -> Vec<i32> {
            let firsts = cells.start..=cells.end.next_multiple_of(block);
            firsts.step_by(block as usize).map(|cell| axis.edge(cell)).collect()
        };
        let across = edges(&columns, &self.x_axis);
        let down = edges(&rows, &self.y_axis);
        let tiles_in_row = across.len() - 1;
        let mut colours = vec![[0; 4]; tiles_in_row * (down.len() - 1)];
        let mut reader = self.row_reader(columns);
        for (y, row) in rows.clone().step_by(block as usize).zip(colours.chunks_mut(tiles_in_row)) {
            if block == 1 {
                reader.read_colours(y, row);
            } else {
                reader.read_averages(y..(y + block).min(rows.end), block as usize, row);
            }
        }
        self.fade_if_numbered(&mut colours);
        self.drawing.mosaic = Mosaic { column_edges: across, row_edges: down, colours };
        if self.viewport.has_cells_of_at_least(RULED_FROM) && !self.viewport.has_thin_walls {
            self.draw_grid_lines();
        }
    }

    /// Draws the grid lines. On a numbered board they cross the walls too, so that cells can be
    /// counted.
    fn draw_grid_lines(&mut self) {
        let [red, green, blue, _] = if self.is_numbered {
            mix(self.palette.floor, self.palette.ink, 0.14)
        } else {
            self.palette.wall
        };
        let colour = [red, green, blue, if self.is_numbered { 255 } else { 22 }];
        let width = self.pixels(1.0).max(1.0) as i32;
        let Mosaic { column_edges: across, row_edges: down, .. } = &self.drawing.mosaic;
        let bounds = Rect {
            left: across[0],
            top: down[0],
            right: across[across.len() - 1],
            bottom: down[down.len() - 1],
        };
        let vertical = across.iter().map(|&x| Rect { left: x - width, right: x, ..bounds });
        let horizontal = down.iter().map(|&y| Rect { top: y - width, bottom: y, ..bounds });
        self.drawing.boxes.extend(vertical.chain(horizontal).map(|rect| (rect, colour)));
        // What is outside a mask is painted over again, with the lines round it.
        let grid = self.picture.grid;
        if grid.is_plain() {
            return;
        }
        for (y, rows) in self.rows.clone().zip(down.windows(2)) {
            let is_inside: Vec<_> =
                self.columns.clone().map(|x| grid.contains(Point::new(x, y))).collect();
            let mut first = 0;
            for run in is_inside.chunk_by(bool::eq) {
                let (left, right) = (across[first], across[first + run.len()]);
                let rect =
                    Rect { left: left - width, top: rows[0] - width, right, bottom: rows[1] };
                if !run[0] {
                    self.drawing.boxes.push((rect, self.palette.backdrop));
                }
                first += run.len();
            }
        }
    }
}

/// Turns rows of cells into colours.
pub(super) struct RowReader<'a> {
    picture: &'a Picture<'a>,
    fills: &'a Fills,
    columns: Range<u32>,
    tints: Vec<Tint>,
    sums: Vec<u64>,
}

/// In a sum of colours, red, green, blue and the total weight each have 16 bits.
const ONE_CELL: u64 = 1 << 48;

impl<'a> RowReader<'a> {
    /// Reads a row's tints, and returns its cell values.
    fn read(&mut self, y: u32) -> &'a [u8] {
        self.picture.tints(y, self.columns.start, &mut self.tints);
        &self.picture.grid.row(y)[self.columns.start as usize..self.columns.end as usize]
    }

    pub(super) fn read_colours(&mut self, y: u32, colours: &mut [Colour]) {
        let values = self.read(y);
        for ((colour, &tint), &value) in colours.iter_mut().zip(&self.tints).zip(values) {
            *colour = self.fills.colour(tint, value);
        }
    }

    /// Averages each block of cells. A cell that the run has marked counts four times, so that thin
    /// traces survive.
    fn read_averages(&mut self, rows: Range<u32>, block: usize, colours: &mut [Colour]) {
        // Sampling 8 × 8 cells of a larger block keeps its sum within 16 bits a channel. The
        // stride is odd, so that rooms and walls are both met.
        let stride = if block > 8 { block / 8 + 1 } else { 1 };
        self.sums.fill(0);
        for y in rows.step_by(stride) {
            let values = self.read(y);
            for ((sum, &tint), &value) in self.sums.iter_mut().zip(&self.tints).zip(values) {
                let [red, green, blue, _] = self.fills.colour(tint, value);
                let packed =
                    u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32 | ONE_CELL;
                *sum += packed << (2 * u32::from(tint.is_trace()));
            }
        }
        for (colour, sums) in colours.iter_mut().zip(self.sums.chunks(block)) {
            let mut sum = 0;
            let mut index = 0;
            while let Some(column) = sums.get(index) {
                sum += column;
                index += stride;
            }
            let reciprocal = (1 << 16) / (sum >> 48) as u32;
            let channel =
                |shift: u32| ((u32::from((sum >> shift) as u16) * reciprocal + 255) >> 16) as u8;
            *colour = [channel(0), channel(16), channel(32), 255];
        }
    }
}
