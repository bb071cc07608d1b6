//! Hexagons, in rows of which every other is shifted half a room to the right. Tiled also lays them
//! in columns, which is the same with x and y swapped.

use super::{Geometry, PerSide, Place, Topology, shifted};
use crate::board::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::board::{Point, Size};

/// √3 / 2.
pub const ROW_PITCH: f64 = 0.866_025_403_784_438_6;

pub struct Hex {
    pub in_columns: bool,
    pub shifts_even: bool,
}

impl Hex {
    /// Turns x and y into along and across the rows, and back.
    fn transposed<T>(&self, (first, second): (T, T)) -> (T, T) {
        if self.in_columns { (second, first) } else { (first, second) }
    }

    fn shift(&self, row: i32) -> i32 {
        (row + i32::from(self.shifts_even)) & 1
    }

    /// How many half rooms along its row a room is, and in which row.
    fn doubled(&self, at: Point) -> (i32, i32) {
        let (along, row) = self.transposed((at.x as i32, at.y as i32));
        (2 * along + self.shift(row), row)
    }

    /// A place beside a room's centre, in half rooms along and thirds of a row across.
    fn beside_centre(&self, at: Point, (along, across): (i32, i32)) -> Place {
        let (halves, row) = self.doubled(at);
        let thirds = 3 * row + 2 + across;
        self.transposed((f64::from(halves + 1 + along) / 2.0, f64::from(thirds) * ROW_PITCH / 3.0))
    }
}

impl Topology for Hex {
    fn ports(&self, _: Size, _: Point) -> PerSide<Direction> {
        if self.in_columns {
            [Up, UpRight, DownRight, Down, DownLeft, UpLeft].into()
        } else {
            [UpRight, Right, DownRight, DownLeft, Left, UpLeft].into()
        }
    }

    fn beyond(&self, size: Size, at: Point, direction: Direction) -> Option<Point> {
        let (along, across) = self.transposed((direction.dx(), direction.dy()));
        let (_, row) = self.doubled(at);
        let along = if across == 0 { along } else { self.shift(row) + (along - 1) / 2 };
        shifted(size, at, self.transposed((along, across)))
    }

    fn distance(&self, from: Point, to: Point) -> u32 {
        let from = self.doubled(from);
        let to = self.doubled(to);
        let rows = from.1.abs_diff(to.1);
        rows + from.0.abs_diff(to.0).saturating_sub(rows) / 2
    }
}

impl Geometry for Hex {
    fn extent(&self, size: Size) -> Place {
        let (along, rows) = self.transposed((f64::from(size.width()), f64::from(size.height())));
        self.transposed((along + 0.5, (rows + 1.0 / 3.0) * ROW_PITCH))
    }

    fn centre(&self, _: Size, at: Point) -> Place {
        self.beside_centre(at, (0, 0))
    }

    fn corners(&self, _: Size, at: Point) -> PerSide<Place> {
        let corners = if self.in_columns {
            [(-1, -1), (-1, 1), (0, 2), (1, 1), (1, -1), (0, -2)]
        } else {
            [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]
        };
        corners.map(|corner| self.beside_centre(at, corner)).into()
    }

    fn span(&self, size: Size, low: Place, high: Place) -> [std::ops::Range<u32>; 2] {
        super::even_span(size, self.transposed((1.0, ROW_PITCH)), low, high)
    }
}
