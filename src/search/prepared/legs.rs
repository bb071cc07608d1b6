//! Legs: the stretches of a path between its turning points. A leg is as short as if there were no
//! walls, so it is a run of diagonal moves and one of straight moves. Without diagonals, vertical
//! moves stand in for the diagonal ones.

use crate::board::{Cost, DIAGONAL, Diagonal, Point, STRAIGHT, in_moves};

/// A number of moves, and the columns and rows of each.
pub type Run = (u32, (i32, i32));

/// A leg's diagonal run, and then its straight run.
#[inline(always)]
pub fn runs(rule: Diagonal, from: Point, to: Point) -> [Run; 2] {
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

#[inline(always)]
pub fn moved(Point { x, y }: Point, (dx, dy): (i32, i32), moves: u32) -> Point {
    Point::new(x.wrapping_add_signed(dx * moves as i32), y.wrapping_add_signed(dy * moves as i32))
}

/// The columns and rows of each move of a run.
#[inline(always)]
fn heading(from: Point, to: Point) -> (i32, i32) {
    ((to.x as i32 - from.x as i32).signum(), (to.y as i32 - from.y as i32).signum())
}

/// A path on plain floor, as its two ends and the cells where it turns.
pub struct Legs {
    pub corners: Vec<Point>,
    pub cost: Cost,
}

/// A run is written this many points at a time, past its end if need be, which spares most
/// branches.
const BATCH: usize = 8;

impl Legs {
    /// The path through some points, each a run away from the last. It need not turn at them.
    pub fn through(mut points: Vec<Point>, cost: Cost) -> Self {
        let mut count = 0;
        let mut last = points[0];
        let mut last_heading = (0, 0);
        // Whether a point is a corner is hard to predict, so each is written, and only the count varies.
        for index in 1..points.len() {
            let point = points[index];
            let onward = if point == last { last_heading } else { heading(last, point) };
            count += usize::from(onward != last_heading);
            points[count] = point;
            last = point;
            last_heading = onward;
        }
        points.truncate(count + 1);
        Self { corners: points, cost }
    }

    pub fn cost_in_moves(&self) -> f64 {
        in_moves(self.cost)
    }

    pub fn every_cell(&self) -> Vec<Point> {
        let mut points = vec![Point::new(0, 0); (self.cost / STRAIGHT) as usize + 1 + BATCH];
        points[0] = self.corners[0];
        let mut length = 1;
        for ends in self.corners.windows(2) {
            let (mut at, to) = (ends[0], ends[1]);
            let heading = heading(at, to);
            let mut index = length;
            length += at.x.abs_diff(to.x).max(at.y.abs_diff(to.y)) as usize;
            while index < length {
                let after = |moves| moved(at, heading, moves);
                *points[index..].first_chunk_mut::<BATCH>().expect("there is room") = [
                    after(1),
                    after(2),
                    after(3),
                    after(4),
                    after(5),
                    after(6),
                    after(7),
                    after(8),
                ];
                index += BATCH;
                at = after(BATCH as u32);
            }
        }
        points.truncate(length);
        points
    }
}

/// A path that grows a leg at a time.
pub struct LegWalk {
    rule: Diagonal,
    /// Where each run ends, though it may have no moves.
    points: Vec<Point>,
    end: Point,
}

impl LegWalk {
    pub fn new(rule: Diagonal, start: Point) -> Self {
        let mut points = Vec::with_capacity(512);
        points.push(start);
        Self { rule, points, end: start }
    }

    pub fn end(&self) -> Point {
        self.end
    }

    #[inline(always)]
    pub fn add_leg(&mut self, to: Point, is_diagonal_first: bool) {
        let [diagonal, straight] = runs(self.rule, self.end, to);
        let (count, heading) = if is_diagonal_first { diagonal } else { straight };
        self.points.push(moved(self.end, heading, count));
        self.points.push(to);
        self.end = to;
    }

    pub fn finish(self, cost: Cost) -> Legs {
        Legs::through(self.points, cost)
    }
}
