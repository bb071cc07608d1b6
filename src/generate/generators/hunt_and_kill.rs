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
    /// The room that a hunt heads for. Under a mask the first solid room may stay out of reach for
    /// most of the time, so the hunt skips to one beside the maze.
    fn first_prey(&self, site: &Site) -> Option<usize> {
        let is_prey = |&number: &usize| {
            let beside = |door: Door| site.grid.is_open(door.to);
            site.grid.is_plain() || !site.doors(site.rooms.room(number), beside).is_empty()
        };
        let next = |&number: &usize| site.first_solid(number + 1);
        std::iter::successors(site.first_solid(self.first_solid), next).find(is_prey)
    }

    fn note_prey_beside(&mut self, room: Cell, site: &Site) {
        if !site.grid.is_plain() {
            for door in site.doors_to_solid(room).iter() {
                self.first_solid = self.first_solid.min(site.rooms.number(door.to));
            }
        }
    }

    /// Scans to the end of a row, or to a room that it joins to the maze.
    fn hunt(&mut self, from: usize, site: &mut Site, listener: &mut impl Listener<Event>) {
        let row_end = site.rooms.row_of(from).end;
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
            self.note_prey_beside(room, site);
            let door = site.pick_door_to_solid(room);
            self.carving_from = door.map(|door| door.to);
            site.carve_through(door.unwrap_or(Door::within(room)), Role::Floor, listener);
        } else if !site.grid.is_open(site.origin) {
            site.carve(site.origin, Role::Floor, listener);
            self.carving_from = Some(site.origin);
        } else if lit.is_empty() {
            let Some(first) = self.first_prey(site) else {
                return false;
            };
            self.first_solid = first;
            let from = first.saturating_sub(RUN_UP).max(site.rooms.row_of(first).start);
            self.hunt(from, site, listener);
        } else {
            self.hunt(lit.end, site, listener);
        }
        true
    }
}
