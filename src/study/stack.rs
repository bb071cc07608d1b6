//! A solver's stack, as its events tell it. Any question about one cell takes the same short time,
//! though the stack may hold the whole board.

use crate::board::{Cell, Cost, Layout};
use crate::search::Event;
use crate::work::Listener;

pub struct Stack {
    /// The cells on the stack, from the bottom up.
    cells: Vec<Cell>,
    /// The cost of the route to each of `cells`.
    costs: Vec<Cost>,
    /// The index at which each cell of the layout was last pushed. An entry is stale if another
    /// cell stands there now.
    indices: Vec<u32>,
}

impl Stack {
    pub fn new(layout: &Layout) -> Self {
        // Reserve for the deepest stack, since growing would leave as much again unused in the
        // heap.
        let capacity = layout.len();
        Self {
            cells: Vec::with_capacity(capacity),
            costs: Vec::with_capacity(capacity),
            indices: vec![0; capacity],
        }
    }

    pub fn clear(&mut self) {
        self.cells.clear();
        self.costs.clear();
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        Some(self.indices[cell.index()] as usize)
            .filter(|&index| self.cells.get(index) == Some(&cell))
    }

    pub fn frame(&self, index: usize) -> (Cell, Cost) {
        (self.cells[index], self.costs[index])
    }
}

impl Listener<Event> for Stack {
    fn on_event(&mut self, event: Event) {
        match event {
            Event::Pushed { node, .. } => {
                self.indices[node.cell.index()] = self.cells.len() as u32;
                self.cells.push(node.cell);
                self.costs.push(node.g);
            }
            Event::Popped { .. } => {
                self.cells.pop();
                self.costs.pop();
            }
            _ => {}
        }
    }

    fn wants_detail(&self) -> bool {
        false
    }
}
