//! A dungeon: the board is cut into plots, each gets a hall, and each hall gets a corridor to the
//! one on its left, the one above it, or both. So every hall leads to the first.

use std::ops::Range;

use crate::board::Point;
use crate::generate::site::{Carver, Event, Site};
use crate::work::Listener;

const PLOT_WIDTH: usize = 9;
const PLOT_HEIGHT: usize = 7;

#[derive(Clone)]
pub struct Dungeon {
    across: usize,
    down: usize,
    /// A cell of each hall so far, for its corridors to start from.
    anchors: Vec<Point>,
    joined: usize,
}

/// A random stretch of the `number`th of `count` plots along a line of cells.
fn stretch(line: &Range<u32>, number: usize, count: usize, site: &mut Site) -> Range<u32> {
    // Each plot gives up its last cell to a wall. The last plot's is the border.
    let edge = |number: usize| line.start + ((line.len() + 1) * number / count) as u32;
    let room = edge(number)..edge(number + 1) - 1;
    let length = site.random.within(3..room.len() as u32 + 1);
    let first = site.random.within(room.start..room.end - length + 1);
    first..first + length
}

fn dig(
    columns: Range<u32>,
    rows: Range<u32>,
    site: &mut Site,
    listener: &mut impl Listener<Event>,
) {
    for point in rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y))) {
        site.lay(point, true, listener);
    }
}

impl Dungeon {
    pub fn new(site: &Site) -> Self {
        let (columns, rows) = site.interior();
        let (across, down) =
            ((columns.len() / PLOT_WIDTH).max(1), (rows.len() / PLOT_HEIGHT).max(1));
        Self { across, down, anchors: Vec::new(), joined: 1 }
    }

    fn add_hall(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) {
        let (columns, rows) = site.interior();
        let number = self.anchors.len();
        let columns = stretch(&columns, number % self.across, self.across, site);
        let rows = stretch(&rows, number / self.across, self.down, site);
        self.anchors.push(Point::new(
            columns.start.midpoint(columns.end - 1),
            rows.start.midpoint(rows.end - 1),
        ));
        dig(columns, rows, site, listener);
    }

    fn join_hall(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) {
        let left = (!self.joined.is_multiple_of(self.across)).then(|| self.joined - 1);
        let mut others: Vec<_> =
            left.into_iter().chain(self.joined.checked_sub(self.across)).collect();
        if others.len() == 2 && site.random.chance(70) {
            site.random.take(&mut others);
        }
        let between = |a: u32, b: u32| a.min(b)..a.max(b) + 1;
        for other in others {
            let from = self.anchors[self.joined];
            let to = self.anchors[other];
            dig(between(from.x, to.x), between(from.y, from.y), site, listener);
            dig(between(to.x, to.x), between(from.y, to.y), site, listener);
        }
        self.joined += 1;
    }
}

impl Carver for Dungeon {
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        if self.anchors.len() < self.across * self.down {
            self.add_hall(site, listener);
        } else if self.joined < self.anchors.len() {
            self.join_hall(site, listener);
        } else {
            return false;
        }
        true
    }
}
