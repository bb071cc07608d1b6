//! Each cell's parent, as a search's events name it.
//!
//! The search itself keeps only a direction. That is enough to trace a path, but a jump may pass
//! over a cell that would have served as well as the one that it came from.

use crate::board::{Cell, Layout};
use crate::search::{Event, Node};
use crate::work::Listener;

pub struct Parents {
    cells: usize,
    /// For each side, empty until it is needed. Only a queued cell's entry is ever read.
    tables: [Vec<Cell>; 2],
}

impl Parents {
    pub fn new(layout: &Layout) -> Self {
        Self { cells: layout.len(), tables: Default::default() }
    }

    pub fn of(&self, node: &Node) -> Option<Cell> {
        (node.g > 0).then(|| self.tables[node.side as usize][node.cell.index()])
    }
}

impl Listener<Event> for Parents {
    fn hear(&mut self, event: Event) {
        if let Event::Queued { node, parent: Some(parent) } = event {
            let table = &mut self.tables[node.side as usize];
            table.resize(self.cells, parent);
            table[node.cell.index()] = parent;
        }
    }

    fn wants_detail(&self) -> bool {
        false
    }
}
