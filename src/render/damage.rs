//! What has changed since the board was last drawn.

use std::ops::{Range, RangeInclusive};

use super::Viewport;
use crate::board::Layout;

/// The rows of the board that need drawing again.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Damage {
    #[default]
    None,
    Rows(Range<u32>),
    All,
}

impl Damage {
    pub fn add(&mut self, rows: Range<u32>) {
        match self {
            Self::None => *self = Self::Rows(rows),
            Self::Rows(old) => *old = old.start.min(rows.start)..old.end.max(rows.end),
            Self::All => {}
        }
    }

    pub fn merge(&mut self, other: Self) {
        match other {
            Self::None => {}
            Self::Rows(rows) => self.add(rows),
            Self::All => *self = Self::All,
        }
    }

    /// Adds the rows that a span of cell indices touches.
    pub fn add_cells(&mut self, layout: &Layout, cells: Option<RangeInclusive<u32>>) {
        if let Some(cells) = cells {
            // The frame is the layout's first row.
            let stride = layout.stride() as u32;
            self.add((cells.start() / stride).saturating_sub(1)..cells.end() / stride);
        }
    }

    /// The rows of pixels that may have changed.
    pub fn band(&self, viewport: &Viewport) -> Range<u32> {
        match self {
            Self::None => 0..0,
            Self::Rows(rows) if viewport.tiling.is_none() => {
                // A line reaches into the next cell, a ring round a thin one beyond the board, and a
                // block of cells spans two pixels.
                let (_, y_axis) = viewport.axes();
                let margin = 3 + viewport.scale() as i32 / 2;
                let clip = |pixel: i32| pixel.clamp(0, viewport.camera.height as i32) as u32;
                clip(y_axis.edge(rows.start.saturating_sub(1)) - margin)
                    ..clip(y_axis.edge(rows.end + 1) + margin)
            }
            Self::Rows(_) | Self::All => 0..viewport.camera.height,
        }
    }
}
