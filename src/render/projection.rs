//! Where the rooms of a shape lie on the canvas.

use std::ops::Range;

use super::geometry::{Path, Position, Rect, Segment};
use super::plan::Line;
use crate::board::shape::Place;
use crate::board::{Direction, Lattice, Point};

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

    /// The inverse of [`Self::pixel`].
    pub fn on_lattice(&self, (x, y): (f64, f64)) -> Place {
        ((x - self.origin.0) / self.pitch, (y - self.origin.1) / self.pitch)
    }

    pub fn centre(&self, room: Point) -> Position {
        self.pixel(self.lattice.centre(room))
    }

    /// The middle of the side through which a move leaves a room, and the unit vector that points
    /// out through it.
    pub fn doorway(&self, room: Point, direction: Direction) -> Option<(Position, Position)> {
        let side = self.lattice.side(room, direction)?;
        let (dx, dy) = side.normal();
        Some((self.pixel(side.middle()), (dx as f32, dy as f32)))
    }

    /// Columns and rows that hold every room which comes within `reach` pixels of an area.
    pub fn span(&self, area: Rect, reach: i32) -> [Range<u32>; 2] {
        let corner = |x: i32, y: i32| self.on_lattice((x.into(), y.into()));
        let low = corner(area.left - reach, area.top - reach);
        self.lattice.span(low, corner(area.right + reach, area.bottom + reach))
    }

    /// Adds lines that follow one another.
    pub fn add_lines(&self, path: &mut Path, stroke: &[Line]) {
        if let Some(first) = stroke.first() {
            path.move_to(self.pixel(first.from));
        }
        for line in stroke {
            let from = self.pixel(line.from);
            let to = self.pixel(line.to);
            let arc = |hub| Segment::Arc([from, self.pixel(hub), to]);
            path.0.push(line.arc_centre.map_or(Segment::Line(to), arc));
        }
    }

    /// Adds a room's outline, with its centre at a pixel, and at a share of its size.
    pub fn add_outline(&self, path: &mut Path, room: Point, (x, y): Position, share: f64) {
        let centre = self.lattice.centre(room);
        let pitch = self.pitch * share;
        let origin = (f64::from(x) - centre.0 * pitch, f64::from(y) - centre.1 * pitch);
        let lines: Vec<_> = self.lattice.sides(room).into_iter().map(Line::from).collect();
        Self { origin, pitch, ..*self }.add_lines(path, &lines);
    }
}
