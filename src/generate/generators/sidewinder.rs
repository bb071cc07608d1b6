//! Sidewinder: in each row carve runs to the right, and close each with one door up.

use crate::board::Direction::{Right, Up};
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

#[derive(Clone, Default)]
pub struct Sidewinder {
    /// The number of the run's first room.
    first: usize,
    /// The number of the room to carve next.
    next: usize,
}

impl Carver for Sidewinder {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        if self.next == workspace.rooms.count() {
            return false;
        }
        let room = workspace.rooms.room(self.next);
        let (column, row) = workspace.rooms.column_and_row(self.next);
        workspace.carve(room, Role::Highlighted, listener);
        self.next += 1;
        if column + 1 < workspace.rooms.columns && (row == 0 || workspace.random.chance(60)) {
            workspace.carve(workspace.rooms.door(room, Right).gap, Role::Highlighted, listener);
            return true;
        }
        if row > 0 {
            let exit =
                workspace.rooms.room(self.first + workspace.random.below(self.next - self.first));
            workspace.carve(workspace.rooms.door(exit, Up).gap, Role::Floor, listener);
        }
        for member in (self.first..self.next).map(|number| workspace.rooms.room(number)) {
            Event::emit(member, Role::Floor, listener);
            if member != room {
                Event::emit(workspace.rooms.door(member, Right).gap, Role::Floor, listener);
            }
        }
        self.first = self.next;
        true
    }
}
