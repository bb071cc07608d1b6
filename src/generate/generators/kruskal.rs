//! Kruskal's algorithm: try the doors in random order, and open each that joins two sets of rooms.
//! A weave first gets its crossings, which that order would seldom leave room for.

use crate::board::shape::weave;
use crate::board::{CellSet, Direction, Shape};
use crate::generate::rooms::Gap;
use crate::generate::sets::{Sets, prefetch};
use crate::generate::site::{Carver, Event, Role, Site};
use crate::work::Listener;

const BATCH: usize = 256;
const CROSSING_PERCENT: usize = 40;

#[derive(Clone)]
pub struct Kruskal {
    undrawn: Vec<Gap>,
    /// The next doors to try, the first last.
    drawn: Vec<Gap>,
    sets: Sets,
}

/// The doors of crossings, each tunnel before the passage over it. A crossing has eight rooms round
/// it that are no crossings, so its two passages can always be joined.
fn crossings(site: &mut Site) -> Vec<Gap> {
    let layout = *site.grid.layout();
    let mut over = CellSet::new(site.grid.layout());
    let mut gaps = Vec::new();
    for room in site.rooms.clone().all() {
        let is_free = |cell| site.grid.is_inside(cell) && !over.contains(cell);
        let has_room = site.grid.neighbours(room).count() == 4
            && Direction::ALL.iter().all(|&way| is_free(layout.next(room, way)));
        if has_room && site.random.chance(CROSSING_PERCENT) {
            let under = if site.random.chance(50) { Direction::Right } else { Direction::Down };
            over.insert(room);
            gaps.push(Gap::at_port(layout.next(room, under.opposite()), weave::tunnel(under)));
            gaps.extend([1, 3].map(|turn| Gap::at_port(room, under.turned(turn))));
        }
    }
    gaps
}

impl Kruskal {
    pub fn new(site: &mut Site) -> Self {
        let mut undrawn = Vec::with_capacity(2 * site.rooms.count());
        for room in site.rooms.all() {
            undrawn.extend(site.doors(room, |door| door.to > room).iter().map(|door| door.gap));
        }
        let drawn = if site.grid.shape() == Shape::Weave { crossings(site) } else { Vec::new() };
        Self { undrawn, drawn, sets: Sets::new(site.rooms.count()) }
    }

    /// Each door lies somewhere else in memory. On a large board, waiting for one at a time would
    /// take most of the time, so they are drawn in batches.
    fn next_door(&mut self, site: &mut Site) -> Option<Gap> {
        if self.drawn.is_empty() {
            let mut ahead = site.random.clone();
            let left = (1..=self.undrawn.len()).rev().take(BATCH);
            let places: Vec<_> = left.map(|left| ahead.below(left)).collect();
            prefetch(places.iter().map(|&place| self.undrawn[place].cell().index()));
            self.drawn.extend(places.iter().filter_map(|_| site.random.take(&mut self.undrawn)));
            self.drawn.reverse();

            let rooms: Vec<_> =
                self.drawn.iter().flat_map(|&gap| site.rooms.beside(&site.grid, gap)).collect();
            let cells = rooms.iter().copied().chain(self.drawn.iter().map(|gap| gap.cell()));
            prefetch(cells.map(|cell| site.grid.get(cell).into()));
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
            let rooms = site.rooms.beside(&site.grid, gap);
            let sets = rooms.map(|room| self.sets.of(site.rooms.number(room)));
            let is_barred = |way| !site.grid.has_room_for(gap.cell(), way);
            if sets[0] == sets[1] || gap.port().is_some_and(is_barred) {
                continue;
            }
            site.carve(gap, Role::Floor, listener);
            let [kept, gone] = self.sets.ranked(sets, Some(home));
            // Recolouring a whole set is far more work than merging it.
            if listener.wants_detail() {
                for room in self.sets.members(gone).map(|number| site.rooms.room(number)) {
                    Event::tell(room, role(kept), listener);
                    for door in site.doors(room, |door| door.gap.is_open(&site.grid)).iter() {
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
