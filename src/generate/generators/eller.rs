//! Eller's algorithm: in each row, join some neighbours that are not yet connected, then open at
//! least one door down from every set. The last row joins whatever is still apart.

use crate::board::Direction::{Down, Left};
use crate::generate::sets::Sets;
use crate::generate::site::{Carver, Event, Role, Site};
use crate::work::Listener;

#[derive(Clone)]
pub struct Eller {
    steps: usize,
    /// Which rooms of this row are connected, by column, and the same for the next row.
    sets: Sets,
    below: Sets,
    /// For each set, a column where it has gone down.
    gone_down: Vec<Option<usize>>,
    /// For each set, its last column, once the row is joined.
    last: Vec<usize>,
}

impl Eller {
    pub fn new(site: &Site) -> Self {
        let columns = site.rooms.columns as usize;
        Self {
            steps: 0,
            sets: Sets::new(columns),
            below: Sets::new(columns),
            gone_down: vec![None; columns],
            last: vec![0; columns],
        }
    }

    fn join(
        &mut self,
        column: usize,
        row: u32,
        site: &mut Site,
        listener: &mut impl Listener<Event>,
    ) {
        let room = site.rooms.at(column as u32, row);
        site.carve(room, Role::Grouped(self.sets.of(column)), listener);
        let sets = [self.sets.of(column.saturating_sub(1)), self.sets.of(column)];
        if sets[0] != sets[1] && (row + 1 == site.rooms.rows || site.random.chance(50)) {
            let [kept, gone] = self.sets.ranked(sets, None);
            for column in self.sets.members(gone) {
                Event::tell(site.rooms.at(column as u32, row), Role::Grouped(kept), listener);
            }
            self.sets.merge([kept, gone]);
            site.carve(site.rooms.door(room, Left).gap, Role::Grouped(kept), listener);
        }
    }

    fn descend(
        &mut self,
        column: usize,
        row: u32,
        site: &mut Site,
        listener: &mut impl Listener<Event>,
    ) {
        let room = site.rooms.at(column as u32, row);
        let set = self.sets.of(column);
        Event::tell(room, Role::Floor, listener);
        let behind = site.rooms.door(room, Left).gap;
        if behind.is_open(&site.grid) {
            Event::tell(behind, Role::Floor, listener);
        }
        let sibling = self.gone_down[set as usize];
        let is_last_chance = sibling.is_none() && self.last[set as usize] == column;
        if row + 1 < site.rooms.rows && (site.random.chance(35) || is_last_chance) {
            if let Some(sibling) = sibling {
                let sets = [self.below.of(sibling), column as u32];
                self.below.merge(self.below.ranked(sets, None));
            }
            self.gone_down[set as usize] = Some(column);
            let door = site.rooms.door(room, Down);
            site.carve(door.gap, Role::Floor, listener);
            site.carve(door.to, Role::Grouped(self.below.of(column)), listener);
        }
    }
}

impl Carver for Eller {
    /// Each row is passed twice, a room a step: once to join, once to go down.
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        let columns = self.gone_down.len();
        let pass = self.steps / columns;
        let column = self.steps % columns;
        let row = pass as u32 / 2;
        if row == site.rooms.rows {
            return false;
        }
        if pass.is_multiple_of(2) {
            self.join(column, row, site, listener);
            if column + 1 == columns {
                (0..columns).for_each(|column| self.last[self.sets.of(column) as usize] = column);
            }
        } else {
            self.descend(column, row, site, listener);
            if column + 1 == columns {
                self.sets = std::mem::replace(&mut self.below, Sets::new(columns));
                self.gone_down.fill(None);
            }
        }
        self.steps += 1;
        true
    }
}
