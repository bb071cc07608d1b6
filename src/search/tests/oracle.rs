//! The rules of movement written a second time, from coordinates and with their own arithmetic,
//! for the `pathfinding` crate to search. Nothing here shares code with the solvers.

use pathfinding::prelude::{bfs, dijkstra};

use crate::board::{Board, Diagonal, Point};

const SCALE: f64 = 1e10;

/// The cost of one move, if it is legal.
pub fn move_cost(board: &Board, rule: Diagonal, from: Point, to: Point) -> Option<f64> {
    let entered = f64::from(board.cost(to)?);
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
    around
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
