//! Randomised depth-first search: carve on from the newest room, and back up at a dead end.

use crate::generate::rooms::Door;
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

#[derive(Clone, Default)]
pub struct Backtracker {
    /// The doors taken from the origin to the newest room.
    stack: Vec<Door>,
    deepest: u32,
}

impl Carver for Backtracker {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        let onward = match self.stack.last() {
            Some(top) => workspace.pick_door_to_solid(top.to),
            None if workspace.grid.is_open(workspace.origin) => return false,
            None => Some(Door::starting_in(workspace.origin)),
        };
        if let Some(door) = onward {
            self.stack.push(door);
            let depth = self.stack.len() as u32;
            self.deepest = self.deepest.max(depth);
            workspace.carve_through(door, Role::Stacked(depth), listener);
        } else if let Some(door) = self.stack.pop() {
            workspace.carve_through(door, Role::Floor, listener);
        }
        true
    }

    fn deepest(&self) -> u32 {
        self.deepest
    }
}
