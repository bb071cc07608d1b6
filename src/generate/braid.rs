//! Braiding: opening dead ends of a finished maze, so that it has loops and more than one route.

use super::workspace::{Event, Role, Workspace};
use crate::board::{Cell, Diagonal};
use crate::work::Listener;

pub struct Braid {
    /// Rooms that were dead ends when braiding began, and have not been tried.
    untried: Vec<Cell>,
    /// How many more dead ends must be opened.
    remaining: usize,
}

fn is_dead_end(workspace: &Workspace, room: Cell) -> bool {
    workspace.grid.moves(room, Diagonal::Never).0.is_power_of_two()
}

impl Braid {
    pub fn new(workspace: &Workspace, percent: u8) -> Self {
        let untried: Vec<_> = if percent == 0 {
            Vec::new()
        } else {
            workspace.rooms.all().filter(|&room| is_dead_end(workspace, room)).collect()
        };
        Self { remaining: (untried.len() * usize::from(percent)).div_ceil(100), untried }
    }

    /// Opens one dead end, or returns `false` if enough are open.
    pub fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        while self.remaining > 0
            && let Some(room) = workspace.random.take(&mut self.untried)
        {
            let closed = workspace.doors(room, |door| !door.gap.is_open(&workspace.grid));
            if is_dead_end(workspace, room)
                && let Some(door) = workspace.random.pick(&closed)
            {
                // A door between two dead ends does away with both.
                let opened = 1 + usize::from(is_dead_end(workspace, door.to));
                self.remaining = self.remaining.saturating_sub(opened);
                workspace.carve(door.gap, Role::Floor, listener);
                return true;
            }
        }
        false
    }
}
