//! Wilson's algorithm: walk at random from a solid room, erasing each loop as it closes, until the
//! walk meets the maze; then carve it. Every spanning tree comes out equally often.

use crate::board::shape::weave;
use crate::board::{CellSet, Shape};
use crate::generate::rooms::{Door, Gap};
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

#[derive(Clone)]
pub struct Wilson {
    walk: Vec<Door>,
    on_walk: CellSet,
    /// Whether the walk has met the maze, and is now being carved.
    has_met_maze: bool,
    /// Every room with a lower number is carved.
    carved_up_to: usize,
    carved: usize,
    deepest: u32,
}

/// The side by which a tunnel has come in. The tunnel is not dug yet, but no door can go there.
#[inline]
fn tunnel_mouth(last: Door, workspace: &Workspace) -> Option<Gap> {
    let tunnel = last
        .gap
        .port()
        .filter(|direction| direction.is_diagonal() && workspace.grid.shape() == Shape::Weave)?;
    Some(Gap::at_port(last.to, weave::side_of(tunnel).opposite()))
}

impl Wilson {
    pub fn new(workspace: &Workspace) -> Self {
        let on_walk = CellSet::new(workspace.grid.layout());
        Self {
            walk: Vec::new(),
            on_walk,
            has_met_maze: false,
            carved_up_to: 0,
            carved: 1,
            deepest: 0,
        }
    }

    #[inline]
    fn extend(&mut self, door: Door, listener: &mut impl Listener<Event>) {
        self.walk.push(door);
        self.on_walk.insert(door.to);
        self.deepest = self.deepest.max(self.walk.len() as u32);
        Event::emit_through(door, Role::Stacked(self.walk.len() as u32), listener);
    }

    #[inline]
    fn wander(
        &mut self,
        door: Door,
        workspace: &mut Workspace,
        listener: &mut impl Listener<Event>,
    ) {
        if workspace.grid.is_open(door.to) {
            workspace.carve(door.gap, Role::Floor, listener);
            self.has_met_maze = true;
        } else if self.on_walk.contains(door.to) {
            while let Some(erased) = self.walk.pop_if(|last| last.to != door.to) {
                self.on_walk.remove(erased.to);
                Event::emit_through(erased, Role::Wall, listener);
            }
        } else {
            self.extend(door, listener);
        }
    }
}

impl Carver for Wilson {
    #[inline]
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        if let Some(last) = self.walk.pop_if(|_| self.has_met_maze) {
            workspace.carve_through(last, Role::Floor, listener);
            self.carved += 1;
        } else if let Some(last) = self.walk.last() {
            let door = workspace.pick_door(last.to, tunnel_mouth(*last, workspace));
            self.wander(door, workspace, listener);
        } else if workspace.grid.is_open(workspace.origin) {
            let Some(number) = workspace.first_solid(self.carved_up_to) else {
                return false;
            };
            self.carved_up_to = number;
            self.has_met_maze = false;
            self.extend(Door::starting_in(workspace.rooms.room(number)), listener);
        } else {
            workspace.carve(workspace.origin, Role::Floor, listener);
        }
        true
    }

    fn rooms_carved(&self) -> Option<usize> {
        Some(self.carved)
    }

    fn deepest(&self) -> u32 {
        self.deepest
    }

    fn snapshot_bytes(&self) -> Option<usize> {
        Some(self.on_walk.bytes() + size_of_val(self.walk.as_slice()))
    }

    fn describe(&self, mut listener: &mut dyn Listener<Event>) {
        for (depth, &door) in (1..).zip(&self.walk) {
            Event::emit_through(door, Role::Stacked(depth), &mut listener);
        }
    }
}
