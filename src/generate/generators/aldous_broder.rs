//! The Aldous-Broder algorithm: wander at random, and open the door by which each room is first
//! entered. Every spanning tree comes out equally often, and the last rooms take very long.

use crate::board::Cell;
use crate::generate::rooms::Door;
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

#[derive(Clone, Default)]
pub struct AldousBroder {
    wanderer: Option<Cell>,
    carved: usize,
}

impl Carver for AldousBroder {
    #[inline]
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        let left = self.wanderer.take();
        if self.carved < workspace.rooms.count() {
            let door = left.map_or(Door::starting_in(workspace.origin), |room| {
                workspace.pick_door(room, None)
            });
            if !workspace.grid.is_open(door.to) {
                workspace.carve_through(door, Role::Floor, listener);
                self.carved += 1;
            }
            Event::emit(door.to, Role::Highlighted, listener);
            self.wanderer = Some(door.to);
        }
        if let Some(room) = left {
            Event::emit(room, Role::Floor, listener);
        }
        left.or(self.wanderer).is_some()
    }

    fn rooms_carved(&self) -> Option<usize> {
        Some(self.carved)
    }

    fn snapshot_bytes(&self) -> Option<usize> {
        Some(size_of::<Self>())
    }

    fn describe(&self, mut listener: &mut dyn Listener<Event>) {
        if let Some(room) = self.wanderer {
            Event::emit(room, Role::Highlighted, &mut listener);
        }
    }
}
