//! A dungeon: the board is cut into plots, each gets a hall, and each hall gets a corridor to the
//! one on its left, the one above it, or both. So every hall leads to the first.

use std::ops::Range;

use crate::board::Point;
use crate::generate::workspace::{Carver, Event, Workspace};
use crate::work::Listener;

const PLOT_WIDTH: usize = 9;
const PLOT_HEIGHT: usize = 7;

#[derive(Clone)]
pub struct Dungeon {
    plot_columns: usize,
    plot_rows: usize,
    /// A cell of each hall so far, for its corridors to start from.
    anchors: Vec<Point>,
    next_to_join: usize,
}

/// A random stretch of the `number`th of `count` plots along a line of cells.
fn stretch(
    line: &Range<u32>,
    number: usize,
    count: usize,
    workspace: &mut Workspace,
) -> Range<u32> {
    // Each plot gives up its last cell to a wall. The last plot's is the border.
    let edge = |number: usize| line.start + ((line.len() + 1) * number / count) as u32;
    let plot = edge(number)..edge(number + 1) - 1;
    let length = workspace.random.within(3..plot.len() as u32 + 1);
    let first = workspace.random.within(plot.start..plot.end - length + 1);
    first..first + length
}

fn dig(
    columns: Range<u32>,
    rows: Range<u32>,
    workspace: &mut Workspace,
    listener: &mut impl Listener<Event>,
) {
    for point in rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y))) {
        workspace.set_cell(point, true, listener);
    }
}

impl Dungeon {
    pub fn new(workspace: &Workspace) -> Self {
        let (columns, rows) = workspace.interior();
        let plot_columns = (columns.len() / PLOT_WIDTH).max(1);
        let plot_rows = (rows.len() / PLOT_HEIGHT).max(1);
        Self { plot_columns, plot_rows, anchors: Vec::new(), next_to_join: 1 }
    }

    fn add_hall(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) {
        let (columns, rows) = workspace.interior();
        let number = self.anchors.len();
        let columns = stretch(&columns, number % self.plot_columns, self.plot_columns, workspace);
        let rows = stretch(&rows, number / self.plot_columns, self.plot_rows, workspace);
        self.anchors.push(Point::new(
            columns.start.midpoint(columns.end - 1),
            rows.start.midpoint(rows.end - 1),
        ));
        dig(columns, rows, workspace, listener);
    }

    fn join_hall(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) {
        let left =
            (!self.next_to_join.is_multiple_of(self.plot_columns)).then(|| self.next_to_join - 1);
        let above = self.next_to_join.checked_sub(self.plot_columns);
        let mut others: Vec<_> = left.into_iter().chain(above).collect();
        if others.len() == 2 && workspace.random.chance(70) {
            workspace.random.take(&mut others);
        }
        let between = |a: u32, b: u32| a.min(b)..a.max(b) + 1;
        for other in others {
            let from = self.anchors[self.next_to_join];
            let to = self.anchors[other];
            dig(between(from.x, to.x), between(from.y, from.y), workspace, listener);
            dig(between(to.x, to.x), between(from.y, to.y), workspace, listener);
        }
        self.next_to_join += 1;
    }
}

impl Carver for Dungeon {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        if self.anchors.len() < self.plot_columns * self.plot_rows {
            self.add_hall(workspace, listener);
        } else if self.next_to_join < self.anchors.len() {
            self.join_hall(workspace, listener);
        } else {
            return false;
        }
        true
    }
}
