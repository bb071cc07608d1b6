//! Where a generator works, and what it tells a listener.

use super::random::Random;
use super::rooms::{Door, Doors, Rooms};
use crate::board::{Cell, FLOOR, Grid};
use crate::work::Listener;

/// A cell has taken a role in the work.
#[derive(Debug, Clone, Copy)]
pub struct Event {
    pub cell: Cell,
    pub role: Role,
}

#[derive(Debug, Clone, Copy)]
pub enum Role {
    /// As it will be in the finished board.
    Finished,
    /// On a stack, this many levels down.
    Stacked(u32),
}

/// The grid under construction, with its rooms and the source of chance.
#[derive(Clone)]
pub struct Site {
    pub grid: Grid,
    pub rooms: Rooms,
    pub random: Random,
    /// The room where carving begins.
    pub origin: Cell,
}

impl Site {
    #[inline]
    pub fn carve(&mut self, cell: Cell, role: Role, listener: &mut impl Listener<Event>) {
        self.grid.set(cell, FLOOR);
        listener.hear(Event { cell, role });
    }

    /// Opens a door and the room behind it.
    #[inline]
    pub fn carve_through(&mut self, door: Door, role: Role, listener: &mut impl Listener<Event>) {
        self.carve(door.to, role, listener);
        self.carve(door.gap, role, listener);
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
    fn deepest(&self) -> u32 {
        0
    }
}
