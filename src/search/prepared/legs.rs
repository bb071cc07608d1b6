//! Legs: the stretches of a path between its turning points. A leg is as short as if there were no
//! walls, so it is a run of diagonal moves and one of straight moves. Without diagonals, vertical
//! moves stand in for the diagonal ones.

use crate::board::{Cost, DIAGONAL, Diagonal, Direction, Grid, Point, STRAIGHT};

/// A number of moves, and the columns and rows of each.
type Run = (u32, (i32, i32));

/// A leg's diagonal run, and then its straight run.
#[inline(always)]
fn runs(rule: Diagonal, from: Point, to: Point) -> [Run; 2] {
    let (dx, dy) = (to.x as i32 - from.x as i32, to.y as i32 - from.y as i32);
    let (across, down) = (dx.unsigned_abs(), dy.unsigned_abs());
    let (x, y) = (dx.signum(), dy.signum());
    if rule == Diagonal::Never {
        return [(down, (0, y)), (across, (x, 0))];
    }
    let straight = if across > down { (x, 0) } else { (0, y) };
    [(across.min(down), (x, y)), (across.abs_diff(down), straight)]
}

#[inline(always)]
pub fn cost(rule: Diagonal, from: Point, to: Point) -> Cost {
    let [(diagonal, _), (straight, _)] = runs(rule, from, to);
    let length = if rule == Diagonal::Never { STRAIGHT } else { DIAGONAL };
    length * Cost::from(diagonal) + STRAIGHT * Cost::from(straight)
}

/// Whether every move of a leg is legal, if it takes its diagonal moves first.
pub fn is_clear(grid: &Grid, rule: Diagonal, from: Point, to: Point) -> bool {
    let mut cell = grid.layout().cell(from);
    runs(rule, from, to).into_iter().all(|(count, (dx, dy))| {
        let direction = Direction::from_offset(dx, dy).unwrap_or(Direction::Up);
        (0..count).all(|_| {
            let is_legal = grid.moves(cell, rule).contains(direction);
            cell = grid.layout().next(cell, direction);
            is_legal
        })
    })
}

/// A path that grows a leg at a time.
pub struct LegWalk {
    rule: Diagonal,
    /// The buffer, with room for the whole path and a batch to spare.
    points: Vec<Point>,
    length: usize,
    end: Point,
}

/// A run is written this many points at a time, past its end if need be, which spares most
/// branches.
const BATCH: usize = 8;

impl LegWalk {
    pub fn new(rule: Diagonal, start: Point, cost: Cost) -> Self {
        let mut points = vec![Point::new(0, 0); (cost / STRAIGHT) as usize + 1 + BATCH];
        points[0] = start;
        Self { rule, points, length: 1, end: start }
    }

    pub fn end(&self) -> Point {
        self.end
    }

    #[inline(always)]
    pub fn add_leg(&mut self, to: Point, is_diagonal_first: bool) {
        let [diagonal, straight] = runs(self.rule, self.end, to);
        let (first, second) =
            if is_diagonal_first { (diagonal, straight) } else { (straight, diagonal) };
        self.add_run(first);
        self.add_run(second);
    }

    #[inline(always)]
    fn add_run(&mut self, (count, (dx, dy)): Run) {
        let moved = |Point { x, y }, moves: i32| {
            Point::new(x.wrapping_add_signed(dx * moves), y.wrapping_add_signed(dy * moves))
        };
        let mut index = self.length;
        let mut at = self.end;
        self.length = index + count as usize;
        self.end = moved(at, count as i32);
        loop {
            let after = |moves| moved(at, moves);
            *self.points[index..].first_chunk_mut::<BATCH>().expect("there is room") =
                [after(1), after(2), after(3), after(4), after(5), after(6), after(7), after(8)];
            index += BATCH;
            at = after(BATCH as i32);
            if index >= self.length {
                return;
            }
        }
    }

    pub fn finish(mut self) -> Vec<Point> {
        self.points.truncate(self.length);
        self.points
    }
}
