//! Facts about each cell that a search reports in its events, but does not keep.

use std::sync::Arc;

use crate::board::{Cell, CellSet, End, Grid};
use crate::search::{Event, Problem};
use crate::work::Listener;

pub struct CellRecords {
    cell_count: usize,
    /// For each side, each cell's parent; empty until needed. Only a queued cell's entry is ever
    /// read, and a root's entry is a cell of the frame.
    parents: [Vec<Cell>; 2],
    /// For each side, each cell's number in the order of expansion, from 1; empty until needed.
    expansion_numbers: [Vec<u32>; 2],
    pub expanded: u32,
    pub filled: CellSet,
    /// The grid, if the search jumps across it.
    jumped_grid: Option<Arc<Grid>>,
    /// The cells that lie between the ends of a jump.
    pub jumped: CellSet,
}

/// The cells that a jump passes over, in a straight or a diagonal line.
pub fn cells_between(grid: &Grid, from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let direction = grid.direction_between(from, to);
    let line = std::iter::successors(Some(from), move |&cell| Some(grid.next(cell, direction?)));
    line.skip(1).take_while(move |&cell| cell != to)
}

impl CellRecords {
    pub fn new(problem: &Problem) -> Self {
        let layout = problem.grid.layout();
        Self {
            cell_count: layout.len(),
            parents: Default::default(),
            expansion_numbers: Default::default(),
            expanded: 0,
            filled: CellSet::new(layout),
            jumped_grid: problem.solver.lesson().jumps().then(|| problem.grid.clone()),
            jumped: CellSet::new(layout),
        }
    }

    pub fn parent(&self, side: End, cell: Cell) -> Option<Cell> {
        self.parents[side as usize].get(cell.index()).copied().filter(|&parent| parent != Cell(0))
    }

    /// The number of a cell's first expansion, from 1.
    pub fn expansion_number(&self, side: End, cell: Cell) -> Option<u32> {
        self.expansion_numbers[side as usize]
            .get(cell.index())
            .copied()
            .filter(|&number| number > 0)
    }
}

impl Listener<Event> for CellRecords {
    fn on_event(&mut self, event: Event) {
        match event {
            Event::Expanded(node) | Event::Pushed { node, .. } if event.is_expansion() => {
                let expansion_numbers = &mut self.expansion_numbers[node.side as usize];
                expansion_numbers.resize(self.cell_count, 0);
                self.expanded = self.expanded.saturating_add(1);
                let number = &mut expansion_numbers[node.cell.index()];
                if *number == 0 {
                    *number = self.expanded;
                }
            }
            Event::Queued { node, parent: Some(parent) } => {
                let parents = &mut self.parents[node.side as usize];
                parents.resize(self.cell_count, Cell(0));
                parents[node.cell.index()] = parent;
                if let Some(grid) = &self.jumped_grid {
                    for cell in cells_between(grid, node.cell, parent) {
                        self.jumped.insert(cell);
                    }
                }
            }
            Event::Filled { cell } => self.filled.insert(cell),
            _ => {}
        }
    }

    fn wants_detail(&self) -> bool {
        false
    }
}
