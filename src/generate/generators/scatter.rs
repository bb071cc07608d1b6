//! Open ground, with walls dropped on it one at a time.

use crate::board::Point;
use crate::generate::workspace::{Carver, Event, Workspace};
use crate::work::Listener;

/// Walls dropped for each hundred cells. Some land on an earlier wall, so about a quarter of the
/// ground ends up as wall.
const DROPS_PERCENT: usize = 30;

#[derive(Clone)]
pub struct Scatter {
    drops: usize,
}

impl Scatter {
    pub fn new(workspace: &mut Workspace) -> Self {
        let (columns, rows) = workspace.interior();
        let drops = columns.len() * rows.len() * DROPS_PERCENT / 100;
        workspace.clear((columns, rows));
        Self { drops }
    }
}

impl Carver for Scatter {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        let Some(left) = self.drops.checked_sub(1) else { return false };
        self.drops = left;
        let (columns, rows) = workspace.interior();
        let point = Point::new(workspace.random.within(columns), workspace.random.within(rows));
        workspace.set_cell(point, false, listener);
        true
    }
}
