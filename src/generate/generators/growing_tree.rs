//! The growing tree: keep a list of active rooms, carve on from one of them, and retire it when it
//! has nowhere to go. The pick rule makes it anything from a depth-first maze to one like Prim's.

use std::collections::VecDeque;

use crate::generate::rooms::Door;
use crate::generate::workspace::{Carver, Event, Pick, Role, Workspace};
use crate::work::Listener;

#[derive(Clone, Default)]
pub struct GrowingTree {
    /// The active rooms, oldest first, each with the door that it was entered by.
    active: VecDeque<Door>,
}

impl GrowingTree {
    fn activate(
        &mut self,
        door: Door,
        workspace: &mut Workspace,
        listener: &mut impl Listener<Event>,
    ) {
        self.active.push_back(door);
        workspace.carve_through(door, Role::Highlighted, listener);
    }
}

impl Carver for GrowingTree {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        let Some(newest) = self.active.len().checked_sub(1) else {
            let is_first = !workspace.grid.is_open(workspace.origin);
            if is_first {
                self.activate(Door::starting_in(workspace.origin), workspace, listener);
            }
            return is_first;
        };
        let index = match workspace.pick {
            Pick::Oldest => 0,
            Pick::Newest => newest,
            Pick::Mixed if workspace.random.chance(75) => newest,
            Pick::Mixed | Pick::Random => workspace.random.below(newest + 1),
        };
        let picked = self.active[index];
        if let Some(door) = workspace.pick_door_to_solid(picked.to) {
            self.activate(door, workspace, listener);
        } else {
            // The oldest fills the hole, so that the newest stays last.
            if index == newest {
                self.active.pop_back();
            } else {
                self.active.swap_remove_front(index);
            }
            Event::emit_through(picked, Role::Floor, listener);
        }
        true
    }
}
