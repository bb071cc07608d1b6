//! The stretch of a path between two of its turning points. It is as short as if there were no
//! walls, so it is a run of diagonal moves and one of straight moves. Without diagonals, vertical
//! moves play their part.

use crate::board::{Cost, DIAGONAL, Diagonal, Direction, Grid, Point, STRAIGHT};

/// So many moves, each by so many columns and rows.
type Stretch = (u32, (i32, i32));

/// The slanting run, and then the other.
#[inline(always)]
fn runs(rule: Diagonal, from: Point, to: Point) -> [Stretch; 2] {
    let (dx, dy) = (to.x as i32 - from.x as i32, to.y as i32 - from.y as i32);
    let across = dx.unsigned_abs();
    let down = dy.unsigned_abs();
    let x = dx.signum();
    let y = dy.signum();
    if rule == Diagonal::Never {
        return [(down, (0, y)), (across, (x, 0))];
    }
    let straight = if across > down { (x, 0) } else { (0, y) };
    [(across.min(down), (x, y)), (across.abs_diff(down), straight)]
}

#[inline(always)]
pub fn cost(rule: Diagonal, from: Point, to: Point) -> Cost {
    let [(slanting, _), (straight, _)] = runs(rule, from, to);
    let length = if rule == Diagonal::Never { STRAIGHT } else { DIAGONAL };
    length * Cost::from(slanting) + STRAIGHT * Cost::from(straight)
}

/// Whether every move of the leg that slants first is legal.
pub fn is_clear(grid: &Grid, rule: Diagonal, from: Point, to: Point) -> bool {
    let mut cell = grid.layout().cell(from);
    runs(rule, from, to).into_iter().all(|(count, (dx, dy))| {
        let way = Direction::from_offset(dx, dy).unwrap_or(Direction::Up);
        (0..count).all(|_| {
            let is_legal = grid.moves(cell, rule).contains(way);
            cell = grid.layout().next(cell, way);
            is_legal
        })
    })
}

/// A path that grows a leg at a time.
pub struct LegWalk {
    rule: Diagonal,
    /// It has room for the whole path, and a batch to spare.
    points: Vec<Point>,
    length: usize,
    end: Point,
}

/// A run is written so many points at a time, past its end if need be, which spares most branches.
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
    pub fn go(&mut self, to: Point, slants_first: bool) {
        let [slanting, straight] = runs(self.rule, self.end, to);
        let (first, second) =
            if slants_first { (slanting, straight) } else { (straight, slanting) };
        self.run(first);
        self.run(second);
    }

    #[inline(always)]
    fn run(&mut self, (count, (dx, dy)): Stretch) {
        let moved = |Point { x, y }, moves: i32| {
            Point::new(x.wrapping_add_signed(dx * moves), y.wrapping_add_signed(dy * moves))
        };
        let mut place = self.length;
        let mut at = self.end;
        self.length = place + count as usize;
        self.end = moved(at, count as i32);
        loop {
            let after = |moves| moved(at, moves);
            *self.points[place..].first_chunk_mut::<BATCH>().expect("there is room") =
                [after(1), after(2), after(3), after(4), after(5), after(6), after(7), after(8)];
            place += BATCH;
            at = after(BATCH as i32);
            if place >= self.length {
                return;
            }
        }
    }

    pub fn finish(mut self) -> Vec<Point> {
        self.points.truncate(self.length);
        self.points
    }
}
