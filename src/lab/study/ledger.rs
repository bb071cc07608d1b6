//! What a search's events say of each cell, and the search itself does not keep.
//!
//! For a parent it keeps only a direction. That is enough to trace a path, but a jump may pass over
//! a cell that would have served as well as the one that it came from.

use crate::board::{Cell, CellSet, End, Layout};
use crate::search::Event;
use crate::work::Listener;

pub struct Ledger {
    cells: usize,
    /// For each side, empty until it is needed. Only a queued cell's entry is ever read, and a
    /// side's root is its own parent.
    parents: [Vec<Cell>; 2],
    pub filled: CellSet,
}

impl Ledger {
    pub fn new(layout: &Layout) -> Self {
        Self { cells: layout.len(), parents: Default::default(), filled: CellSet::new(layout) }
    }

    pub fn parent(&self, side: End, cell: Cell) -> Option<Cell> {
        self.parents[side as usize].get(cell.index()).copied().filter(|&parent| parent != cell)
    }
}

impl Listener<Event> for Ledger {
    fn on_event(&mut self, event: Event) {
        match event {
            Event::Queued { node, parent: Some(parent) } => {
                let parents = &mut self.parents[node.side as usize];
                // The first parent is the root.
                parents.resize(self.cells, parent);
                parents[node.cell.index()] = parent;
            }
            Event::Filled { cell } => self.filled.insert(cell),
            _ => {}
        }
    }

    fn wants_detail(&self) -> bool {
        false
    }
}
