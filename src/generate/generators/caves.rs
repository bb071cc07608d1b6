//! Caves by cellular automaton: fill the board at random, then let each cell side with the majority
//! of itself and those around it, a few times over. One step is one row of one pass.

use crate::board::{Cell, Diagonal, Grid, Point};
use crate::generate::workspace::{Carver, Event, Workspace};
use crate::work::Listener;

const OPEN_PERCENT: usize = 54;
const SMOOTHING_PASSES: u32 = 3;

#[derive(Clone, Default)]
pub struct Caves {
    steps: u32,
    /// The board as the last pass left it.
    before: Option<Grid>,
}

fn is_mostly_open(grid: &Grid, cell: Cell) -> bool {
    if grid.lattice().is_none() {
        return grid.surroundings(cell).0.count_ones() >= 5;
    }
    grid.moves(cell, Diagonal::Never).0.count_ones() + u32::from(grid.is_open(cell)) >= 4
}

impl Carver for Caves {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        let (columns, rows) = workspace.interior();
        let pass = self.steps / rows.len() as u32;
        let y = rows.start + self.steps % rows.len() as u32;
        if pass > SMOOTHING_PASSES {
            return false;
        }
        if pass > 0 && y == rows.start {
            self.before = Some(workspace.grid.clone());
        }
        let middle = Point::new(columns.end / 2, rows.end / 2);
        for point in columns.map(|x| Point::new(x, y)) {
            let open = match &self.before {
                Some(grid) => is_mostly_open(grid, grid.layout().cell(point)),
                None => workspace.random.chance(OPEN_PERCENT),
            };
            // Three cells always stay open, so that the smallest cave has a start and a goal.
            let is_kept = y == middle.y && point.x.abs_diff(middle.x) <= 1;
            workspace.set_cell(point, open || is_kept, listener);
        }
        self.steps += 1;
        true
    }
}
