//! Triangles in rows. One points up where x + y is even, and down elsewhere.

use super::{Geometry, PerSide, Place, Topology, hex, shifted};
use crate::board::Direction::{self, Down, Left, Right, Up};
use crate::board::{Point, Size};

/// The distance from one column to the next, and from one row to the next.
pub const PITCH: Place = (hex::ROW_PITCH, 1.5);

pub struct Triangle;

fn points_up(at: Point) -> bool {
    (at.x + at.y).is_multiple_of(2)
}

impl Topology for Triangle {
    fn ports(&self, _: Size, at: Point) -> PerSide<Direction> {
        PerSide::from_iter(if points_up(at) { [Right, Down, Left] } else { [Up, Right, Left] })
    }

    fn beyond(&self, size: Size, at: Point, direction: Direction) -> Option<Point> {
        shifted(size, at, (direction.dx(), direction.dy()))
    }

    /// The sides lie on three families of lines, and each move crosses one line.
    fn distance(&self, from: Point, to: Point) -> u32 {
        let strips = |at: Point| {
            let (x, y) = (at.x as i32, at.y as i32);
            [y, (x + y).div_euclid(2), (x - y + 1).div_euclid(2)]
        };
        strips(from).into_iter().zip(strips(to)).map(|(from, to)| from.abs_diff(to)).sum()
    }
}

impl Geometry for Triangle {
    fn extent(&self, size: Size) -> Place {
        (f64::from(size.width() + 1) * PITCH.0, f64::from(size.height()) * PITCH.1)
    }

    fn centre(&self, _: Size, at: Point) -> Place {
        let down = if points_up(at) { 1.0 } else { 0.5 };
        (f64::from(at.x + 1) * PITCH.0, f64::from(at.y) * PITCH.1 + down)
    }

    fn corners(&self, _: Size, at: Point) -> PerSide<Place> {
        let corners =
            if points_up(at) { [(1, 0), (2, 1), (0, 1)] } else { [(0, 0), (2, 0), (1, 1)] };
        let place = |(x, y)| (f64::from(at.x + x) * PITCH.0, f64::from(at.y + y) * PITCH.1);
        corners.into_iter().map(place).collect()
    }

    fn span(&self, size: Size, low: Place, high: Place) -> [std::ops::Range<u32>; 2] {
        super::even_span(size, PITCH, low, high)
    }
}
