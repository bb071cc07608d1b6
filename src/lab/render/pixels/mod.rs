//! Draws a board into pixels. The work follows the size of the canvas and the cells on it, never
//! the length of a run, and only the band of rows that changed is drawn again.

mod cells;
mod damage;
mod details;
mod notes;
mod patterns;
mod surface;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use damage::Damage;
pub use notes::{Annotation, Annotations};
pub use surface::Surface;

use super::axis::Axis;
use super::{Colour, Overlay, Palette, Picture, Viewport};
use crate::board::Point;

/// Text for the browser to write over the pixels, centred on `place`.
pub struct Label {
    pub text: String,
    pub place: (f32, f32),
    pub size: f32,
    pub colour: Colour,
}

impl Picture<'_> {
    fn is_fogged(&self, point: Point) -> bool {
        matches!(self.overlay, Some(Overlay::Outside(seen, _)) if !seen.contains(self.grid.layout().cell(point)))
    }

    fn hides_mark(&self, point: Point) -> bool {
        let cell = self.grid.layout().cell(point);
        self.is_fogged(point) || self.notes.as_ref().is_some_and(|notes| notes.hides(cell))
    }

    /// Draws the damaged band of `surface`, and returns the text that goes over it.
    pub fn paint(
        &self,
        viewport: &Viewport,
        palette: &Palette,
        damage: &Damage,
        surface: &mut Surface,
    ) -> Vec<Label> {
        surface.resize(viewport.camera.width, viewport.camera.height);
        surface.band = damage.band(viewport);
        if surface.band.is_empty() {
            return Vec::new();
        }
        let (across, down) = viewport.axes();
        let mut painter = Painter { picture: self, viewport, palette, surface, across, down };
        painter.cells();
        painter.patterns();
        painter.marks();
        for (cells, pen) in &self.routes {
            painter.route(cells, *pen);
        }
        let mut labels = painter.labels();
        labels.extend(painter.notes());
        labels.extend(painter.ends());
        labels
    }
}

struct Painter<'a> {
    picture: &'a Picture<'a>,
    viewport: &'a Viewport,
    palette: &'a Palette,
    surface: &'a mut Surface,
    across: Axis,
    down: Axis,
}

impl Painter<'_> {
    /// The columns that may be on the canvas.
    fn columns(&self) -> Range<u32> {
        self.across.cells_over(0..self.viewport.camera.width)
    }

    /// Whether cells are large enough for rings and lines.
    fn is_near(&self) -> bool {
        self.viewport.scale() >= 6.0 * self.viewport.camera.ratio
    }
}
