//! Subgoals, and which of them a cell reaches directly.
//!
//! A subgoal is an open cell that has a wall diagonally beside it, and no wall between. One is
//! reached *directly* if there is a way to it as short as on open ground, and no such way passes
//! another subgoal. Then all those ways are clear.

use crate::board::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::board::{Cell, Diagonal, Direction, Grid, Point, Surroundings};
use crate::search::square::{Spot, Stops};

pub struct Subgoals {
    rule: Diagonal,
    /// Walls and subgoals.
    stops: Stops,
    /// For each word of those, how many subgoals come before it.
    counts: Vec<u32>,
}

fn is_at_a_corner(around: Surroundings) -> bool {
    [UpRight, DownRight, DownLeft, UpLeft]
        .into_iter()
        .any(|way| !around.is_open(way) && way.parts().into_iter().all(|part| around.is_open(part)))
}

#[inline(always)]
fn ahead(Point { x, y }: Point, way: Direction, moves: u32) -> Point {
    let along = |at: u32, step: i32| at.wrapping_add_signed(step * moves as i32);
    Point::new(along(x, way.dx()), along(y, way.dy()))
}

impl Subgoals {
    /// Also gives their points, in reading order.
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
        let before = |word: u64| {
            count += word.count_ones();
            count - word.count_ones()
        };
        let counts = stops.open_stops().map(before).collect();
        (Self { rule, stops, counts }, points)
    }

    pub fn has(&self, point: Point) -> bool {
        self.stops.at(self.stops.spot(point)) == Some(true)
    }

    /// A subgoal's place in reading order.
    #[inline(always)]
    pub fn number(&self, subgoal: Point) -> u32 {
        let (word, within) = self.stops.place(subgoal);
        self.counts[word] + within
    }

    /// Adds each subgoal that an open cell reaches directly, and perhaps a few others. The
    /// [leg](super::legs) to each that slants first is clear. With `only_later`, those before the
    /// cell in reading order are left out.
    pub fn around(&self, cell: Point, only_later: bool, found: &mut Vec<Point>) {
        let from = (cell, self.stops.spot(cell));
        let straight = [
            self.branch(from.1, Up),
            self.branch(from.1, Right),
            self.branch(from.1, Down),
            self.branch(from.1, Left),
        ];
        for (way, moves, is_open) in straight {
            // Without diagonals, the sweeps themselves go up and down.
            let is_own_run = self.rule != Diagonal::Never || way.dy() == 0;
            if is_open && is_own_run && (!only_later || way.dx() + way.dy() > 0) {
                found.push(ahead(cell, way, moves));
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
    fn branch(&self, from: Spot, way: Direction) -> (Direction, u32, bool) {
        let (moves, is_open) = self.stops.clearance(from, way);
        (way, moves, is_open)
    }

    /// Goes along `way`, looking down both branches at each cell. Each comes with its clearance
    /// from the first cell. A subgoal counts only if it is nearer than all that the branch has met.
    #[inline(always)]
    fn sweep(
        &self,
        (mut cell, mut spot): (Point, Spot),
        way: Direction,
        branches: [(Direction, u32, bool); 2],
        found: &mut Vec<Point>,
    ) {
        let [(first, mut first_limit, first_is_open), (second, mut second_limit, second_is_open)] =
            branches;
        let mut is_passable =
            (first_limit > 1 || first_is_open) && (second_limit > 1 || second_is_open);
        let stride = self.stops.stride(way);
        while is_passable || !way.is_diagonal() {
            cell = ahead(cell, way, 1);
            spot = spot.moved(stride);
            match self.stops.at(spot) {
                Some(true) => return found.push(cell),
                Some(false) => return,
                None => {}
            }
            is_passable = self.look((cell, spot), first, &mut first_limit, found)
                & self.look((cell, spot), second, &mut second_limit, found);
        }
    }

    /// Returns whether the first cell of the branch is open.
    #[inline(always)]
    fn look(
        &self,
        (cell, spot): (Point, Spot),
        branch: Direction,
        limit: &mut u32,
        found: &mut Vec<Point>,
    ) -> bool {
        let (moves, is_open) = self.stops.clearance(spot, branch);
        if is_open && moves < *limit {
            found.push(ahead(cell, branch, moves));
        }
        *limit = moves.min(*limit);
        moves > 1 || is_open
    }
}
