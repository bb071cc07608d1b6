//! The rules of movement written a second time, from coordinates and with their own arithmetic,
//! for the `pathfinding` crate to search. Nothing here shares code with the solvers.

use pathfinding::prelude::{bfs, dijkstra};

use crate::board::{Board, Diagonal, Lattice, Point, Tiling};

const SCALE: f64 = 1e10;

/// On a shape, where each door leads is found in the plane: just behind its side, or two rooms on
/// for a tunnel. Each room comes with the length of the move.
fn through_doors(board: &Board, lattice: Lattice, from: Point) -> Vec<(Point, f64)> {
    let doors = board.grid.doors(board.layout().cell(from));
    let mut moves = Vec::new();
    for side in lattice.sides(from) {
        let ((x, y), (dx, dy)) = (side.middle(), side.normal());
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
