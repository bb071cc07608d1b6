//! What a search's events say of each cell, and the search itself does not keep.

use crate::board::{Cell, CellSet, End, Layout};
use crate::search::Event;
use crate::work::Listener;

pub struct Ledger {
    cells: usize,
    /// For each side, empty until it is needed. Only a queued cell's entry is ever read, and a
    /// root's is a cell of the frame.
    parents: [Vec<Cell>; 2],
    /// For each side likewise, each cell's place in the order of expansion, from 1.
    places: [Vec<u32>; 2],
    pub expanded: u32,
    pub filled: CellSet,
}

impl Ledger {
    pub fn new(layout: &Layout) -> Self {
        Self {
            cells: layout.len(),
            parents: Default::default(),
            places: Default::default(),
            expanded: 0,
            filled: CellSet::new(layout),
        }
    }

    pub fn parent(&self, side: End, cell: Cell) -> Option<Cell> {
        self.parents[side as usize].get(cell.index()).copied().filter(|&parent| parent != Cell(0))
    }

    /// Of a cell that was expanded more than once, the first.
    pub fn place(&self, side: End, cell: Cell) -> Option<u32> {
        self.places[side as usize].get(cell.index()).copied().filter(|&place| place > 0)
    }
}

impl Listener<Event> for Ledger {
    fn on_event(&mut self, event: Event) {
        match event {
            Event::Expanded(node) | Event::Pushed { node, .. } if event.is_expansion() => {
                let places = &mut self.places[node.side as usize];
                places.resize(self.cells, 0);
                self.expanded = self.expanded.saturating_add(1);
                let place = &mut places[node.cell.index()];
                *place = if *place == 0 { self.expanded } else { *place };
            }
            Event::Queued { node, parent: Some(parent) } => {
                let parents = &mut self.parents[node.side as usize];
                parents.resize(self.cells, Cell(0));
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
