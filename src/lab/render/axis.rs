//! The columns, or the rows, of the board along the canvas.

/// Cells are laid out in pairs. The even one, which in a maze is wall, always has the same whole
/// width and the odd one takes up the rounding, so walls are even at every zoom.
#[derive(Debug, Clone, Copy)]
pub struct Axis {
    pub(super) origin: f64,
    pub(super) scale: f64,
    pub(super) even: i32,
    pub(super) cells: u32,
}

impl Axis {
    /// The first pixel of a cell.
    #[inline(always)]
    pub fn edge(&self, cell: u32) -> i32 {
        let pair = (self.origin + f64::from(cell & !1) * self.scale + 0.5).floor() as i32;
        pair + if cell % 2 == 1 { self.even } else { 0 }
    }

    #[inline(always)]
    pub fn centre(&self, cell: u32) -> f32 {
        (self.edge(cell) + self.edge(cell + 1)) as f32 / 2.0
    }
}

#[cfg(feature = "web")]
impl Axis {
    pub fn cell_at(&self, pixel: f64) -> i32 {
        // Far enough to be off any board, and near enough for a stroke to walk there quickly.
        const FAR: f64 = 16_384.0;
        // A thin wall is easier to hit than it looks.
        let slack =
            if self.scale < 1.0 { 0.0 } else { (self.scale.floor() - f64::from(self.even)) / 4.0 };
        let pixel = pixel + slack;
        let pair = ((pixel - self.origin) / self.scale / 2.0).clamp(-FAR, FAR).floor();
        let within = pixel - (self.origin + pair * 2.0 * self.scale);
        let even = if self.scale < 1.0 { self.scale } else { f64::from(self.even) + 2.0 * slack };
        pair as i32 * 2 + i32::from(within >= even)
    }

    /// The cells that may touch these pixels.
    pub fn cells_over(&self, pixels: std::ops::Range<u32>) -> std::ops::Range<u32> {
        let cell = |pixel: f64, spare: i32| {
            (self.cell_at(pixel) + spare).clamp(0, self.cells as i32) as u32
        };
        cell(f64::from(pixels.start) - 2.0, -1)..cell(f64::from(pixels.end) + 2.0, 2)
    }
}
