//! The rules of movement written a second time, from coordinates and with their own arithmetic,
//! for the `pathfinding` crate to search. Nothing here shares code with the solvers.

use pathfinding::prelude::{bfs, dijkstra};

use crate::board::{Board, Diagonal, Lattice, Point, Tiling};
use crate::search::Settings;

pub const SCALE: f64 = 1e10;

/// On a shape, where each door leads is found in the plane: just behind its side, or two rooms on
/// for a tunnel. Each room comes with the length of the move.
fn through_doors(board: &Board, lattice: Lattice, from: Point) -> Vec<(Point, f64)> {
    let doors = board.grid.doors(board.layout().cell(from));
    let mut moves = Vec::new();
    for side in lattice.sides(from) {
        let (x, y) = side.middle();
        let (dx, dy) = side.normal();
        let is_tunnel = lattice.tiling == Tiling::Weave && doors.0 >> 4 >> side.port as u8 & 1 == 1;
        let (reach, length) = if is_tunnel { (1.5, 2.0) } else { (0.1, 1.0) };
        let to = lattice
            .room_at((x + reach * dx, y + reach * dy))
            .filter(|_| is_tunnel || doors.contains(side.port));
        moves.extend(to.map(|to| (to, length)));
    }
    moves
}

/// The cost of one move, if it is legal.
pub fn move_cost(board: &Board, rule: Diagonal, from: Point, to: Point) -> Option<f64> {
    let entered = f64::from(board.cost(to)?);
    if let Some(lattice) = board.grid.lattice() {
        return through_doors(board, lattice, from)
            .iter()
            .find(|(next, _)| *next == to)
            .map(|(_, length)| length * entered);
    }
    let beside = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
    let open = beside.iter().filter(|&&point| board.cost(point).is_some()).count();
    let needed = match rule {
        Diagonal::Never => 3,
        Diagonal::NoCorners => 2,
        Diagonal::OneCorner => 1,
        Diagonal::Always => 0,
    };
    match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
        (0, 1) | (1, 0) => Some(entered),
        (1, 1) if open >= needed => Some(entered * std::f64::consts::SQRT_2),
        _ => None,
    }
}

pub fn moves(board: &Board, rule: Diagonal, from: Point) -> Vec<(Point, u64)> {
    let around = (0..9)
        .map(|i| Point::new((from.x + i % 3).wrapping_sub(1), (from.y + i / 3).wrapping_sub(1)));
    let around: Vec<_> = match board.grid.lattice() {
        Some(lattice) => {
            through_doors(board, lattice, from).into_iter().map(|(to, _)| to).collect()
        }
        None => around.collect(),
    };
    around
        .into_iter()
        .filter_map(|to| Some((to, (move_cost(board, rule, from, to)? * SCALE).round() as u64)))
        .collect()
}

/// The cheapest cost and the fewest moves, if there is a path.
pub fn answer(board: &Board, rule: Diagonal) -> Option<(f64, usize)> {
    let arrived = |point: &Point| board.goals().contains(point);
    let (_, cost) = dijkstra(&board.start(), |&from| moves(board, rule, from), arrived)?;
    let hops = |from: &Point| moves(board, rule, *from).into_iter().map(|(to, _)| to);
    Some((cost as f64 / SCALE, bfs(&board.start(), hops, arrived)?.len() - 1))
}

pub fn centre(board: &Board, at: Point) -> (f64, f64) {
    board.grid.lattice().map_or((at.x.into(), at.y.into()), |lattice| lattice.centre(at))
}

/// In a straight line.
pub fn apart(board: &Board, from: Point, to: Point) -> f64 {
    let from = centre(board, from);
    let to = centre(board, to);
    (from.0 - to.0).hypot(from.1 - to.1)
}

/// Whether a segment shares a point with a cell's closed square: no axis separates the two.
fn touches(from: Point, to: Point, cell: Point) -> bool {
    let [(ax, ay), (bx, by), (x, y)] =
        [from, to, cell].map(|at| (2 * at.x as i32, 2 * at.y as i32));
    let sides = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
        .map(|(dx, dy)| ((bx - ax) * (y + dy - ay) - (by - ay) * (x + dx - ax)).signum());
    (ax.min(bx)..=ax.max(bx)).contains(&x)
        && (ay.min(by)..=ay.max(by)).contains(&y)
        && sides != [1; 4]
        && sides != [-1; 4]
}

/// The cost of a path, if it is legal. At any angle it must turn at every point.
pub fn path_cost(board: &Board, settings: &Settings, points: &[Point]) -> Option<f64> {
    if !settings.solver.is_any_angle() {
        let rule = settings.effective().diagonal;
        return points.windows(2).map(|ends| move_cost(board, rule, ends[0], ends[1])).sum();
    }
    let length = |ends: &[Point]| apart(board, ends[0], ends[1]);
    let turns = |three: &[Point]| {
        length(three) + length(&three[1..]) > apart(board, three[0], three[2]) + 1e-9
    };
    let is_legal =
        points.windows(2).all(|ends| sees(board, ends[0], ends[1])) && points.windows(3).all(turns);
    is_legal.then(|| points.windows(2).map(length).sum())
}

pub fn sees(board: &Board, from: Point, to: Point) -> bool {
    let rows = from.y.min(to.y)..=from.y.max(to.y);
    let mut cells =
        rows.flat_map(|y| (from.x.min(to.x)..=from.x.max(to.x)).map(move |x| Point::new(x, y)));
    !cells.any(|cell| board.cost(cell).is_none() && touches(from, to, cell))
}
