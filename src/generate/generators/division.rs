//! Recursive division: build a wall with one gap across a chamber, then divide both halves. It
//! adds walls to open floor, where the other mazes carve.

use crate::board::{Cell, Point, WALL};
use crate::generate::workspace::{Carver, Event, Role, Workspace};
use crate::work::Listener;

/// A rectangle of rooms: the first room and the one past the last, along each axis.
type Chamber = [[u32; 2]; 2];

/// A wall that cuts `axis` at the cell `at`, and runs along `span` rooms of the other axis.
#[derive(Clone, Copy)]
struct Partition {
    axis: usize,
    at: u32,
    span: [u32; 2],
    gap: u32,
}

impl Partition {
    fn cells(self, workspace: &Workspace) -> impl Iterator<Item = Cell> + use<> {
        let layout = *workspace.grid.layout();
        let point = move |along| {
            if self.axis == 0 { Point::new(self.at, along) } else { Point::new(along, self.at) }
        };
        let along = 2 * self.span[0] + 1..2 * self.span[1];
        along.filter(move |&along| along != self.gap).map(move |along| layout.cell(point(along)))
    }
}

#[derive(Clone)]
enum DivisionTask {
    Divide(Chamber, u32),
    /// Both halves beside this wall are done.
    Finish(Partition),
}

#[derive(Clone)]
pub struct Division {
    tasks: Vec<DivisionTask>,
    deepest: u32,
}

impl Division {
    pub fn new(workspace: &mut Workspace) -> Self {
        let (columns, rows) = (workspace.rooms.columns, workspace.rooms.rows);
        workspace.clear((1..2 * columns, 1..2 * rows));
        Self { tasks: vec![DivisionTask::Divide([[0, columns], [0, rows]], 1)], deepest: 0 }
    }

    fn divide(
        &mut self,
        chamber: Chamber,
        depth: u32,
        workspace: &mut Workspace,
        listener: &mut impl Listener<Event>,
    ) {
        let [width, height] = chamber.map(|[first, past]| past - first);
        let cuts_rows = if width == height { workspace.random.chance(50) } else { width < height };
        let axis = usize::from(cuts_rows);
        let [first, past] = chamber[axis];
        let span = chamber[1 - axis];
        let cut = workspace.random.within(first + 1..past);
        let partition = Partition {
            axis,
            at: 2 * cut,
            span,
            gap: 2 * workspace.random.within(span[0]..span[1]) + 1,
        };
        for cell in partition.cells(workspace) {
            workspace.grid.set(cell, WALL);
            Event::emit(cell, Role::Stacked(depth), listener);
        }
        self.deepest = self.deepest.max(depth);
        self.tasks.push(DivisionTask::Finish(partition));
        for part in [[cut, past], [first, cut]] {
            let mut half = chamber;
            half[axis] = part;
            if half.iter().all(|[first, past]| past - first > 1) {
                self.tasks.push(DivisionTask::Divide(half, depth + 1));
            }
        }
    }
}

impl Carver for Division {
    fn step(&mut self, workspace: &mut Workspace, listener: &mut impl Listener<Event>) -> bool {
        match self.tasks.pop() {
            Some(DivisionTask::Divide(chamber, depth)) => {
                self.divide(chamber, depth, workspace, listener);
            }
            Some(DivisionTask::Finish(partition)) => {
                for cell in partition.cells(workspace) {
                    Event::emit(cell, Role::Wall, listener);
                }
            }
            None => return false,
        }
        true
    }

    fn deepest(&self) -> u32 {
        self.deepest
    }
}
