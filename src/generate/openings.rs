//! An entrance and an exit in the outer wall of a finished maze, either beside its own start and
//! goal, or with a long route between them.
//!
//! For the long route, a flood from any gate ends at one end of the longest route between gates. A
//! flood from there finds the other opening, among the gates in the far half of the picture.

use std::sync::Arc;

use super::rooms::Rooms;
use crate::board::{Board, Cell, Direction, Flood, Grid, Point, Shape};

/// A possible opening: a room, and its side in the outer wall.
type Gate = (Cell, Direction);

pub struct Openings {
    grid: Grid,
    /// The candidates, in reading order. At first there are at least two.
    gates: Vec<Gate>,
    flood: Flood,
    first: Option<Gate>,
    farthest: Gate,
}

/// Whether nothing of the board blocks an arrow that points at this side.
fn faces_out(grid: &Grid, (room, direction): Gate) -> bool {
    let ray = std::iter::successors(Some(room), |&cell| grid.beyond(cell, direction));
    let is_notch = |gap| grid.shape() == Shape::Triangle && grid.neighbours(gap).count() > 1;
    // On squares the wall is a cell itself.
    ray.skip(1 + usize::from(grid.lattice().is_none())).all(|cell| !grid.is_inside(cell))
        && !grid.beyond(room, direction).is_some_and(is_notch)
}

/// Opens a gate, and gives the cell that an end stands on there.
fn open(grid: &mut Grid, (room, direction): Gate) -> Cell {
    grid.set_door(room, direction, true);
    if grid.lattice().is_some() { room } else { grid.next(room, direction) }
}

/// The maze with a gap beside each of its ends. An end that is not at the outer wall stays as it
/// is. A word is entered from above and left below, so that its arrows add nothing to its length.
pub(super) fn open_beside_ends(mut grid: Grid, ends: [Point; 2], is_word: bool) -> Board {
    let [start, goal] = [(ends[0], 1), (ends[1], -1)].map(|(end, downwards)| {
        let room = grid.layout().cell(end);
        let is_gate = |&direction: &Direction| {
            faces_out(&grid, (room, direction))
                || grid.is_last_wall(grid.next(room, direction), direction)
        };
        let rank = |direction: &Direction| if is_word { direction.dy() * downwards } else { 0 };
        let direction = grid.ports(room).into_iter().filter(is_gate).min_by_key(rank);
        let cell = direction.map_or(room, |direction| open(&mut grid, (room, direction)));
        grid.layout().point(cell)
    });
    Board::with_grid(Arc::new(grid), start, goal)
}

/// The square of the distance between two rooms, as the eye sees it.
fn squared_distance(grid: &Grid, rooms: [Cell; 2]) -> f64 {
    let [from, to] = rooms
        .map(|room| grid.layout().point(room))
        .map(|at| grid.lattice().map_or((at.x.into(), at.y.into()), |lattice| lattice.centre(at)));
    (from.0 - to.0) * (from.0 - to.0) + (from.1 - to.1) * (from.1 - to.1)
}

impl Openings {
    pub(super) fn new(grid: Grid, rooms: &Rooms) -> Self {
        let gate = |room| {
            grid.ports(room)
                .into_iter()
                .map(|direction| (room, direction))
                .find(|&gate| faces_out(&grid, gate))
        };
        let gates: Vec<_> = rooms.all().filter_map(gate).collect();
        let mut flood = Flood::new(&grid);
        let source = if grid.shape() == Shape::Circle { rooms.room(0) } else { gates[0].0 };
        flood.start_from(&grid, source);
        Self { farthest: gates[0], grid, gates, flood, first: None }
    }

    pub fn run(&mut self, steps: u64) -> Option<Board> {
        for _ in 0..steps {
            if let Some((cell, _)) = self.flood.next(&self.grid) {
                let found = self.gates.binary_search_by_key(&cell, |(room, _)| *room);
                self.farthest = found.map_or(self.farthest, |index| self.gates[index]);
            } else if self.first.is_some() || self.grid.shape() == Shape::Circle {
                return Some(self.board());
            } else {
                self.first = Some(self.farthest);
                self.flood = Flood::new(&self.grid);
                self.flood.start_from(&self.grid, self.farthest.0);
                let apart =
                    |&(room, _): &Gate| squared_distance(&self.grid, [room, self.farthest.0]);
                let most = self.gates.iter().map(apart).fold(0.0, f64::max);
                self.gates.retain(|gate| 4.0 * apart(gate) >= most);
            }
        }
        None
    }

    /// The maze with its gates opened. The entrance is the gate nearer the top. A circle has no
    /// exit.
    fn board(&self) -> Board {
        let mut grid = self.grid.clone();
        let middle = grid.cells_inside().next().filter(|_| self.first.is_none());
        let last = open(&mut grid, self.farthest);
        let first = self.first.map(|gate| open(&mut grid, gate));
        let ends = match first {
            Some(first) => [first.min(last), first.max(last)],
            None => [last, middle.unwrap_or(last)],
        };
        let [start, goal] = ends.map(|cell| grid.layout().point(cell));
        Board::with_grid(Arc::new(grid), start, goal)
    }
}
