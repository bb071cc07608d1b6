//! Rings round a middle room. A room's y is its ring, and its x counts clockwise from the top. A
//! ring has twice the rooms of the one inside it wherever they would otherwise grow too wide.
//!
//! Ports are named as they lie at the top of the circle: `Right` is clockwise, and `Up` outwards.

use std::f64::consts::TAU;

use super::{Geometry, PerSide, Place, Topology};
use crate::board::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::board::{Point, Size};

/// The ports of the middle.
const SPOKES: [Direction; 6] = [Up, UpRight, DownRight, Down, DownLeft, UpLeft];

pub struct Circle;

/// The innermost ring that has as many rooms as this one.
fn first_alike(ring: u32) -> u32 {
    if ring < 3 { ring } else { 3 << (ring / 3).ilog2() }
}

fn rooms(ring: u32) -> u32 {
    match ring {
        0 => 1,
        1 | 2 => 6 * ring,
        _ => 8 * first_alike(ring),
    }
}

/// The number of rings that comes nearest to `target` rooms.
pub fn rings_for(target: u32) -> u32 {
    let mut rings = 2;
    let mut total = rooms(0) + rooms(1);
    while total + rooms(rings) / 2 < target {
        total += rooms(rings);
        rings += 1;
    }
    rings
}

/// The ports to the one or two rooms further out. Where a spoke has taken a name, others stand in.
fn outward(at: Point) -> [Direction; 2] {
    if at.y == 1 && matches!(at.x, 3 | 4) { [UpLeft, DownRight] } else { [Up, UpRight] }
}

/// The room further in, and the port to it.
fn inward(at: Point) -> (Point, Direction) {
    let share = rooms(at.y) / rooms(at.y - 1);
    let inner = Point::new(at.x / share, at.y - 1);
    let nth = (at.x % share) as usize;
    let port_of_inner = if at.y == 1 { SPOKES[nth] } else { outward(inner)[nth] };
    (inner, port_of_inner.opposite())
}

/// How many sides a ring's rooms have on their outside.
fn outer_sides(size: Size, ring: u32) -> u32 {
    if ring + 1 < size.height() { rooms(ring + 1) / rooms(ring) } else { 1 }
}

/// The place at `radius` from the middle. `turn` is the share of a whole turn, clockwise from the
/// top.
fn polar(size: Size, radius: f64, turn: f64) -> Place {
    let middle = f64::from(size.height());
    let (sin, cos) = (turn.fract() * TAU).sin_cos();
    (middle + radius * sin, middle - radius * cos)
}

impl Topology for Circle {
    fn ports(&self, size: Size, at: Point) -> PerSide<Direction> {
        if at.y == 0 {
            return SPOKES.into();
        }
        let outer = outward(at).into_iter().take(outer_sides(size, at.y) as usize);
        outer.chain([Right, inward(at).1, Left]).collect()
    }

    fn beyond(&self, size: Size, at: Point, direction: Direction) -> Option<Point> {
        let count = rooms(at.y);
        let nth = |ports: &[_]| ports.iter().position(|&port| port == direction);
        let (x, y) = match direction {
            _ if at.y == 0 => (nth(&SPOKES)? as u32, 1),
            Right => ((at.x + 1) % count, at.y),
            Left => ((at.x + count - 1) % count, at.y),
            _ => match nth(&outward(at)) {
                Some(nth) => (at.x * outer_sides(size, at.y) + nth as u32, at.y + 1),
                None => return Some(inward(at).0),
            },
        };
        (y < size.height()).then_some(Point::new(x, y))
    }

    /// A shortest route goes in to some ring, round it, and out again. Of rings with the same
    /// number of rooms, only the outermost is worth trying.
    fn distance(&self, from: Point, to: Point) -> u32 {
        let length_through = |ring: u32| {
            let place_in_ring = |at: Point| at.x / (rooms(at.y) / rooms(ring));
            let round = place_in_ring(from).abs_diff(place_in_ring(to));
            from.y + to.y - 2 * ring + round.min(rooms(ring) - round)
        };
        let further_in = |&ring: &u32| first_alike(ring).checked_sub(1);
        let rings = std::iter::successors(Some(from.y.min(to.y)), further_in);
        rings.map(length_through).min().unwrap_or(0)
    }

    fn row_length(&self, _: Size, row: u32) -> u32 {
        rooms(row)
    }
}

impl Geometry for Circle {
    fn extent(&self, size: Size) -> Place {
        let across = 2.0 * f64::from(size.height());
        (across, across)
    }

    fn centre(&self, size: Size, at: Point) -> Place {
        let radius = if at.y == 0 { 0.0 } else { f64::from(at.y) + 0.5 };
        polar(size, radius, (f64::from(at.x) + 0.5) / f64::from(rooms(at.y)))
    }

    fn corners(&self, size: Size, at: Point) -> PerSide<Place> {
        let corner = |radius: u32, nth: u32, parts: u32| {
            polar(size, radius.into(), f64::from(nth) / f64::from(parts))
        };
        if at.y == 0 {
            return (0..6).map(|nth| corner(1, nth, 6)).collect();
        }
        let count = rooms(at.y);
        let sides = outer_sides(size, at.y);
        let outer = (0..=sides).map(|nth| corner(at.y + 1, at.x * sides + nth, count * sides));
        outer.chain([at.x + 1, at.x].map(|nth| corner(at.y, nth, count))).collect()
    }

    fn arc_centre(&self, size: Size, direction: Direction) -> Option<Place> {
        (direction != Left && direction != Right)
            .then(|| (size.height().into(), size.height().into()))
    }

    fn span(&self, size: Size, low: Place, high: Place) -> [std::ops::Range<u32>; 2] {
        let middle = f64::from(size.height());
        let nearest = |low: f64, high: f64| (low - middle).max(middle - high).max(0.0);
        let farthest = |low: f64, high: f64| (middle - low).max(high - middle);
        let first = nearest(low.0, high.0).hypot(nearest(low.1, high.1)) as u32;
        let past = (farthest(low.0, high.0).hypot(farthest(low.1, high.1)) + 1.0) as u32;
        let rings = first.min(size.height())..past.min(size.height());
        [0..rooms(rings.end.saturating_sub(1)), rings]
    }

    fn room_at(&self, size: Size, (x, y): Place) -> Option<Point> {
        let right = x - f64::from(size.height());
        let up = f64::from(size.height()) - y;
        let ring = Some(right.hypot(up) as u32).filter(|&ring| ring < size.height())?;
        let turn = right.atan2(up) / TAU + 1.0;
        Some(Point::new((turn * f64::from(rooms(ring))) as u32 % rooms(ring), ring))
    }
}
