//! Hunt and kill: carve at random until stuck, then hunt in reading order for the first solid room
//! beside the maze, and go on from there.

use std::ops::Range;

use crate::board::Cell;
use crate::generate::rooms::Door;
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

/// A hunt need not look before the first solid room, but starts this far back to be seen coming.
const RUN_UP: usize = 24;

#[derive(Clone, Default)]
pub struct HuntAndKill {
    carving_from: Option<Cell>,
    first_solid: usize,
    /// The rooms that the last step of a hunt highlighted, by number.
    highlighted: Range<usize>,
}

impl HuntAndKill {
    /// The room that a hunt heads for. Under a mask the first solid room may stay out of reach for
    /// most of the time, so the hunt skips to one beside the maze.
    fn first_target(&self, workspace: &Workspace) -> Option<usize> {
        let is_target = |&number: &usize| {
            let beside = |door: Door| workspace.grid.is_open(door.to);
            workspace.grid.is_plain()
                || !workspace.doors(workspace.rooms.room(number), beside).is_empty()
        };
        let next = |&number: &usize| workspace.first_solid(number + 1);
        std::iter::successors(workspace.first_solid(self.first_solid), next).find(is_target)
    }

    /// Under a mask or a shape, a hunt may have skipped solid rooms. Moves `first_solid` back to
    /// any that are beside `room`.
    fn note_solid_beside(&mut self, room: Cell, workspace: &Workspace) {
        if !workspace.grid.is_plain() {
            for door in workspace.doors_to_solid(room).iter() {
                self.first_solid = self.first_solid.min(workspace.rooms.number(door.to));
            }
        }
    }

    /// Scans to the end of a row, or to a room that it joins to the maze.
    fn hunt(
        &mut self,
        from: usize,
        workspace: &mut Workspace,
        listener: &mut impl Listener<Event>,
    ) {
        let row_end = workspace.rooms.row_of(from).end;
        for number in from..row_end {
            let room = workspace.rooms.room(number);
            self.highlighted = from..number + 1;
            Event::emit(room, Role::Highlighted, listener);
            if !workspace.grid.is_open(room)
                && let Some(door) = workspace.pick_door_to_carved(room)
            {
                workspace.carve(room, Role::Highlighted, listener);
                workspace.carve(door.gap, Role::Floor, listener);
                self.carving_from = Some(room);
                return;
            }
        }
    }
}

impl Carver for HuntAndKill {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        let highlighted = std::mem::take(&mut self.highlighted);
        for room in highlighted.clone().map(|number| workspace.rooms.room(number)) {
            let role = if workspace.grid.is_open(room) { Role::Floor } else { Role::Wall };
            Event::emit(room, role, listener);
        }
        if let Some(room) = self.carving_from {
            self.note_solid_beside(room, workspace);
            let door = workspace.pick_door_to_solid(room);
            self.carving_from = door.map(|door| door.to);
            workspace.carve_through(door.unwrap_or(Door::starting_in(room)), Role::Floor, listener);
        } else if !workspace.grid.is_open(workspace.origin) {
            workspace.carve(workspace.origin, Role::Floor, listener);
            self.carving_from = Some(workspace.origin);
        } else if highlighted.is_empty() {
            let Some(first) = self.first_target(workspace) else {
                return false;
            };
            self.first_solid = first;
            let from = first.saturating_sub(RUN_UP).max(workspace.rooms.row_of(first).start);
            self.hunt(from, workspace, listener);
        } else {
            self.hunt(highlighted.end, workspace, listener);
        }
        true
    }
}
