//! The growing tree: keep a list of active rooms, carve on from one of them, and retire it when it
//! has nowhere to go. The pick rule makes it anything from a depth-first maze to one like Prim's.

use std::collections::VecDeque;

use crate::generate::rooms::Door;
use crate::generate::site::{Carver, Event, Pick, Role, Site};

use crate::work::Listener;

#[derive(Clone, Default)]
pub struct GrowingTree {
    /// The active rooms, oldest first, each with the door that it was entered by.
    active: VecDeque<Door>,
}

impl GrowingTree {
    fn activate(&mut self, door: Door, site: &mut Site, listener: &mut impl Listener<Event>) {
        self.active.push_back(door);
        site.carve_through(door, Role::Noted, listener);
    }
}

impl Carver for GrowingTree {
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        let Some(newest) = self.active.len().checked_sub(1) else {
            let is_first = !site.grid.is_open(site.origin);
            if is_first {
                self.activate(Door::within(site.origin), site, listener);
            }
            return is_first;
        };
        let place = match site.pick {
            Pick::Oldest => 0,
            Pick::Newest => newest,
            Pick::Mixed if site.random.chance(75) => newest,
            Pick::Mixed | Pick::Random => site.random.below(newest + 1),
        };
        let picked = self.active[place];
        if let Some(door) = site.pick_door_to_solid(picked.to) {
            self.activate(door, site, listener);
        } else {
            // The oldest fills the hole, so that the newest stays last.
            if place == newest {
                self.active.pop_back()
            } else {
                self.active.swap_remove_front(place)
            };
            Event::tell_through(picked, Role::Floor, listener);
        }
        true
    }
}
