//! A solver's stack, as its events tell it. Any question about one cell takes the same short time,
//! though the stack may hold the whole board.

use crate::board::{Cell, Cost, Layout};
use crate::search::Event;
use crate::work::Listener;

pub struct Stack {
    /// From the bottom up, with the cost of the route to each.
    cells: Vec<Cell>,
    costs: Vec<Cost>,
    /// The place at which each cell was last pushed. It is stale if another stands there now.
    places: Vec<u32>,
}

impl Stack {
    pub fn new(layout: &Layout) -> Self {
        // Room for the deepest, since growing would leave as much again behind in the heap.
        let most = layout.len();
        Self {
            cells: Vec::with_capacity(most),
            costs: Vec::with_capacity(most),
            places: vec![0; most],
        }
    }

    pub fn clear(&mut self) {
        self.cells.clear();
        self.costs.clear();
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn place_of(&self, cell: Cell) -> Option<usize> {
        Some(self.places[cell.index()] as usize)
            .filter(|&place| self.cells.get(place) == Some(&cell))
    }

    pub fn frame(&self, place: usize) -> (Cell, Cost) {
        (self.cells[place], self.costs[place])
    }
}

impl Listener<Event> for Stack {
    fn on_event(&mut self, event: Event) {
        match event {
            Event::Pushed { node, .. } => {
                self.places[node.cell.index()] = self.cells.len() as u32;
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
