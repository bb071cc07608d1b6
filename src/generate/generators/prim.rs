//! Prim's algorithm: join a random room on the edge of the maze to the maze.

use crate::board::{Cell, CellSet};
use crate::generate::site::{Carver, Event, Role, Site};
use crate::work::Listener;

#[derive(Clone)]
pub struct Prim {
    edge: Vec<Cell>,
    /// Every room that has been on the edge.
    listed: CellSet,
}

impl Prim {
    pub fn new(site: &Site) -> Self {
        Self { edge: vec![site.origin], listed: CellSet::new(site.grid.layout()) }
    }
}

impl Carver for Prim {
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        let Some(room) = site.random.take(&mut self.edge) else { return false };
        site.carve(room, Role::Floor, listener);
        if let Some(door) = site.pick_door_to_carved(room) {
            site.carve(door.gap, Role::Floor, listener);
        }
        for door in site.doors_to_solid(room).iter() {
            if !self.listed.contains(door.to) {
                self.listed.insert(door.to);
                self.edge.push(door.to);
                Event::tell(door.to, Role::Noted, listener);
            }
        }
        true
    }
}
