//! Braiding: opening dead ends of a finished maze, so that it has loops and more than one route.

use super::site::{Event, Role, Site};
use crate::board::{Cell, Diagonal};
use crate::work::Listener;

#[derive(Clone)]
pub struct Braid {
    /// Rooms that were dead ends when braiding began, and have not been tried.
    untried: Vec<Cell>,
    /// How many more dead ends must go.
    wanted: usize,
}

fn is_dead_end(site: &Site, room: Cell) -> bool {
    site.grid.moves(room, Diagonal::Never).0.is_power_of_two()
}

impl Braid {
    pub fn new(site: &Site, percent: u8) -> Self {
        let untried: Vec<_> = if percent == 0 {
            Vec::new()
        } else {
            site.rooms.all().filter(|&room| is_dead_end(site, room)).collect()
        };
        Self { wanted: (untried.len() * usize::from(percent)).div_ceil(100), untried }
    }

    /// Opens one dead end, or returns `false` if enough are open.
    pub fn step(&mut self, site: &mut Site, listener: &mut impl Listener<Event>) -> bool {
        while self.wanted > 0
            && let Some(room) = site.random.take(&mut self.untried)
        {
            let closed = site.doors(room, |door| !door.gap.is_open(&site.grid));
            if is_dead_end(site, room)
                && let Some(door) = site.random.pick(&closed)
            {
                // A door between two dead ends does away with both.
                let opened = 1 + usize::from(is_dead_end(site, door.to));
                self.wanted = self.wanted.saturating_sub(opened);
                site.carve(door.gap, Role::Floor, listener);
                return true;
            }
        }
        false
    }
}
