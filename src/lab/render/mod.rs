//! Draws a board into pixels. The work follows the size of the canvas and the cells on it, never
//! the length of a run, and only the band of rows that changed is drawn again.

mod axis;
mod cells;
#[cfg(test)]
mod colour_blindness;
mod damage;
mod details;
mod notes;
mod palette;
mod patterns;
mod surface;
pub mod svg;
#[cfg(test)]
mod tests;
mod viewport;

use std::borrow::Cow;

use axis::Axis;
pub use damage::Damage;
pub use notes::{Annotation, Annotations};
pub use palette::{Colour, Palette, hex, parse_colour};
pub use surface::Surface;

pub use viewport::{Camera, Viewport};

use crate::board::{Cell, CellSet, Grid, Point};
use crate::lab::replay::{CellState, Mark, Tint};

/// All that there is to draw.
pub struct Picture<'a> {
    pub grid: &'a Grid,
    pub marks: Option<&'a [Mark]>,
    pub overlay: Option<Overlay<'a>>,
    /// The start and the goal, where no page is there to put markers over the canvas.
    pub ends: Option<[Point; 2]>,
    pub notes: Option<Box<dyn Annotations + 'a>>,
    /// Drawn in order.
    pub routes: Vec<(Cow<'a, [Cell]>, Pen)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pen {
    Path,
    Cheapest,
    Trail,
}

impl Pen {
    /// Its colour, and its width as a share of a cell.
    pub fn style(self, palette: &Palette) -> (Colour, f32) {
        match self {
            Self::Path => (palette.path, 0.28),
            Self::Cheapest => (palette.ink, 0.13),
            Self::Trail => (palette.trail, 0.18),
        }
    }
}

/// A colouring that covers the marks.
#[derive(Clone, Copy)]
pub enum Overlay<'a> {
    Inside(&'a CellSet, CellState),
    Outside(&'a CellSet, CellState),
    /// A distance from 1 to 255 for each cell, or 0.
    Heat(&'a [u8]),
}

/// Text for the browser to write over the pixels, centred on `place`.
pub struct Label {
    pub text: String,
    pub place: (f32, f32),
    pub size: f32,
    pub colour: Colour,
}

impl<'a> Picture<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        Self { grid, marks: None, overlay: None, ends: None, notes: None, routes: Vec::new() }
    }

    /// The tints of row `y`, from column `first` on.
    pub fn tints(&self, y: u32, first: u32, tints: &mut [Tint]) {
        let first = self.grid.layout().cell(Point::new(first, y));
        match self.marks {
            Some(marks) => {
                for (tint, mark) in tints.iter_mut().zip(&marks[first.index()..]) {
                    *tint = mark.tint;
                }
            }
            None => tints.fill(Tint::default()),
        }
        let mut cover = |cells: &CellSet, inside: bool, overlay: Tint| {
            for (tint, cell) in tints.iter_mut().zip(first.0..) {
                *tint = if cells.contains(Cell(cell)) == inside { overlay } else { *tint };
            }
        };
        match self.overlay {
            None => {}
            Some(Overlay::Inside(cells, state)) => cover(cells, true, state.tint()),
            Some(Overlay::Outside(cells, state)) => cover(cells, false, state.tint()),
            Some(Overlay::Heat(distances)) => {
                for (tint, &distance) in tints.iter_mut().zip(&distances[first.index()..]) {
                    *tint = if distance > 0 {
                        CellState::Heat(distance / CellState::SHADES).tint()
                    } else {
                        *tint
                    };
                }
            }
        }
    }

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
    /// Whether cells are large enough for rings and lines.
    fn is_near(&self) -> bool {
        self.viewport.scale() >= 6.0 * self.viewport.camera.ratio
    }
}
