//! Open ground, with walls dropped on it one at a time.

use crate::board::Point;
use crate::generate::site::{Carver, Event, Site};
use crate::work::Listener;

/// Some land on an earlier one, so about a quarter of the ground ends up as wall.
const DROPS_PERCENT: usize = 30;

#[derive(Clone)]
pub struct Scatter {
    drops: usize,
}

impl Scatter {
    pub fn new(site: &mut Site) -> Self {
        let (columns, rows) = site.interior();
        let drops = columns.len() * rows.len() * DROPS_PERCENT / 100;
        site.clear((columns, rows));
        Self { drops }
    }
}

impl Carver for Scatter {
    fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        let Some(left) = self.drops.checked_sub(1) else { return false };
        self.drops = left;
        let (columns, rows) = site.interior();
        let point = Point::new(site.random.within(columns), site.random.within(rows));
        site.lay(point, false, listener);
        true
    }
}
