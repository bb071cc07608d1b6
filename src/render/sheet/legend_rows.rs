//! A legend set in rows, under the boards of a sheet. Lengths are in CSS pixels.

use crate::lesson::LegendEntry;
use crate::render::list::{Drawing, Primitive, Rect, Text};
use crate::render::{Palette, SwatchContext, WHITE};

const TEXT_SIZE: f32 = 13.0;
const ROW_HEIGHT: f32 = 21.0;
const MARGIN: f32 = 8.0;
const GAP_AFTER_SWATCH: f32 = 6.0;
const GAP_AFTER_ENTRY: f32 = 14.0;
/// Words take this share of the width that as many digits would, even in a wide font.
const PROSE_WIDTH: f32 = 0.88;

pub struct LegendRows(Vec<Vec<LegendEntry>>);

fn entry_width((swatch, meaning): &LegendEntry) -> f32 {
    let words = Text::new(*meaning, (0.0, 0.0), TEXT_SIZE, WHITE);
    swatch.width() + GAP_AFTER_SWATCH + PROSE_WIDTH * words.width() + GAP_AFTER_ENTRY
}

fn row_width(row: &[LegendEntry]) -> f32 {
    row.iter().map(entry_width).sum()
}

impl LegendRows {
    pub fn new(entries: impl IntoIterator<Item = LegendEntry>, width: f64) -> Self {
        let room = width as f32 - 2.0 * MARGIN;
        let mut rows: Vec<Vec<LegendEntry>> = Vec::new();
        for entry in entries {
            match rows.last_mut() {
                Some(row) if row_width(row) + entry_width(&entry) <= room => row.push(entry),
                _ => rows.push(vec![entry]),
            }
        }
        Self(rows)
    }

    pub fn height(&self) -> f64 {
        if self.0.is_empty() {
            0.0
        } else {
            f64::from(self.0.len() as f32 * ROW_HEIGHT + 1.5 * MARGIN)
        }
    }

    /// Draws the rows, each in the middle of `area`'s width.
    pub fn draw(&self, area: Rect, palette: &Palette, magnification: f32) -> Drawing {
        let mut shapes = Vec::new();
        for (index, row) in self.0.iter().enumerate() {
            let y = MARGIN / 2.0 + (index as f32 + 0.5) * ROW_HEIGHT;
            let at = |x: f32| (x * magnification, y * magnification);
            let spare = area.width() as f32 / magnification - row_width(row) + GAP_AFTER_ENTRY;
            let mut left = spare / 2.0;
            for entry @ (swatch, meaning) in row {
                let centre = at(left + swatch.width() / 2.0);
                shapes.extend(swatch.shapes(SwatchContext { palette, centre, magnification }));
                let start = at(left + swatch.width() + GAP_AFTER_SWATCH);
                let words =
                    Text::new(*meaning, start, TEXT_SIZE * magnification, palette.run.muted);
                shapes.push(Primitive::Text(words.left_aligned()));
                left += entry_width(entry);
            }
        }
        Drawing::new(area, palette.backdrop, shapes)
    }
}
