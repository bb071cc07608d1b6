//! Sidewinder: in each row carve runs to the right, and close each with one door up.

use crate::board::Direction::{Right, Up};
use crate::generate::site::{Carver, Event, Role, Site};
use crate::work::Listener;

#[derive(Clone, Default)]
pub struct Sidewinder {
    /// The numbers of the first room of the run, and of the room in hand.
    first: usize,
    next: usize,
}

impl Carver for Sidewinder {
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        if self.next == site.rooms.count() {
            return false;
        }
        let room = site.rooms.room(self.next);
        let (column, row) = site.rooms.place(self.next);
        site.carve(room, Role::Noted, listener);
        self.next += 1;
        if column + 1 < site.rooms.columns && (row == 0 || site.random.chance(60)) {
            site.carve(site.rooms.door(room, Right).gap, Role::Noted, listener);
            return true;
        }
        if row > 0 {
            let exit = site.rooms.room(self.first + site.random.below(self.next - self.first));
            site.carve(site.rooms.door(exit, Up).gap, Role::Floor, listener);
        }
        for member in (self.first..self.next).map(|number| site.rooms.room(number)) {
            Event::tell(member, Role::Floor, listener);
            if member != room {
                Event::tell(site.rooms.door(member, Right).gap, Role::Floor, listener);
            }
        }
        self.first = self.next;
        true
    }
}
