//! Where a generator works, and what it tells a listener.

use std::ops::Range;

use super::random::Random;
use super::rooms::{Door, Doors, Rooms};
use crate::board::{Cell, FLOOR, Grid, Point, WALL};
use crate::options::choices;
use crate::work::Listener;

/// A cell has taken a role in the work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Event {
    pub cell: Cell,
    pub role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    /// Has the cost that it keeps in the finished board.
    Costed,
    /// Waiting, scanned or stood on: whatever the generator has its eye on.
    Noted,
    /// On a stack or a walk, this many levels down.
    Stacked(u32),
    /// In the set with this number.
    Grouped(u32),
}

choices! {
    #[derive(Default)]
    enum Pick as "pick" {
        #[default]
        Mixed = ("mixed", "Mostly the newest room"),
        Newest = ("newest", "The newest room"),
        Random = ("random", "A random room"),
        Oldest = ("oldest", "The oldest room"),
    }
}

/// The grid under construction, with its rooms and the source of chance.
#[derive(Clone)]
pub struct Site {
    pub grid: Grid,
    pub rooms: Rooms,
    pub random: Random,
    /// The room where carving begins.
    pub origin: Cell,
    /// Where the start and the goal will be.
    pub ends: [Point; 2],
    pub pick: Pick,
}

impl Event {
    #[inline]
    pub fn tell(cell: Cell, role: Role, listener: &mut impl Listener<Event>) {
        listener.on_event(Self { cell, role });
    }

    /// Gives a role to a door and the room behind it.
    #[inline]
    pub fn tell_through(door: Door, role: Role, listener: &mut impl Listener<Event>) {
        Self::tell(door.to, role, listener);
        Self::tell(door.gap, role, listener);
    }
}

impl Site {
    #[inline]
    pub fn carve(&mut self, cell: Cell, role: Role, listener: &mut impl Listener<Event>) {
        self.grid.set(cell, FLOOR);
        listener.on_event(Event { cell, role });
    }

    /// Makes a cell floor or wall.
    #[inline]
    pub fn lay(&mut self, point: Point, open: bool, listener: &mut impl Listener<Event>) {
        let cell = self.grid.layout().cell(point);
        self.grid.set(cell, if open { FLOOR } else { WALL });
        listener.on_event(Event { cell, role: if open { Role::Floor } else { Role::Wall } });
    }

    /// The columns and the rows inside the border.
    pub fn interior(&self) -> (Range<u32>, Range<u32>) {
        (1..self.grid.size().width() - 1, 1..self.grid.size().height() - 1)
    }

    /// Opens a block of cells unheard, before the first step.
    pub fn clear(&mut self, (columns, rows): (Range<u32>, Range<u32>)) {
        self.grid = Grid::from_rows(self.grid.size(), |y, row| {
            if rows.contains(&y) {
                row[columns.start as usize..columns.end as usize].fill(FLOOR);
            }
        });
    }

    /// A random door from `room` to a room that is already carved.
    #[inline]
    pub fn pick_door_to_carved(&mut self, room: Cell) -> Option<Door> {
        let doors = self.rooms.doors(room, |door| self.grid.is_open(door.to));
        self.random.pick(&doors)
    }

    /// Any door of `room`, each as likely. Every room of a maze has at least two.
    #[inline]
    pub fn pick_door(&mut self, room: Cell) -> Door {
        let doors = self.rooms.doors(room, |_| true);
        doors[self.random.below(doors.len())]
    }

    /// Opens a door and the room behind it.
    #[inline]
    pub fn carve_through(&mut self, door: Door, role: Role, listener: &mut impl Listener<Event>) {
        self.carve(door.to, role, listener);
        self.carve(door.gap, role, listener);
    }

    /// The number of the first solid room from this number on.
    pub fn first_solid(&self, from: usize) -> Option<usize> {
        (from..self.rooms.count()).find(|&number| !self.grid.is_open(self.rooms.room(number)))
    }

    /// The doors from `room` to rooms that are still solid.
    #[inline]
    pub fn doors_to_solid(&self, room: Cell) -> Doors {
        self.rooms.doors(room, |door| !self.grid.is_open(door.to))
    }

    /// A random door from `room` to a room that is still solid.
    #[inline]
    pub fn pick_door_to_solid(&mut self, room: Cell) -> Option<Door> {
        let doors = self.doors_to_solid(room);
        self.random.pick(&doors)
    }
}

/// One way of making a board, as a resumable stepper.
pub trait Carver: Clone + 'static {
    /// Makes one step, or returns `false` without a sound if the work is done.
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool;

    /// The greatest depth reported so far in [`Role::Stacked`].
    #[cfg(feature = "web")]
    fn deepest(&self) -> u32 {
        0
    }

    /// The size of a copy, if the board's size does not bound the number of steps. Such a carver
    /// gets checkpoints, and must [describe](Self::describe) itself.
    fn snapshot_bytes(&self) -> Option<usize> {
        None
    }

    /// Tells a new listener of every role that the grid itself does not show.
    #[cfg(feature = "web")]
    fn describe(&self, _listener: &mut dyn Listener<Event>) {}
}
