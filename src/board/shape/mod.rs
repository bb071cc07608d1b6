//! The shapes of rooms. A [`Topology`] says where each room's ports lead, and a [`Geometry`] where
//! it lies. A port is named by a [`Direction`], whose opposite always leads back.
//!
//! Square boards need neither: their walls are cells, and a [`Layout`](super::Layout) does it all.

mod circle;
mod hex;
mod side;
#[cfg(test)]
mod tests;
mod triangle;
pub mod weave;

use std::ops::Range;

use arrayvec::ArrayVec;
pub use side::Side;

use super::{Direction, Point, Size};
use crate::error::{Result, error};
use crate::options::choices;

choices! {
    #[derive(Default)]
    enum Shape as "shape" {
        #[default]
        Square = ("square", "Square"),
        Circle = ("circle", "Round"),
        Hex = ("hex", "Hexagon"),
        Triangle = ("triangle", "Triangle"),
        Weave = ("weave", "Woven"),
    }
}

choices! {
    /// A shape with all that places its rooms. Links number these, so their order is frozen.
    enum Tiling as "shape" {
        Hex = ("hex", "hexagons"),
        Triangle = ("triangle", "triangles"),
        Circle = ("circle", "rooms"),
        Weave = ("weave", "woven rooms"),
        HexEvenRows = ("hex-even-rows", "hexagons"),
        HexOddColumns = ("hex-odd-columns", "hexagons"),
        HexEvenColumns = ("hex-even-columns", "hexagons"),
    }
}

/// A position in the plane, from the top left, in a unit that is about the distance between
/// neighbouring rooms.
pub type Place = (f64, f64);
/// Something for each side of a room, clockwise.
pub type PerSide<T> = ArrayVec<T, 6>;

trait Topology {
    fn ports(&self, size: Size, at: Point) -> PerSide<Direction>;

    /// The room behind a port, unless that is off the board.
    fn beyond(&self, size: Size, at: Point, direction: Direction) -> Option<Point>;

    /// The length of the shortest route if there were no walls.
    fn distance(&self, from: Point, to: Point) -> u32;

    /// How many rooms a row has.
    fn row_length(&self, size: Size, _row: u32) -> u32 {
        size.width()
    }
}

trait Geometry: Topology {
    fn extent(&self, size: Size) -> Place;

    fn centre(&self, size: Size, at: Point) -> Place;

    /// The corner at which each port's side begins. Rooms that share a corner give exactly the same
    /// coordinates for it.
    fn corners(&self, size: Size, at: Point) -> PerSide<Place>;

    /// The place round which a port's side curves, unless it is straight.
    fn arc_centre(&self, _size: Size, _way: Direction) -> Option<Place> {
        None
    }

    /// Columns and rows that hold every room which reaches into a box.
    fn span(&self, size: Size, low: Place, high: Place) -> [Range<u32>; 2];

    fn room_at(&self, size: Size, place: Place) -> Option<Point> {
        let [columns, rows] = self.span(size, place, place);
        let mut near = rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y)));
        near.find(|&at| side::all(self, size, at).iter().all(|side| side.depth(place) >= -1e-9))
    }
}

/// A step in a grid of columns and rows, unless it leaves the board.
fn shifted(size: Size, at: Point, (dx, dy): (i32, i32)) -> Option<Point> {
    size.point((at.x as i32 + dx, at.y as i32 + dy))
}

/// [`Geometry::span`], where columns and rows are evenly spaced.
fn even_span(size: Size, pitch: Place, low: Place, high: Place) -> [Range<u32>; 2] {
    let along = |low: f64, high: f64, pitch: f64, rooms: u32| {
        ((low / pitch - 1.0) as u32).min(rooms)..((high / pitch + 1.0) as u32).min(rooms)
    };
    [along(low.0, high.0, pitch.0, size.width()), along(low.1, high.1, pitch.1, size.height())]
}

impl Shape {
    pub const MOST_ROOMS: u32 = 250_000;

    pub fn tiling(self) -> Option<Tiling> {
        match self {
            Self::Square => None,
            Self::Hex => Some(Tiling::Hex),
            Self::Triangle => Some(Tiling::Triangle),
            Self::Circle => Some(Tiling::Circle),
            Self::Weave => Some(Tiling::Weave),
        }
    }

    /// The distance from one column of rooms to the next, and from one row to the next.
    fn pitch(self) -> Place {
        match self {
            Self::Square | Self::Weave | Self::Circle => (1.0, 1.0),
            Self::Hex => (1.0, hex::ROW_PITCH),
            Self::Triangle => triangle::PITCH,
        }
    }

    /// The smallest `size` whose rooms cover this width and height. The shape must have rows.
    pub fn size_to_cover(self, (width, height): Place) -> Result<Size> {
        let (across, down) = self.pitch();
        let sides = [width / across, height / down].map(|rooms| (rooms.ceil() as u64).max(2));
        let [width, height] =
            sides.map(|rooms| if self == Self::Square { 2 * rooms + 1 } else { rooms });
        Size::new(width, height)
    }

    /// The `size` that gives about `rooms` rooms, on a board that is `aspect` times as wide as
    /// high.
    pub fn size_for(self, rooms: f64, aspect: f64) -> Size {
        let rooms = rooms.min(f64::from(Self::MOST_ROOMS) * 0.98);
        let (across, down) = self.pitch();
        let rows = (rooms * across / down / aspect).sqrt().round().clamp(2.0, 2000.0);
        let (columns, rows) = ((rooms / rows).round().clamp(2.0, 2000.0) as u64, rows as u64);
        let (width, height) = match self {
            Self::Square => (2 * columns + 1, 2 * rows + 1),
            Self::Hex | Self::Weave => (columns, rows),
            // An odd number makes the two sides mirror each other.
            Self::Triangle => (columns | 1, rows),
            Self::Circle => [circle::rings_for(rooms as u32).into(); 2].into(),
        };
        Size::new(width, height).unwrap_or(Size::DEFAULT)
    }

    /// Whether some doors lie between the four straight directions.
    pub fn has_diagonal_doors(self) -> bool {
        !matches!(self, Self::Square | Self::Weave)
    }

    /// A size in words.
    pub fn size_text(self, size: Size) -> String {
        if self == Self::Circle { format!("{} rings", size.height()) } else { size.to_string() }
    }

    pub fn default_size(self) -> Size {
        if self == Self::Square { Size::DEFAULT } else { self.size_for(400.0, 4.0 / 3.0) }
    }
}

impl Tiling {
    pub fn shape(self) -> Shape {
        match self {
            Self::Triangle => Shape::Triangle,
            Self::Circle => Shape::Circle,
            Self::Weave => Shape::Weave,
            Self::Hex | Self::HexEvenRows | Self::HexOddColumns | Self::HexEvenColumns => {
                Shape::Hex
            }
        }
    }

    fn geometry(self) -> &'static dyn Geometry {
        match self {
            Self::Hex => &hex::Hex { in_columns: false, shifts_even: false },
            Self::HexEvenRows => &hex::Hex { in_columns: false, shifts_even: true },
            Self::HexOddColumns => &hex::Hex { in_columns: true, shifts_even: false },
            Self::HexEvenColumns => &hex::Hex { in_columns: true, shifts_even: true },
            Self::Triangle => &triangle::Triangle,
            Self::Circle => &circle::Circle,
            Self::Weave => &weave::Weave,
        }
    }
}

/// A tiling with a size. A circle's rings are rows, of which the inner ones are not full.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lattice {
    pub tiling: Tiling,
    pub size: Size,
}

impl Lattice {
    /// Refuses a size with too many rooms. A circle takes its number of rings from the height.
    pub fn new(tiling: Tiling, size: Size) -> Result<Self> {
        let geometry = tiling.geometry();
        if (Self { tiling, size }).rooms() > Shape::MOST_ROOMS {
            let named = tiling.shape().size_text(size);
            let fits = if tiling == Tiling::Circle { "290 rings fit" } else { "500 × 500 fits" };
            return Err(error!(
                Size: "size {named} is too large: the limit for a shape or an outline is 250,000 rooms ({fits})"
            ));
        }
        let widest = geometry.row_length(size, size.height() - 1);
        Ok(Self { tiling, size: Size::new(widest.into(), size.height().into())? })
    }

    pub fn rooms(self) -> u32 {
        (0..self.size.height()).map(|row| self.tiling.geometry().row_length(self.size, row)).sum()
    }

    /// Whether a room stands at this point of the board.
    pub fn has(self, at: Point) -> bool {
        at.x < self.tiling.geometry().row_length(self.size, at.y)
    }

    /// A room's ports, one for each side, clockwise.
    pub fn ports(self, at: Point) -> PerSide<Direction> {
        self.tiling.geometry().ports(self.size, at)
    }

    pub fn beyond(self, at: Point, direction: Direction) -> Option<Point> {
        self.tiling.geometry().beyond(self.size, at, direction)
    }

    pub fn distance(self, from: Point, to: Point) -> u32 {
        self.tiling.geometry().distance(from, to)
    }

    pub fn extent(self) -> Place {
        self.tiling.geometry().extent(self.size)
    }

    pub fn centre(self, at: Point) -> Place {
        self.tiling.geometry().centre(self.size, at)
    }

    pub fn sides(self, at: Point) -> PerSide<Side> {
        side::all(self.tiling.geometry(), self.size, at)
    }

    /// The side through which a move leaves a room.
    pub fn side(self, at: Point, direction: Direction) -> Option<Side> {
        let port = if self.tiling == Tiling::Weave { weave::side_of(direction) } else { direction };
        self.sides(at).into_iter().find(|side| side.port == port)
    }

    pub fn span(self, low: Place, high: Place) -> [Range<u32>; 2] {
        self.tiling.geometry().span(self.size, low, high)
    }

    pub fn room_at(self, place: Place) -> Option<Point> {
        self.tiling.geometry().room_at(self.size, place)
    }
}
