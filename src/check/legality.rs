//! Whether a path keeps to the rules.

use super::fault::{Fault, FaultKind};
use crate::board::{Board, Diagonal, Direction, Point};
use crate::format::protocol::Coordinates;
use crate::options::Choice;

pub fn point_on_board(board: &Board, Coordinates(x, y): Coordinates) -> Option<Point> {
    board.size().point((x, y))
}

/// Whether a cell lies just past an edge, where a missing bounds check leads.
pub fn is_just_off_board(board: &Board, Coordinates(x, y): Coordinates) -> bool {
    (-1..=board.width() as i32).contains(&x) && (-1..=board.height() as i32).contains(&y)
}

/// Whether two cells would be neighbours if opposite edges met, or if the rows were one long list.
pub fn are_wrapped_neighbours(board: &Board, from: Point, to: Point) -> bool {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let (spans_width, spans_height) = (dx == board.width() - 1, dy == board.height() - 1);
    dx.max(dy) > 1 && (spans_width && (dy <= 2 || spans_height) || spans_height && dx <= 1)
}

/// Why a move is illegal, if it is.
fn move_fault(
    board: &Board,
    rule: Diagonal,
    from: Point,
    coordinates: Coordinates,
) -> Option<Fault> {
    let fault = |kind, text: &str, focus| {
        let text = format!("Its path goes from {from} to {coordinates}, {text}.");
        Some(Fault::new(kind, text).with_focus(Some(focus)))
    };
    let Some(to) = point_on_board(board, coordinates) else {
        let kind = if is_just_off_board(board, coordinates) {
            FaultKind::CrossesEdge
        } else {
            FaultKind::IllegalMove
        };
        return fault(kind, "which is off the board", from);
    };
    let (dx, dy) = (coordinates.0 - from.x as i32, coordinates.1 - from.y as i32);
    let text = match Direction::from_offset(dx, dy) {
        None => "which is no move".into(),
        Some(_) if board.cost(to).is_none() => "which is a wall".into(),
        Some(_) if are_wrapped_neighbours(board, from, to) => {
            return fault(FaultKind::CrossesEdge, "which is on the opposite edge", to);
        }
        Some(_) if dx.abs().max(dy.abs()) > 1 => "which is not its neighbour".into(),
        Some(direction)
            if board.grid.moves(board.layout().cell(from), rule).contains(direction) =>
        {
            return None;
        }
        Some(_) if rule == Diagonal::Never => "but diagonal moves are not allowed".into(),
        Some(_) => format!("past a wall's corner, which the rule {} forbids here", rule.id()),
    };
    fault(FaultKind::IllegalMove, &text, to)
}

/// A path's first break of the rules. An empty path has none.
pub fn path_fault(board: &Board, rule: Diagonal, path: &[Coordinates]) -> Option<Fault> {
    let first = *path.first()?;
    let last = *path.last()?;
    let start = board.start();
    let goal = board.goal();
    let is_at = |coordinates, point| point_on_board(board, coordinates) == Some(point);
    if !is_at(first, start) {
        let text = if is_at(first, goal) && is_at(last, start) {
            "Its path runs backwards, from the goal to the start.".into()
        } else {
            format!("Its path begins at {first}, not at the start, {start}.")
        };
        return Some(
            Fault::new(FaultKind::WrongEnds, text).with_focus(point_on_board(board, first)),
        );
    }
    let fault_between =
        |pair: &[Coordinates]| move_fault(board, rule, point_on_board(board, pair[0])?, pair[1]);
    if let Some(fault) = path.windows(2).find_map(fault_between) {
        return Some(fault);
    }
    if is_at(last, goal) {
        return None;
    }
    let text = format!("Its path ends at {last}, not at the goal, {goal}.");
    Some(Fault::new(FaultKind::WrongEnds, text).with_focus(point_on_board(board, last)))
}
