//! Whether a path keeps to the rules.

use super::fault::{Fault, FaultKind};
use crate::board::{Board, Diagonal, Direction, Point};
use crate::format::protocol::Coordinates;
use crate::options::Choice;

pub fn on_board(board: &Board, Coordinates(x, y): Coordinates) -> Option<Point> {
    board.size().point((x, y))
}

/// Whether a cell lies just past an edge, where a missing bounds check leads.
pub fn is_just_off(board: &Board, Coordinates(x, y): Coordinates) -> bool {
    (-1..=board.width() as i32).contains(&x) && (-1..=board.height() as i32).contains(&y)
}

/// Whether two cells would be neighbours if opposite edges met, or if the rows were one long list.
pub fn are_joined_round(board: &Board, from: Point, to: Point) -> bool {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let (across, down) = (dx == board.width() - 1, dy == board.height() - 1);
    dx.max(dy) > 1 && (across && (dy <= 2 || down) || down && dx <= 1)
}

/// Why a move is illegal, if it is.
fn fault_of_move(board: &Board, rule: Diagonal, from: Point, named: Coordinates) -> Option<Fault> {
    let fault = |kind, text: &str, focus| {
        Some(
            Fault::new(kind, format!("Its path goes from {from} to {named}, {text}."))
                .at(Some(focus)),
        )
    };
    let Some(to) = on_board(board, named) else {
        let kind = if is_just_off(board, named) { FaultKind::Edge } else { FaultKind::Illegal };
        return fault(kind, "which is off the board", from);
    };
    let (dx, dy) = (named.0 - from.x as i32, named.1 - from.y as i32);
    let text = match Direction::from_offset(dx, dy) {
        None => "which is no move".into(),
        Some(_) if board.cost(to).is_none() => "which is a wall".into(),
        Some(_) if are_joined_round(board, from, to) => {
            return fault(FaultKind::Edge, "which is on the opposite edge", to);
        }
        Some(_) if dx.abs().max(dy.abs()) > 1 => "which is not its neighbour".into(),
        Some(way) if board.grid.moves(board.layout().cell(from), rule).contains(way) => {
            return None;
        }
        Some(_) if rule == Diagonal::Never => "but diagonal moves are not allowed".into(),
        Some(_) => format!("past a wall's corner, which the rule {} forbids here", rule.id()),
    };
    fault(FaultKind::Illegal, &text, to)
}

/// The first thing that is wrong with a path that is not empty.
pub fn fault_of_path(board: &Board, rule: Diagonal, path: &[Coordinates]) -> Option<Fault> {
    let first = *path.first()?;
    let last = *path.last()?;
    let start = board.start();
    let goal = board.goal();
    let is = |named, point| on_board(board, named) == Some(point);
    if !is(first, start) {
        let text = if is(first, goal) && is(last, start) {
            "Its path runs backwards, from the goal to the start.".into()
        } else {
            format!("Its path begins at {first}, not at the start, {start}.")
        };
        return Some(Fault::new(FaultKind::Ends, text).at(on_board(board, first)));
    }
    let of_move =
        |pair: &[Coordinates]| fault_of_move(board, rule, on_board(board, pair[0])?, pair[1]);
    path.windows(2).find_map(of_move).or_else(|| {
        let text = format!("Its path ends at {last}, not at the goal, {goal}.");
        (!is(last, goal)).then(|| Fault::new(FaultKind::Ends, text).at(on_board(board, last)))
    })
}
