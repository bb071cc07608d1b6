//! The binary tree: open each room upwards or to the right, so that all lead to one corner.

use crate::board::Direction::{Right, Up};
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

#[derive(Clone, Default)]
pub struct BinaryTree {
    next: usize,
}

impl Carver for BinaryTree {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        if self.next == workspace.rooms.count() {
            return false;
        }
        let room = workspace.rooms.room(self.next);
        self.next += 1;
        workspace.carve(room, Role::Floor, listener);
        let candidates = [Up, Right].map(|direction| workspace.rooms.door(room, direction));
        if let Some(door) =
            workspace.random.pick(&workspace.doors(room, |door| candidates.contains(&door)))
        {
            workspace.carve(door.gap, Role::Floor, listener);
        }
        true
    }
}
