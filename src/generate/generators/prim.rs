//! Prim's algorithm: join a random room on the edge of the maze to the maze.

use crate::board::{Cell, CellSet};
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

#[derive(Clone)]
pub struct Prim {
    frontier: Vec<Cell>,
    /// Every room that has ever been in the frontier.
    ever_queued: CellSet,
}

impl Prim {
    pub fn new(workspace: &Workspace) -> Self {
        Self {
            frontier: vec![workspace.origin],
            ever_queued: CellSet::new(workspace.grid.layout()),
        }
    }
}

impl Carver for Prim {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        let Some(room) = workspace.random.take(&mut self.frontier) else { return false };
        workspace.carve(room, Role::Floor, listener);
        if let Some(door) = workspace.pick_door_to_carved(room) {
            workspace.carve(door.gap, Role::Floor, listener);
        }
        for door in workspace.doors_to_solid(room).iter() {
            if !self.ever_queued.contains(door.to) {
                self.ever_queued.insert(door.to);
                self.frontier.push(door.to);
                Event::emit(door.to, Role::Highlighted, listener);
            }
        }
        true
    }
}
