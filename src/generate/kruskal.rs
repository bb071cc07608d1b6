//! Kruskal's algorithm: try the doors in random order, and open each that joins two sets of rooms.

use super::sets::Sets;
use super::site::{Carver, Event, Role, Site};
use crate::board::{Cell, FLOOR};
use crate::work::Listener;

#[derive(Clone)]
pub struct Kruskal {
    untried: Vec<Cell>,
    sets: Sets,
}

impl Kruskal {
    pub fn new(site: &Site) -> Self {
        let mut untried = Vec::with_capacity(2 * site.rooms.count());
        for room in site.rooms.all() {
            untried
                .extend(site.rooms.doors(room, |door| door.to > room).iter().map(|door| door.gap));
        }
        Self { untried, sets: Sets::new(site.rooms.count()) }
    }
}

impl Carver for Kruskal {
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        // The origin's set is shown as finished, and in the end it takes in every other.
        let home = site.rooms.number(site.origin) as u32;
        let role = |set| if set == home { Role::Floor } else { Role::Grouped(set) };
        while let Some(gap) = site.random.take(&mut self.untried) {
            let rooms = site.rooms.beside(gap);
            let sets = rooms.map(|room| self.sets.of(site.rooms.number(room)));
            if sets[0] == sets[1] {
                continue;
            }
            site.grid.set(gap, FLOOR);
            Event::tell(gap, Role::Floor, listener);
            let kept = self.sets.merge(sets, Some(home), |number, set| {
                let room = site.rooms.room(number);
                Event::tell(room, role(set), listener);
                for door in site.rooms.doors(room, |door| site.grid.is_open(door.gap)).iter() {
                    Event::tell(door.gap, role(set), listener);
                }
            });
            for room in rooms {
                site.carve(room, role(kept), listener);
            }
            return true;
        }
        false
    }
}
