//! Square rooms with tunnels. A tunnel leaves through a side, passes under the next room, and ends
//! in the one after it. The four diagonal directions name the tunnels' ports.

use super::{Geometry, PerSide, Place, Topology, shifted};
use crate::board::{Direction, Point, Size};

pub(super) struct Weave;

/// The port of the tunnel through a side.
pub fn tunnel(side: Direction) -> Direction {
    Direction::from_bits(side as u32 | 4)
}

/// The side that a door or a tunnel goes through.
pub fn side_of(direction: Direction) -> Direction {
    direction.parts()[0]
}

impl Topology for Weave {
    fn ports(&self, _: Size, _: Point) -> PerSide<Direction> {
        PerSide::from_iter(Direction::STRAIGHT)
    }

    fn beyond(&self, size: Size, at: Point, direction: Direction) -> Option<Point> {
        let towards = side_of(direction);
        let length = 1 + i32::from(direction.is_diagonal());
        shifted(size, at, (towards.dx() * length, towards.dy() * length))
    }

    fn distance(&self, from: Point, to: Point) -> u32 {
        from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
    }
}

impl Geometry for Weave {
    fn extent(&self, size: Size) -> Place {
        (size.width().into(), size.height().into())
    }

    fn centre(&self, _: Size, at: Point) -> Place {
        (f64::from(at.x) + 0.5, f64::from(at.y) + 0.5)
    }

    fn corners(&self, _: Size, at: Point) -> PerSide<Place> {
        let place = |(x, y)| (f64::from(at.x + x), f64::from(at.y + y));
        [(0, 0), (1, 0), (1, 1), (0, 1)].into_iter().map(place).collect()
    }

    fn span(&self, size: Size, low: Place, high: Place) -> [std::ops::Range<u32>; 2] {
        super::even_span(size, (1.0, 1.0), low, high)
    }
}
