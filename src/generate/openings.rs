//! An entrance and an exit in the outer wall of a finished maze, with a long route between them.
//!
//! A flood from any gate ends at one of the two that are farthest apart, and a flood from that ends
//! at the other. In a maze without loops no route between two gates is longer.

use std::sync::Arc;

use super::rooms::Rooms;
use crate::board::{Board, Cell, Direction, Flood, Grid, Shape};

/// A room, and its side in the outer wall.
type Gate = (Cell, Direction);

pub struct Openings {
    grid: Grid,
    /// In reading order. There are at least two.
    gates: Vec<Gate>,
    flood: Flood,
    first: Option<Gate>,
    farthest: Gate,
}

/// Whether nothing of the board lies in the way of an arrow that points at this side.
fn faces_out(grid: &Grid, (room, way): Gate) -> bool {
    let ray = std::iter::successors(Some(room), |&cell| grid.beyond(cell, way));
    // On squares the wall is a cell itself.
    ray.skip(1 + usize::from(grid.lattice().is_none())).all(|cell| !grid.is_inside(cell))
}

impl Openings {
    pub(super) fn new(grid: Grid, rooms: &Rooms) -> Self {
        let gate = |room| {
            grid.ports(room).into_iter().map(|way| (room, way)).find(|&gate| faces_out(&grid, gate))
        };
        let gates: Vec<_> = rooms.all().filter_map(gate).collect();
        let mut flood = Flood::new(&grid);
        flood.pour(&grid, if grid.shape() == Shape::Circle { rooms.room(0) } else { gates[0].0 });
        Self { farthest: gates[0], grid, gates, flood, first: None }
    }

    pub fn run(&mut self, steps: u64) -> Option<Board> {
        for _ in 0..steps {
            if let Some((cell, _)) = self.flood.next(&self.grid) {
                let found = self.gates.binary_search_by_key(&cell, |(room, _)| *room);
                self.farthest = found.map_or(self.farthest, |place| self.gates[place]);
            } else if self.first.is_some() || self.grid.shape() == Shape::Circle {
                return Some(self.board());
            } else {
                (self.first, self.flood) = (Some(self.farthest), Flood::new(&self.grid));
                self.flood.pour(&self.grid, self.farthest.0);
            }
        }
        None
    }

    /// The entrance is the one nearer the top. A circle has no exit.
    fn board(&self) -> Board {
        let mut grid = self.grid.clone();
        let middle = grid.cells_inside().next().filter(|_| self.first.is_none());
        let mut open = |(room, way): Gate| {
            grid.set_door(room, way, true);
            if grid.lattice().is_some() { room } else { grid.next(room, way) }
        };
        let (last, first) = (open(self.farthest), self.first.map(open));
        let ends = match first {
            Some(first) => [first.min(last), first.max(last)],
            None => [last, middle.unwrap_or(last)],
        };
        let [start, goal] = ends.map(|cell| grid.layout().point(cell));
        Board::on(Arc::new(grid), start, goal)
    }
}
