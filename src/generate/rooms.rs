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

impl Door {
    /// Stands for the way into a room that carving begins in.
    pub fn within(room: Cell) -> Self {
        Self { gap: room, to: room }
    }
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
    pub columns: u32,
    pub rows: u32,
}

impl Rooms {
    pub fn new(size: Size) -> Self {
        let (columns, rows) = ((size.width() - 1) / 2, (size.height() - 1) / 2);
        Self { layout: Layout::new(size), columns, rows }
    }

    pub fn count(&self) -> usize {
        (self.columns * self.rows) as usize
    }

    #[inline]
    pub fn at(&self, column: u32, row: u32) -> Cell {
        self.layout.cell(Point::new(2 * column + 1, 2 * row + 1))
    }

    /// The column and row of the room numbered `number` in reading order.
    #[inline]
    pub fn place(&self, number: usize) -> (u32, u32) {
        (number as u32 % self.columns, number as u32 / self.columns)
    }

    #[inline]
    pub fn room(&self, number: usize) -> Cell {
        let (column, row) = self.place(number);
        self.at(column, row)
    }

    #[inline]
    pub fn number(&self, room: Cell) -> usize {
        let Point { x, y } = self.layout.point(room);
        (y / 2 * self.columns + x / 2) as usize
    }

    /// The door in `way`, whether or not a room lies behind it.
    #[inline]
    pub fn door(&self, room: Cell, way: Direction) -> Door {
        Door { gap: self.layout.next(room, way), to: self.layout.ahead(room, way, 2) }
    }

    /// The rooms on the two sides of a door's gap.
    #[inline]
    pub fn beside(&self, gap: Cell) -> [Cell; 2] {
        let way =
            if self.layout.point(gap).x % 2 == 1 { Direction::Down } else { Direction::Right };
        [way.opposite(), way].map(|way| self.layout.next(gap, way))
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
        let mut found = Doors { doors: [Door::within(room); 4], count: 0 };
        for (way, exists) in Direction::STRAIGHT.into_iter().zip(exists) {
            let door = self.door(room, way);
            found.doors[found.count] = door;
            found.count += usize::from(exists && wanted(door));
        }
        found
    }
}
