//! One side of a room: a straight line, or an arc.

use super::{Geometry, PerSide, Place};
use crate::board::{Direction, Point, Size};

/// A side runs clockwise round its room.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Side {
    pub port: Direction,
    pub from: Place,
    pub to: Place,
    /// The centre of the side's arc, unless it is straight.
    pub arc_centre: Option<Place>,
}

pub(super) fn all(shape: &(impl Geometry + ?Sized), size: Size, at: Point) -> PerSide<Side> {
    let corners = shape.corners(size, at);
    let at_port = |(index, port): (usize, Direction)| Side {
        port,
        from: corners[index],
        to: corners[(index + 1) % corners.len()],
        arc_centre: shape.arc_centre(size, port),
    };
    shape.ports(size, at).into_iter().enumerate().map(at_port).collect()
}

impl Side {
    /// The unit vector that points out of the room, perpendicular to the side at its middle.
    pub fn normal(&self) -> Place {
        let (dx, dy) = (self.to.0 - self.from.0, self.to.1 - self.from.1);
        let length = (dx * dx + dy * dy).sqrt();
        (dy / length, -dx / length)
    }

    pub fn middle(&self) -> Place {
        let chord = (self.from.0.midpoint(self.to.0), self.from.1.midpoint(self.to.1));
        let Some(hub) = self.arc_centre else { return chord };
        let radius = |(x, y): Place| (x - hub.0).hypot(y - hub.1);
        let stretch = radius(self.from) / radius(chord);
        (hub.0 + (chord.0 - hub.0) * stretch, hub.1 + (chord.1 - hub.1) * stretch)
    }

    /// How far inside the room a place lies, measured from this side.
    pub fn depth(&self, (x, y): Place) -> f64 {
        let middle = self.middle();
        let normal = self.normal();
        (middle.0 - x) * normal.0 + (middle.1 - y) * normal.1
    }
}
