//! The graph that maze generators carve: rooms, and the doors between them.
//!
//! On squares, rooms are the cells at odd coordinates inside the border, and an even width or
//! height leaves a second line of wall at the right or the bottom. On other shapes every cell is a
//! room.

use std::ops::Range;
use std::sync::Arc;

use crate::board::shape::weave;
use crate::board::{Cell, Direction, Directions, Grid, Layout, Point, Shape, Size};

/// What can be carved: a cell, or the wall at one port of a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gap(u32);

impl Gap {
    pub fn at_port(room: Cell, direction: Direction) -> Self {
        Self(room.0 | (8 | direction as u32) << Cell::BITS)
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell::from_low_bits(self.0)
    }

    #[inline(always)]
    pub fn port(self) -> Option<Direction> {
        let bits = self.0 >> Cell::BITS;
        (bits != 0).then(|| Direction::from_bits(bits))
    }

    #[inline(always)]
    pub fn is_open(self, grid: &Grid) -> bool {
        match self.port() {
            None => grid.is_open(self.cell()),
            Some(direction) => grid.doors(self.cell()).contains(direction),
        }
    }
}

impl From<Cell> for Gap {
    #[inline(always)]
    fn from(cell: Cell) -> Self {
        Self(cell.0)
    }
}

/// A passage from one room into the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Door {
    /// What lies between the rooms.
    pub gap: Gap,
    pub to: Cell,
}

impl Door {
    /// A stand-in door for a room that carving begins in.
    pub fn starting_in(room: Cell) -> Self {
        Self { gap: room.into(), to: room }
    }
}

/// The doors of one room.
pub struct RoomDoors {
    doors: [Door; 8],
    count: usize,
}

impl std::ops::Deref for RoomDoors {
    type Target = [Door];

    fn deref(&self) -> &[Door] {
        &self.doors[..self.count]
    }
}

/// The rooms of a board that is not a plain rectangle, in reading order, and each one's number.
#[derive(Debug)]
struct RoomList {
    rooms: Vec<Cell>,
    numbers: Vec<u32>,
}

#[derive(Debug, Clone)]
pub struct Rooms {
    layout: Layout,
    /// The number of rooms in a row, if the board is a rectangle of squares.
    pub columns: u32,
    pub rows: u32,
    listed: Option<Arc<RoomList>>,
}

/// Whether a tunnel may be dug, or is there. A tunnel passes only under a passage that runs
/// straight across.
fn may_tunnel(grid: &Grid, room: Cell, side: Direction) -> bool {
    let across = Directions::from_iter([side.turned(1), side.turned(3)]);
    grid.doors(grid.next(room, side)) == across && grid.can_open(room, weave::tunnel(side))
}

impl Rooms {
    /// The rooms of a whole rectangle of squares.
    pub fn new(size: Size) -> Self {
        let (columns, rows) = ((size.width() - 1) / 2, (size.height() - 1) / 2);
        Self { layout: Layout::new(size), columns, rows, listed: None }
    }

    pub fn for_grid(grid: &Grid) -> Self {
        let is_room = |&cell: &Cell| {
            let Point { x, y } = grid.layout().point(cell);
            grid.lattice().is_some() || x & y & 1 == 1
        };
        let listed = (!grid.is_plain()).then(|| {
            let rooms: Vec<_> = grid.cells_inside().filter(is_room).collect();
            let mut numbers = vec![0; grid.layout().len()];
            for (number, room) in (0..).zip(&rooms) {
                numbers[room.index()] = number;
            }
            Arc::new(RoomList { rooms, numbers })
        });
        Self { listed, ..Self::new(grid.size()) }
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.listed
            .as_ref()
            .map_or((self.columns * self.rows) as usize, |listed| listed.rooms.len())
    }

    #[inline]
    pub fn at(&self, column: u32, row: u32) -> Cell {
        self.layout.cell(Point::new(2 * column + 1, 2 * row + 1))
    }

    /// In a rectangle, the column and row of the room numbered `number` in reading order.
    #[inline]
    pub fn column_and_row(&self, number: usize) -> (u32, u32) {
        (number as u32 % self.columns, number as u32 / self.columns)
    }

    /// The numbers of the rooms in the same row as this one.
    pub fn row_of(&self, number: usize) -> Range<usize> {
        let Some(listed) = &self.listed else {
            let first = number - self.column_and_row(number).0 as usize;
            return first..first + self.columns as usize;
        };
        let cells = self.layout.row(self.layout.point(listed.rooms[number]).y);
        let before = |end: usize| listed.rooms.partition_point(|room| room.index() < end);
        before(cells.start)..before(cells.end)
    }

    #[inline]
    pub fn room(&self, number: usize) -> Cell {
        if let Some(listed) = &self.listed {
            return listed.rooms[number];
        }
        let (column, row) = self.column_and_row(number);
        self.at(column, row)
    }

    #[inline]
    pub fn number(&self, room: Cell) -> usize {
        if let Some(listed) = &self.listed {
            return listed.numbers[room.index()] as usize;
        }
        let Point { x, y } = self.layout.point(room);
        (y / 2 * self.columns + x / 2) as usize
    }

    /// On squares, the door in `direction`, whether or not a room lies behind it.
    #[inline]
    pub fn door(&self, room: Cell, direction: Direction) -> Door {
        Door {
            gap: self.layout.next(room, direction).into(),
            to: self.layout.ahead(room, direction, 2),
        }
    }

    /// The rooms on the two sides of a door's gap.
    #[inline]
    pub fn on_both_sides(&self, grid: &Grid, gap: Gap) -> [Cell; 2] {
        let cell = gap.cell();
        if let Some(direction) = gap.port() {
            return [cell, grid.next(cell, direction)];
        }
        let direction =
            if self.layout.point(cell).x % 2 == 1 { Direction::Down } else { Direction::Right };
        [direction.opposite(), direction].map(|direction| self.layout.next(cell, direction))
    }

    pub fn all(&self) -> impl Iterator<Item = Cell> {
        (0..self.count()).map(|number| self.room(number))
    }

    /// In a rectangle, the room nearest to any point. There must be a room.
    pub fn nearest(&self, point: Point) -> Point {
        let snap = |at: u32, rooms: u32| (at / 2).min(rooms - 1) * 2 + 1;
        Point::new(snap(point.x, self.columns), snap(point.y, self.rows))
    }

    /// The doors of `room` that are open or could be opened, and that `accept` lets through. They
    /// come in clockwise order.
    #[inline]
    pub fn doors(&self, grid: &Grid, room: Cell, accept: impl Fn(Door) -> bool) -> RoomDoors {
        if self.listed.is_some() {
            return self.listed_doors(grid, room, &accept);
        }
        let mut found = RoomDoors { doors: [Door::starting_in(room); 8], count: 0 };
        for (direction, exists) in Direction::STRAIGHT.into_iter().zip(self.has_rooms_around(room))
        {
            let door = self.door(room, direction);
            found.doors[found.count] = door;
            found.count += usize::from(exists && accept(door));
        }
        found
    }

    #[inline(always)]
    fn has_rooms_around(&self, room: Cell) -> [bool; 4] {
        let Point { x, y } = self.layout.point(room);
        [y > 1, x / 2 + 1 < self.columns, y / 2 + 1 < self.rows, x > 1]
    }

    #[inline(never)]
    fn listed_doors(&self, grid: &Grid, room: Cell, accept: &dyn Fn(Door) -> bool) -> RoomDoors {
        let mut found = RoomDoors { doors: [Door::starting_in(room); 8], count: 0 };
        let mut offer = |door: Door| {
            found.doors[found.count] = door;
            found.count += usize::from(grid.is_inside(door.to) && accept(door));
        };
        if grid.lattice().is_none() {
            for (direction, exists) in
                Direction::STRAIGHT.into_iter().zip(self.has_rooms_around(room))
            {
                if exists {
                    offer(self.door(room, direction));
                }
            }
            return found;
        }
        let is_woven = grid.shape() == Shape::Weave;
        for (direction, to) in grid.neighbours(room) {
            let is_woven_side = is_woven && !direction.is_diagonal();
            if !is_woven_side || grid.can_open(room, direction) {
                offer(Door { gap: Gap::at_port(room, direction), to });
            }
            if is_woven_side && may_tunnel(grid, room, direction) {
                let tunnel = weave::tunnel(direction);
                offer(Door { gap: Gap::at_port(room, tunnel), to: grid.next(room, tunnel) });
            }
        }
        found
    }
}
