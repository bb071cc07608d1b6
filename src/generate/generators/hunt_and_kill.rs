//! Hunt and kill: carve at random until stuck, then hunt in reading order for the first solid room
//! beside the maze, and go on from there.

use std::ops::Range;

use crate::board::Cell;
use crate::generate::rooms::Door;
use crate::generate::site::{Carver, Event, Role, Site};
use crate::work::Listener;

/// A hunt need not look before the first solid room, but starts this far back to be seen coming.
const RUN_UP: usize = 24;

#[derive(Clone, Default)]
pub struct HuntAndKill {
    carving_from: Option<Cell>,
    first_solid: usize,
    /// The rooms that the last step of a hunt lit, by number.
    lit: Range<usize>,
}

impl HuntAndKill {
    /// Scans to the end of a row, or to a room that it joins to the maze.
    fn hunt(&mut self, from: usize, site: &mut Site, listener: &mut impl Listener<Event>) {
        let row_end = (from + 1).next_multiple_of(site.rooms.columns as usize);
        for number in from..row_end {
            let room = site.rooms.room(number);
            self.lit = from..number + 1;
            Event::tell(room, Role::Noted, listener);
            if !site.grid.is_open(room)
                && let Some(door) = site.pick_door_to_carved(room)
            {
                site.carve(room, Role::Noted, listener);
                site.carve(door.gap, Role::Floor, listener);
                self.carving_from = Some(room);
                return;
            }
        }
    }
}

impl Carver for HuntAndKill {
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        let lit = std::mem::take(&mut self.lit);
        for room in lit.clone().map(|number| site.rooms.room(number)) {
            Event::tell(
                room,
                if site.grid.is_open(room) { Role::Floor } else { Role::Wall },
                listener,
            );
        }
        if let Some(room) = self.carving_from {
            let door = site.pick_door_to_solid(room);
            self.carving_from = door.map(|door| door.to);
            site.carve_through(door.unwrap_or(Door::within(room)), Role::Floor, listener);
        } else if !site.grid.is_open(site.origin) {
            site.carve(site.origin, Role::Floor, listener);
            self.carving_from = Some(site.origin);
        } else if lit.is_empty() {
            let Some(first) = site.first_solid(self.first_solid) else {
                return false;
            };
            self.first_solid = first;
            self.hunt(first - (site.rooms.place(first).0 as usize).min(RUN_UP), site, listener);
        } else {
            self.hunt(lit.end, site, listener);
        }
        true
    }
}
