//! Smooth fields of cost, from two layers of value noise. The arithmetic is all in integers, so it
//! comes out the same on every platform. One step is one row.

use crate::board::{FLOOR, Point};
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

/// Heights and fractions run from 0 to this.
const FULL: u32 = 1 << 10;
/// The highest cost that a text board can hold.
const PEAK_COST: u32 = 9;

/// Random heights on a coarse lattice, blended smoothly in between.
#[derive(Clone)]
struct Noise {
    spacing: u32,
    columns: u32,
    heights: Vec<u32>,
}

impl Noise {
    fn new(workspace: &mut Workspace, spacing: u32) -> Self {
        let board = workspace.grid.size();
        let [columns, rows] = [board.width(), board.height()].map(|side| side / spacing + 2);
        let heights = (0..columns * rows).map(|_| workspace.random.within(0..FULL)).collect();
        Self { spacing, columns, heights }
    }

    fn at(&self, point: Point) -> u32 {
        let ease = |at: u32| {
            let along = at % self.spacing * FULL / self.spacing;
            along * along / FULL * (3 * FULL - 2 * along) / FULL
        };
        let blend = |from: u32, to: u32, along: u32| (from * (FULL - along) + to * along) / FULL;
        let corner = (point.y / self.spacing * self.columns + point.x / self.spacing) as usize;
        let across = |left: usize| blend(self.heights[left], self.heights[left + 1], ease(point.x));
        blend(across(corner), across(corner + self.columns as usize), ease(point.y))
    }
}

#[derive(Clone)]
pub struct Terrain {
    hills: Noise,
    bumps: Noise,
    row: u32,
}

impl Terrain {
    pub fn new(workspace: &mut Workspace) -> Self {
        workspace.clear(workspace.interior());
        let spacing = 5 + workspace.grid.size().area().isqrt() as u32 / 16;
        let hills = Noise::new(workspace, spacing);
        let bumps = Noise::new(workspace, spacing / 2);
        Self { hills, bumps, row: workspace.interior().1.start }
    }
}

impl Carver for Terrain {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        let (columns, rows) = workspace.interior();
        if !rows.contains(&self.row) {
            return false;
        }
        for point in columns.map(|x| Point::new(x, self.row)) {
            let height = (4 * self.hills.at(point) + self.bumps.at(point)) / 5;
            // The lowest part is level, so that valleys of plain floor wind between the hills.
            let cost = (1 + height.saturating_sub(FULL * 2 / 5) * 20 / FULL).min(PEAK_COST);
            let cell = workspace.grid.layout().cell(point);
            // Most formats cannot hold a cost under the start or the goal.
            workspace
                .grid
                .set(cell, if workspace.ends.contains(&point) { FLOOR } else { cost as u8 });
            Event::emit(cell, Role::Costed, listener);
        }
        self.row += 1;
        true
    }
}
