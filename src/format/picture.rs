//! Turning a picture of a maze or a floor plan into cells. The browser decodes it.

use std::ops::Range;

use crate::board::{FLOOR, Grid, Size, WALL};
use crate::error::{Result, error};

/// The brightness of each pixel.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bitmap {
    width: usize,
    pixels: Vec<u8>,
}

/// How to read one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tracing {
    /// Pixels darker than this are wall.
    pub threshold: u8,
    /// Pixels to a cell.
    pub cell: usize,
    /// Whether it is the light pixels that are wall.
    pub inverted: bool,
}

impl Tracing {
    fn is_wall(self, pixel: u8) -> bool {
        (pixel < self.threshold) != self.inverted
    }
}

impl Bitmap {
    /// A larger picture is scaled down to this first, so that even a cell a pixel fits the limits.
    pub const LONGEST_SIDE: u32 = 2048;

    /// Transparent pixels count as white paper.
    pub fn from_rgba(width: usize, rgba: &[u8]) -> Self {
        let brightness = |pixel: &[u8; 4]| {
            let [red, green, blue, alpha] = pixel.map(u32::from);
            (255 - (255 - (77 * red + 150 * green + 29 * blue) / 256) * alpha / 255) as u8
        };
        Self { width: width.max(1), pixels: rgba.as_chunks().0.iter().map(brightness).collect() }
    }

    /// A first guess, with cells as large as the walls are most often thick.
    pub fn guess(&self) -> Tracing {
        let (tracing, mut counts) =
            (Tracing { threshold: 128, cell: 1, inverted: false }, [0_u32; 65]);
        for row in self.pixels.chunks(self.width) {
            for run in row
                .split(|&pixel| !tracing.is_wall(pixel))
                .filter(|run| (1..=64).contains(&run.len()))
            {
                counts[run.len()] += 1;
            }
        }
        Tracing {
            cell: (1..=64).rev().max_by_key(|&length| counts[length]).unwrap_or(1),
            ..tracing
        }
    }

    /// The columns and rows that hold any wall. A margin would be a way round the whole maze.
    fn bounds(&self, tracing: Tracing) -> Option<[Range<usize>; 2]> {
        let span = |(y, row): (usize, &[u8])| {
            let is_wall = |&pixel: &u8| tracing.is_wall(pixel);
            Some([row.iter().position(is_wall)?..row.iter().rposition(is_wall)? + 1, y..y + 1])
        };
        let spans = self.pixels.chunks(self.width).enumerate().filter_map(span);
        spans.reduce(|[a, above], [b, below]| {
            [a.start.min(b.start)..a.end.max(b.end), above.start..below.end]
        })
    }

    /// A cell is a wall if a third of it is, so that a line between two cells is not lost.
    pub fn trace(&self, tracing: Tracing) -> Result<Grid> {
        let [columns, rows] = self
            .bounds(tracing)
            .ok_or_else(|| error!("At this threshold the picture has no walls"))?;
        let cell = tracing.cell.max(1);
        let size =
            Size::new(columns.len().div_ceil(cell) as u64, rows.len().div_ceil(cell) as u64)?;
        Ok(Grid::from_rows(size, |y, row| {
            let mut counts = vec![(0, 0); row.len()];
            for line in rows.clone().skip(y as usize * cell).take(cell) {
                let pixels = &self.pixels[line * self.width..][columns.clone()];
                for ((walls, all), part) in counts.iter_mut().zip(pixels.chunks(cell)) {
                    *walls += part.iter().filter(|&&pixel| tracing.is_wall(pixel)).count();
                    *all += part.len();
                }
            }
            for (value, (walls, all)) in row.iter_mut().zip(counts) {
                *value = if 3 * walls >= all { WALL } else { FLOOR };
            }
        }))
    }
}
