//! Where the board's columns, or its rows, lie on the canvas.

use std::ops::Range;

/// Cells are laid out in pairs. The even one, which in a maze is wall, always has the same whole
/// width and the odd one takes up the rounding, so walls are even at every zoom.
#[derive(Debug, Clone, Copy)]
pub struct Axis {
    /// The pixel at which cell 0 begins.
    pub(super) origin: f64,
    /// Pixels to a cell, on average.
    pub(super) scale: f64,
    /// The width of an even cell, in pixels.
    pub(super) even_width: i32,
    pub(super) cells: u32,
}

/// The limit on a coordinate, in cells. It is off any board, yet near enough for a brush stroke to
/// walk there quickly.
const MAX_COORDINATE: f64 = 32_768.0;

impl Axis {
    /// The first pixel of a cell.
    #[inline(always)]
    pub fn edge(&self, cell: u32) -> i32 {
        let pair = (self.origin + f64::from(cell & !1) * self.scale + 0.5).floor() as i32;
        pair + if cell % 2 == 1 { self.even_width } else { 0 }
    }

    #[inline(always)]
    pub fn centre(&self, cell: u32) -> f32 {
        (self.edge(cell) + self.edge(cell + 1)) as f32 / 2.0
    }

    /// Where a pixel lies, in cells. Each whole number is the middle of that cell.
    pub fn in_cells(&self, pixel: f64) -> f64 {
        ((pixel - self.origin - f64::from(self.even_width) / 2.0) / self.scale)
            .clamp(-MAX_COORDINATE, MAX_COORDINATE)
    }

    /// The cells from which anything may reach these pixels.
    pub fn cells_over(&self, pixels: Range<u32>) -> Range<u32> {
        let cell = |coordinate: f64| (coordinate as i32).clamp(0, self.cells as i32) as u32;
        let first = f64::from(pixels.start) - 2.0;
        let last = f64::from(pixels.end) + 2.0;
        cell(self.in_cells(first) - 2.0)..cell(self.in_cells(last) + 4.0)
    }

    /// A cell's length along this axis, in pixels.
    pub fn cell_length(&self, cell: u32) -> i32 {
        self.edge(cell + 1) - self.edge(cell)
    }

    /// The cell under a pixel. A thin wall counts as wider than it is drawn, to be easier to hit.
    pub fn cell_at(&self, pixel: f64) -> i32 {
        let coordinate = self.in_cells(pixel);
        let even = (coordinate / 2.0).round() * 2.0;
        let reach = if self.scale < 1.0 {
            0.5
        } else {
            (1.0 + 3.0 * f64::from(self.even_width) / self.scale) / 8.0
        };
        let offset =
            if (coordinate - even).abs() <= reach { 0.0 } else { (coordinate - even).signum() };
        (even + offset) as i32
    }
}
