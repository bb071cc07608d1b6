//! Kruskal's algorithm: try the doors in random order, and open each that joins two sets of rooms.

use crate::board::{Cell, FLOOR};
use crate::generate::sets::{Sets, prefetch};
use crate::generate::site::{Carver, Event, Role, Site};
use crate::work::Listener;

const BATCH: usize = 256;

#[derive(Clone)]
pub struct Kruskal {
    undrawn: Vec<Cell>,
    /// The next doors to try, the first last.
    drawn: Vec<Cell>,
    sets: Sets,
}

impl Kruskal {
    pub fn new(site: &Site) -> Self {
        let mut undrawn = Vec::with_capacity(2 * site.rooms.count());
        for room in site.rooms.all() {
            undrawn
                .extend(site.rooms.doors(room, |door| door.to > room).iter().map(|door| door.gap));
        }
        Self { undrawn, drawn: Vec::new(), sets: Sets::new(site.rooms.count()) }
    }

    /// Each door lies somewhere else in memory. On a large board, waiting for one at a time would
    /// take most of the time, so they are drawn in batches.
    fn next_door(&mut self, site: &mut Site) -> Option<Cell> {
        if self.drawn.is_empty() {
            let (mut ahead, left) =
                (site.random.clone(), (1..=self.undrawn.len()).rev().take(BATCH));
            let places: Vec<_> = left.map(|left| ahead.below(left)).collect();
            prefetch(places.iter().map(|&place| self.undrawn[place].index()));
            self.drawn.extend(places.iter().filter_map(|_| site.random.take(&mut self.undrawn)));
            self.drawn.reverse();

            let rooms: Vec<_> = self.drawn.iter().flat_map(|&gap| site.rooms.beside(gap)).collect();
            prefetch(rooms.iter().chain(&self.drawn).map(|&cell| site.grid.get(cell).into()));
            self.sets.prefetch(rooms.iter().map(|&room| site.rooms.number(room)).collect());
        }
        self.drawn.pop()
    }
}

impl Carver for Kruskal {
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        // The origin's set is shown as finished, and in the end it takes in every other.
        let home = site.rooms.number(site.origin) as u32;
        let role = |set| if set == home { Role::Floor } else { Role::Grouped(set) };
        while let Some(gap) = self.next_door(site) {
            let rooms = site.rooms.beside(gap);
            let sets = rooms.map(|room| self.sets.of(site.rooms.number(room)));
            if sets[0] == sets[1] {
                continue;
            }
            site.grid.set(gap, FLOOR);
            Event::tell(gap, Role::Floor, listener);
            let [kept, gone] = self.sets.ranked(sets, Some(home));
            // Recolouring a whole set is far more work than merging it.
            if listener.wants_detail() {
                for room in self.sets.members(gone).map(|number| site.rooms.room(number)) {
                    Event::tell(room, role(kept), listener);
                    for door in site.rooms.doors(room, |door| site.grid.is_open(door.gap)).iter() {
                        Event::tell(door.gap, role(kept), listener);
                    }
                }
            }
            self.sets.merge([kept, gone]);
            for room in rooms {
                site.carve(room, role(kept), listener);
            }
            return true;
        }
        false
    }
}
