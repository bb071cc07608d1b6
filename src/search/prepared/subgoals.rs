//! Subgoals, and which of them a cell reaches directly.
//!
//! A subgoal is an open cell that has a wall diagonally beside it, and no wall between. One is
//! reached *directly* if there is a path to it as short as on open ground, and no such path passes
//! another subgoal. Then all those paths are clear.

use crate::board::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::board::{Cell, Diagonal, Direction, Grid, Point, Surroundings};
use crate::search::square::{BitIndex, Stops};

pub struct Subgoals {
    rule: Diagonal,
    /// Runs stop at walls and at subgoals.
    stops: Stops,
    /// For each word of `stops`, how many subgoals come before it.
    counts: Vec<u32>,
}

fn is_at_a_corner(around: Surroundings) -> bool {
    [UpRight, DownRight, DownLeft, UpLeft].into_iter().any(|direction| {
        !around.is_open(direction) && direction.parts().into_iter().all(|part| around.is_open(part))
    })
}

#[inline(always)]
fn ahead(Point { x, y }: Point, direction: Direction, moves: u32) -> Point {
    let along = |at: u32, step: i32| at.wrapping_add_signed(step * moves as i32);
    Point::new(along(x, direction.dx()), along(y, direction.dy()))
}

impl Subgoals {
    /// Finds the subgoals, and gives their points in reading order.
    pub fn find(grid: &Grid, rule: Diagonal) -> (Self, Vec<Point>) {
        let layout = *grid.layout();
        let mut stops = Stops::at_walls(grid);
        let corners: [_; Surroundings::COUNT] =
            std::array::from_fn(|around| is_at_a_corner(Surroundings(around as u32)));
        let is_subgoal =
            |&cell: &Cell| grid.is_open(cell) && corners[grid.surroundings(cell).0 as usize];
        let cells = (0..layout.len() as u32).map(Cell).filter(is_subgoal);
        let points: Vec<_> = cells.map(|cell| layout.point(cell)).collect();
        for &point in &points {
            stops.add(point);
        }
        let mut count = 0;
        let count_before = |word: u64| {
            let before = count;
            count += word.count_ones();
            before
        };
        let counts = stops.open_stops().map(count_before).collect();
        (Self { rule, stops, counts }, points)
    }

    pub fn has(&self, point: Point) -> bool {
        self.stops.stop_at(self.stops.bit_index(point)) == Some(true)
    }

    /// A subgoal's index in reading order.
    #[inline(always)]
    pub fn number(&self, subgoal: Point) -> u32 {
        let (word, rank) = self.stops.word_and_rank(subgoal);
        self.counts[word] + rank
    }

    /// Adds each subgoal that an open cell reaches directly, and perhaps a few others. The
    /// [leg](super::legs) to each is clear if it takes its diagonal moves first. With `only_later`,
    /// subgoals before the cell in reading order are left out.
    pub fn around(&self, cell: Point, only_later: bool, found: &mut Vec<Point>) {
        let bit_index = self.stops.bit_index(cell);
        let from = (cell, bit_index);
        let straight = [
            self.branch(bit_index, Up),
            self.branch(bit_index, Right),
            self.branch(bit_index, Down),
            self.branch(bit_index, Left),
        ];
        for (direction, moves, is_open) in straight {
            // Without diagonals, the sweeps themselves go up and down.
            let is_unswept = self.rule != Diagonal::Never || direction.dy() == 0;
            if is_open && is_unswept && (!only_later || direction.dx() + direction.dy() > 0) {
                found.push(ahead(cell, direction, moves));
            }
        }
        let [up, right, down, left] = straight;
        if self.rule == Diagonal::Never {
            self.sweep(from, Down, [right, left], found);
            if !only_later {
                self.sweep(from, Up, [right, left], found);
            }
        } else {
            self.sweep(from, DownRight, [right, down], found);
            self.sweep(from, DownLeft, [down, left], found);
            if !only_later {
                self.sweep(from, UpLeft, [left, up], found);
                self.sweep(from, UpRight, [up, right], found);
            }
        }
    }

    #[inline(always)]
    fn branch(&self, from: BitIndex, direction: Direction) -> (Direction, u32, bool) {
        let (moves, is_open) = self.stops.clearance(from, direction);
        (direction, moves, is_open)
    }

    /// Goes along `direction`, looking down both branches at each cell. Each branch comes with its
    /// clearance from the first cell. A subgoal counts only if it is nearer than all that the
    /// branch has met.
    #[inline(always)]
    fn sweep(
        &self,
        (mut cell, mut bit_index): (Point, BitIndex),
        direction: Direction,
        branches: [(Direction, u32, bool); 2],
        found: &mut Vec<Point>,
    ) {
        let [(first, mut first_limit, first_is_open), (second, mut second_limit, second_is_open)] =
            branches;
        let mut is_passable =
            (first_limit > 1 || first_is_open) && (second_limit > 1 || second_is_open);
        let stride = self.stops.stride(direction);
        while is_passable || !direction.is_diagonal() {
            cell = ahead(cell, direction, 1);
            bit_index = bit_index.moved(stride);
            match self.stops.stop_at(bit_index) {
                Some(true) => return found.push(cell),
                Some(false) => return,
                None => {}
            }
            is_passable = self.scan_branch((cell, bit_index), first, &mut first_limit, found)
                & self.scan_branch((cell, bit_index), second, &mut second_limit, found);
        }
    }

    /// Adds the subgoal that ends a branch, if it is nearer than `limit`, and lowers `limit` to the
    /// branch's length. Returns whether the first cell of the branch is open.
    #[inline(always)]
    fn scan_branch(
        &self,
        (cell, bit_index): (Point, BitIndex),
        branch: Direction,
        limit: &mut u32,
        found: &mut Vec<Point>,
    ) -> bool {
        let (moves, is_open) = self.stops.clearance(bit_index, branch);
        if is_open && moves < *limit {
            found.push(ahead(cell, branch, moves));
        }
        *limit = moves.min(*limit);
        moves > 1 || is_open
    }
}
