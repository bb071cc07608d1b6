//! What is written in the cells: arrows to parents, and numbers where they fit.

use super::{Label, Painter};
use crate::board::{Cell, End, Point};
use crate::lab::render::Viewport;

/// Whoever knows more of the cells than their marks tell.
pub trait Annotations {
    /// Whether a cell's mark is left out.
    fn hides(&self, cell: Cell) -> bool;

    /// The side whose ring a cell gets, given the one that its mark asks for.
    fn ring(&self, cell: Cell, marked: Option<End>) -> Option<End>;

    fn annotation(&self, cell: Cell, with_lines: bool) -> Annotation;
}

pub struct Annotation {
    pub parents: Vec<Cell>,
    pub lines: Vec<String>,
}

/// In CSS pixels to a cell.
const ARROWS_FROM: f64 = 16.0;
const NUMBERS_FROM: f64 = 40.0;

impl Viewport {
    pub fn fits_numbers(&self) -> bool {
        self.scale() >= NUMBERS_FROM * self.camera.ratio
    }
}

impl Painter<'_> {
    pub(super) fn shows_notes(&self) -> bool {
        self.picture.notes.is_some() && self.viewport.fits_numbers()
    }

    pub(super) fn notes(&mut self) -> Vec<Label> {
        let is_roomy = self.viewport.scale() >= ARROWS_FROM * self.viewport.camera.ratio;
        let Some(notes) = self.picture.notes.as_ref().filter(|_| is_roomy) else {
            return Vec::new();
        };
        let (layout, scale) = (self.picture.grid.layout(), self.viewport.scale() as f32);
        let mut labels = Vec::new();
        for point in self.points() {
            let Annotation { parents, lines } =
                notes.annotation(layout.cell(point), self.shows_notes());
            for parent in parents {
                self.arrow(point, layout.point(parent));
            }
            let (x, y) = self.centre(point);
            let (middle, size) =
                ((lines.len() as f32 - 1.0) / 2.0, if lines.len() > 1 { 0.23 } else { 0.28 });
            labels.extend((0..).zip(lines).map(|(line, text): (u8, _)| Label {
                text,
                place: (x, y + (f32::from(line) - middle) * 0.25 * scale),
                size: size * scale,
                colour: self.palette.ink,
            }));
        }
        labels
    }

    /// A chevron on the cell's edge, pointing at its parent.
    fn arrow(&mut self, point: Point, parent: Point) {
        let (scale, (x, y)) = (self.viewport.scale() as f32, self.centre(point));
        let sign = |from: u32, to: u32| f32::from(to.cmp(&from) as i8);
        let (dx, dy) = (sign(point.x, parent.x), sign(point.y, parent.y));
        let tip = (x + dx * scale * 0.54, y + dy * scale * 0.54);
        let size = (scale * 0.09).max(2.5 * self.viewport.camera.ratio as f32) / dx.hypot(dy);
        for hand in [-1.0, 1.0] {
            let end = (tip.0 - (dx + hand * dy) * size, tip.1 - (dy - hand * dx) * size);
            self.surface.line(tip, end, (scale * 0.03).max(1.2), self.palette.ink);
        }
    }
}
