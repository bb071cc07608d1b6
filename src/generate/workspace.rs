//! The state that a generator works on, and the events that it reports.

use std::ops::Range;

use super::random::Random;
use super::rooms::{Door, Gap, RoomDoors, Rooms};
use crate::board::{Cell, FLOOR, Grid, Point, WALL};
use crate::options::choices;
use crate::work::Listener;

/// A cell or a door has taken a role in the work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Event {
    pub gap: Gap,
    pub role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    /// The cell has the cost that it keeps in the finished board.
    Costed,
    /// Highlighted: waiting, being scanned, or the generator's current cell.
    Highlighted,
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

/// The grid under construction, with its rooms and the random numbers.
#[derive(Clone)]
pub struct Workspace {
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
    pub fn emit(gap: impl Into<Gap>, role: Role, listener: &mut impl Listener<Event>) {
        listener.on_event(Self { gap: gap.into(), role });
    }

    /// Gives a role to a door and the room behind it.
    #[inline]
    pub fn emit_through(door: Door, role: Role, listener: &mut impl Listener<Event>) {
        Self::emit(door.to, role, listener);
        Self::emit(door.gap, role, listener);
    }
}

impl Workspace {
    #[inline]
    pub fn carve(&mut self, gap: impl Into<Gap>, role: Role, listener: &mut impl Listener<Event>) {
        let gap: Gap = gap.into();
        match gap.port() {
            None => self.grid.set(gap.cell(), FLOOR),
            Some(direction) => self.grid.set_door(gap.cell(), direction, true),
        }
        Event::emit(gap, role, listener);
    }

    /// Makes a cell floor or wall.
    #[inline]
    pub fn set_cell(&mut self, point: Point, open: bool, listener: &mut impl Listener<Event>) {
        let cell = self.grid.layout().cell(point);
        self.grid.set(cell, if open { FLOOR } else { WALL });
        Event::emit(cell, if open { Role::Floor } else { Role::Wall }, listener);
    }

    /// The columns and the rows inside the border. Only on squares does the border take up cells.
    pub fn interior(&self) -> (Range<u32>, Range<u32>) {
        let size = self.grid.size();
        let border = u32::from(self.grid.lattice().is_none());
        (border..size.width() - border, border..size.height() - border)
    }

    /// Opens a block of cells without reporting it, before the first step.
    pub fn clear(&mut self, (columns, rows): (Range<u32>, Range<u32>)) {
        let is_cleared = |at: Point| columns.contains(&at.x) && rows.contains(&at.y);
        self.grid = self.grid.with_cells(|at| if is_cleared(at) { FLOOR } else { WALL });
    }

    /// The doors of `room` that `accept` lets through.
    #[inline]
    pub fn doors(&self, room: Cell, accept: impl Fn(Door) -> bool) -> RoomDoors {
        self.rooms.doors(&self.grid, room, accept)
    }

    /// A random door from `room` to a room that is already carved.
    #[inline]
    pub fn pick_door_to_carved(&mut self, room: Cell) -> Option<Door> {
        let doors = self.doors(room, |door| self.grid.is_open(door.to));
        self.random.pick(&doors)
    }

    /// A random door of `room`, other than the `barred` one. The rooms are connected and there are
    /// at least two, so each has a door.
    #[inline]
    pub fn pick_door(&mut self, room: Cell, barred: Option<Gap>) -> Door {
        let doors = self.doors(room, |door| Some(door.gap) != barred);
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
    pub fn doors_to_solid(&self, room: Cell) -> RoomDoors {
        self.doors(room, |door| !self.grid.is_open(door.to))
    }

    /// A random door from `room` to a room that is still solid.
    #[inline]
    pub fn pick_door_to_solid(&mut self, room: Cell) -> Option<Door> {
        let doors = self.doors_to_solid(room);
        self.random.pick(&doors)
    }
}

/// An algorithm that makes a board, as a resumable stepper.
pub trait Carver: Clone + 'static {
    /// Makes one step, or returns `false` and reports nothing if the work is done.
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool;

    /// How many rooms are carved, if the carver walks at random. Its steps then say nothing of how
    /// far it has come.
    fn rooms_carved(&self) -> Option<usize> {
        None
    }

    /// The greatest depth reported so far in [`Role::Stacked`].
    fn deepest(&self) -> u32 {
        0
    }

    /// The size of a copy, if the board's size does not bound the number of steps. A carver that
    /// gives a size gets checkpoints, and must [describe](Self::describe) itself.
    fn snapshot_bytes(&self) -> Option<usize> {
        None
    }

    /// Tells a new listener of every role that the grid itself does not show.
    fn describe(&self, _listener: &mut dyn Listener<Event>) {}
}
