//! The binary tree: open each room upwards or to the right, so that all lead to one corner.

use crate::board::Direction::{Right, Up};
use crate::generate::site::{Carver, Event, Role, Site};
use crate::work::Listener;

#[derive(Clone, Default)]
pub struct BinaryTree {
    next: usize,
}

impl Carver for BinaryTree {
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        if self.next == site.rooms.count() {
            return false;
        }
        let room = site.rooms.room(self.next);
        self.next += 1;
        site.carve(room, Role::Floor, listener);
        let wanted = [Up, Right].map(|way| site.rooms.door(room, way));
        if let Some(door) = site.random.pick(&site.doors(room, |door| wanted.contains(&door))) {
            site.carve(door.gap, Role::Floor, listener);
        }
        true
    }
}
