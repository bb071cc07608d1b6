//! Where the rooms of a shape lie on the canvas.

use super::list::{Path, Position, Segment};
use super::plan::Line;
use crate::board::Lattice;
use crate::board::shape::Place;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Projection {
    pub lattice: Lattice,
    /// The pixel at the top left of the lattice.
    pub origin: (f64, f64),
    /// Pixels from one room to the next.
    pub pitch: f64,
}

impl Projection {
    pub fn pixel(&self, (x, y): Place) -> Position {
        ((self.origin.0 + x * self.pitch) as f32, (self.origin.1 + y * self.pitch) as f32)
    }

    pub fn place(&self, (x, y): (f64, f64)) -> Place {
        ((x - self.origin.0) / self.pitch, (y - self.origin.1) / self.pitch)
    }

    /// Adds lines that follow one another.
    pub fn trace(&self, path: &mut Path, stroke: &[Line]) {
        path.0.extend(stroke.first().map(|line| Segment::Move(self.pixel(line.from))));
        for line in stroke {
            let (from, to) = (self.pixel(line.from), self.pixel(line.to));
            let arc = |hub| Segment::Arc([from, self.pixel(hub), to]);
            path.0.push(line.hub.map_or(Segment::Line(to), arc));
        }
    }

    /// Adds a room's outline, with its centre at a pixel, and at a share of its size.
    #[cfg(feature = "web")]
    pub fn outline(
        &self,
        path: &mut Path,
        room: crate::board::Point,
        (x, y): Position,
        share: f64,
    ) {
        let (centre, pitch) = (self.lattice.centre(room), self.pitch * share);
        let origin = (f64::from(x) - centre.0 * pitch, f64::from(y) - centre.1 * pitch);
        let lines: Vec<_> = self.lattice.sides(room).into_iter().map(Line::from).collect();
        Self { origin, pitch, ..*self }.trace(path, &lines);
    }
}
