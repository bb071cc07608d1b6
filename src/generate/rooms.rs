//! The graph that maze generators carve: rooms, and the doors between them.
//!
//! Rooms are the cells at odd coordinates inside the border. An even width or height leaves a
//! second line of wall at the right or the bottom.

use crate::board::{Cell, Direction, Layout, Point, Size};

/// A way from one room into the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Door {
    /// The cell between the rooms.
    pub gap: Cell,
    pub to: Cell,
}

/// The doors of one room.
pub struct Doors {
    doors: [Door; 4],
    count: usize,
}

impl std::ops::Deref for Doors {
    type Target = [Door];

    fn deref(&self) -> &[Door] {
        &self.doors[..self.count]
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Rooms {
    layout: Layout,
    columns: u32,
    rows: u32,
}

impl Rooms {
    pub fn new(size: Size) -> Self {
        let (columns, rows) = ((size.width() - 1) / 2, (size.height() - 1) / 2);
        Self { layout: Layout::new(size), columns, rows }
    }

    pub fn count(&self) -> usize {
        (self.columns * self.rows) as usize
    }

    /// The room numbered `number` in reading order.
    pub fn room(&self, number: usize) -> Cell {
        let (column, row) = (number as u32 % self.columns, number as u32 / self.columns);
        self.layout.cell(Point::new(2 * column + 1, 2 * row + 1))
    }

    pub fn all(&self) -> impl Iterator<Item = Cell> {
        (0..self.count()).map(|number| self.room(number))
    }

    /// The room nearest to any point. There must be a room.
    pub fn nearest(&self, point: Point) -> Point {
        let snap = |at: u32, rooms: u32| (at / 2).min(rooms - 1) * 2 + 1;
        Point::new(snap(point.x, self.columns), snap(point.y, self.rows))
    }

    /// The doors of `room` that are `wanted`, clockwise from the top.
    #[inline]
    pub fn doors(&self, room: Cell, wanted: impl Fn(Door) -> bool) -> Doors {
        let Point { x, y } = self.layout.point(room);
        let exists = [y > 1, x / 2 + 1 < self.columns, y / 2 + 1 < self.rows, x > 1];
        let mut found = Doors { doors: [Door { gap: room, to: room }; 4], count: 0 };
        for (way, exists) in Direction::STRAIGHT.into_iter().zip(exists) {
            let door =
                Door { gap: self.layout.next(room, way), to: self.layout.ahead(room, way, 2) };
            found.doors[found.count] = door;
            found.count += usize::from(exists && wanted(door));
        }
        found
    }
}
