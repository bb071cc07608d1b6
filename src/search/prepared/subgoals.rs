//! Subgoals, and which of them a cell reaches directly.
//!
//! A subgoal is an open cell that has a wall diagonally beside it, and no wall between. Pulled tight,
//! a cheapest path touches a subgoal only in passing: it neither heads into the wall's corner, nor
//! straight away from it. So a leg that goes down and right, or up and left, needs only the subgoals
//! whose wall lies on the other diagonal. That leaves out a whole staircase of walls that faces it.
//!
//! Such a subgoal is reached *directly* if there is a path to it as short as on open ground, and no
//! such path passes another. Then all those paths are clear.

use super::legs;
use crate::board::Direction::{Down, DownLeft, DownRight, Right, UpLeft, UpRight};
use crate::board::{Cell, Diagonal, Direction, Grid, Point, Surroundings};
use crate::search::square::{BitIndex, Stops};

pub struct Subgoals {
    rule: Diagonal,
    /// Runs stop at walls and at subgoals.
    stops: Stops,
    /// For each [`slope`], runs stop at walls and at the subgoals that a leg of that slope can pass.
    stops_by_slope: [Stops; 2],
    /// For each word of `stops`, how many subgoals come before it.
    counts: Vec<u32>,
}

/// 0 for the diagonal that rises to the right, and 1 for the other.
#[inline(always)]
fn slope(diagonal: Direction) -> usize {
    diagonal as usize % 2
}

/// For each [`slope`], whether a leg of it can pass a corner in the middle of a block.
fn passes_a_corner(around: Surroundings) -> [bool; 2] {
    let is_corner = |direction: Direction| {
        !around.is_open(direction) && direction.parts().into_iter().all(|part| around.is_open(part))
    };
    [is_corner(UpLeft) || is_corner(DownRight), is_corner(UpRight) || is_corner(DownLeft)]
}

#[inline(always)]
fn ahead(point: Point, direction: Direction, moves: u32) -> Point {
    legs::moved(point, (direction.dx(), direction.dy()), moves)
}

impl Subgoals {
    /// Finds the subgoals, and gives their points in reading order.
    pub fn find(grid: &Grid, rule: Diagonal) -> (Self, Vec<Point>) {
        let layout = *grid.layout();
        let mut stops = Stops::at_walls(grid);
        let mut stops_by_slope = [stops.clone(), stops.clone()];
        let corners: [_; Surroundings::COUNT] =
            std::array::from_fn(|around| passes_a_corner(Surroundings(around as u32)));
        let mut points = Vec::new();
        for cell in (0..layout.len() as u32).map(Cell).filter(|&cell| grid.is_open(cell)) {
            let slopes = corners[grid.surroundings(cell).0 as usize];
            if slopes != [false; 2] {
                let point = layout.point(cell);
                points.push(point);
                stops.add(point);
                for slope in (0..2).filter(|&slope| slopes[slope]) {
                    stops_by_slope[slope].add(point);
                }
            }
        }
        let mut count = 0;
        let count_before = |word: u64| {
            let before = count;
            count += word.count_ones();
            before
        };
        let counts = stops.open_stops().map(count_before).collect();
        (Self { rule, stops, stops_by_slope, counts }, points)
    }

    /// Whether every move of a leg is legal, if it takes its diagonal moves first.
    pub fn is_leg_clear(&self, from: Point, to: Point) -> bool {
        let is_open = |point| self.stops.stop_at(self.stops.bit_index(point)) != Some(false);
        let mut at = from;
        legs::runs(self.rule, from, to).into_iter().all(|(count, (dx, dy))| {
            (0..count).all(|_| {
                let before = at;
                at = legs::moved(at, (dx, dy), 1);
                let is_beside_open =
                    || is_open(Point::new(at.x, before.y)) && is_open(Point::new(before.x, at.y));
                is_open(at) && (dx * dy == 0 || is_beside_open())
            })
        })
    }

    /// A subgoal's index in reading order.
    #[inline(always)]
    pub fn number(&self, subgoal: Point) -> u32 {
        let (word, rank) = self.stops.word_and_rank(subgoal);
        self.counts[word] + rank
    }

    /// Adds the subgoals at which a path from an open cell may first turn, and the cell itself if it is
    /// one. The [leg](super::legs) to each is clear if it takes its diagonal moves first.
    pub fn around_end(&self, end: Point, found: &mut Vec<Point>) {
        let bit_index = self.stops.bit_index(end);
        if self.stops.stop_at(bit_index) == Some(true) {
            found.push(end);
        }
        for direction in Direction::STRAIGHT {
            self.ray((end, bit_index), direction, found);
        }
        for quadrant in [UpRight, DownRight, DownLeft, UpLeft] {
            self.sweep((end, bit_index), quadrant, found);
        }
    }

    /// Adds the subgoals that a path may pass next after this one, of those later in reading order.
    /// Their legs are clear likewise.
    pub fn later_neighbours(&self, subgoal: Point, found: &mut Vec<Point>) {
        let bit_index = self.stops.bit_index(subgoal);
        for direction in [Right, Down] {
            self.ray((subgoal, bit_index), direction, found);
        }
        for quadrant in [DownRight, DownLeft] {
            if self.stops_by_slope[slope(quadrant)].stop_at(bit_index).is_some() {
                self.sweep((subgoal, bit_index), quadrant, found);
            }
        }
    }

    #[inline(always)]
    fn ray(
        &self,
        (cell, bit_index): (Point, BitIndex),
        direction: Direction,
        found: &mut Vec<Point>,
    ) {
        if let (moves, true) = self.stops.clearance(bit_index, direction) {
            found.push(ahead(cell, direction, moves));
        }
    }

    /// Adds the subgoals that are reached directly in a quadrant, off its two edges.
    fn sweep(&self, from: (Point, BitIndex), quadrant: Direction, found: &mut Vec<Point>) {
        // Each quadrant gets a loop of its own, in which the directions are constants.
        let stops = &self.stops_by_slope[slope(quadrant)];
        match (self.rule, quadrant) {
            (Diagonal::Never, UpRight) => sweep_straight(stops, from, UpRight, found),
            (Diagonal::Never, DownRight) => sweep_straight(stops, from, DownRight, found),
            (Diagonal::Never, DownLeft) => sweep_straight(stops, from, DownLeft, found),
            (Diagonal::Never, _) => sweep_straight(stops, from, UpLeft, found),
            (_, UpRight) => sweep_diagonal(stops, from, UpRight, found),
            (_, DownRight) => sweep_diagonal(stops, from, DownRight, found),
            (_, DownLeft) => sweep_diagonal(stops, from, DownLeft, found),
            _ => sweep_diagonal(stops, from, UpLeft, found),
        }
    }
}

/// Goes along the shorter edge of a quadrant, and looks along the other direction at each cell.
#[inline(always)]
fn sweep_straight(
    stops: &Stops,
    from: (Point, BitIndex),
    quadrant: Direction,
    found: &mut Vec<Point>,
) {
    let [first, second] = quadrant.parts();
    let (first_length, _) = stops.clearance(from.1, first);
    let (second_length, _) = stops.clearance(from.1, second);
    if first_length < second_length {
        sweep_edge(stops, from, (first, first_length), (second, second_length), found);
    } else {
        sweep_edge(stops, from, (second, second_length), (first, first_length), found);
    }
}

/// Each direction comes with its clearance from the first cell. A subgoal counts only if it is nearer
/// than all that the earlier branches have met.
#[inline(always)]
fn sweep_edge(
    stops: &Stops,
    (mut cell, mut bit_index): (Point, BitIndex),
    (direction, length): (Direction, u32),
    (branch, mut limit): (Direction, u32),
    found: &mut Vec<Point>,
) {
    let stride = stops.stride(direction);
    for _ in 1..length {
        if limit == 1 {
            return;
        }
        cell = ahead(cell, direction, 1);
        bit_index = bit_index.moved(stride);
        scan_branch(stops, (cell, bit_index), branch, &mut limit, found);
    }
}

/// Goes along a diagonal, and looks down both its parts at each cell, as [`sweep_edge`] does.
#[inline(always)]
fn sweep_diagonal(
    stops: &Stops,
    (mut cell, mut bit_index): (Point, BitIndex),
    direction: Direction,
    found: &mut Vec<Point>,
) {
    let [first, second] = direction.parts();
    let (mut first_limit, first_is_open) = stops.clearance(bit_index, first);
    let (mut second_limit, second_is_open) = stops.clearance(bit_index, second);
    let mut is_passable =
        (first_limit > 1 || first_is_open) && (second_limit > 1 || second_is_open);
    let stride = stops.stride(direction);
    while is_passable {
        cell = ahead(cell, direction, 1);
        bit_index = bit_index.moved(stride);
        match stops.stop_at(bit_index) {
            Some(true) => return found.push(cell),
            Some(false) => return,
            None => {}
        }
        is_passable = scan_branch(stops, (cell, bit_index), first, &mut first_limit, found)
            & scan_branch(stops, (cell, bit_index), second, &mut second_limit, found);
    }
}

/// Adds the subgoal that ends a branch, if it is nearer than `limit`, and lowers `limit` to the
/// branch's length. Returns whether the first cell of the branch is open.
#[inline(always)]
fn scan_branch(
    stops: &Stops,
    (cell, bit_index): (Point, BitIndex),
    branch: Direction,
    limit: &mut u32,
    found: &mut Vec<Point>,
) -> bool {
    let (moves, is_open) = stops.clearance(bit_index, branch);
    if is_open && moves < *limit {
        found.push(ahead(cell, branch, moves));
    }
    *limit = moves.min(*limit);
    moves > 1 || is_open
}
