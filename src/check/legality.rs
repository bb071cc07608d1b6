//! Whether a path keeps to the rules.

use super::fault::{Fault, FaultKind};
use super::task::Task;
use crate::board::{Board, CellSet, Diagonal, Direction, Point};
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
fn move_fault(task: Task, board: &Board, from: Point, coordinates: Coordinates) -> Option<Fault> {
    let rule = task.diagonal;
    let fault = |kind, text: &str, focus| {
        let text = format!(
            "Its path goes from {} to {}, {text}.",
            task.show(from),
            task.show(coordinates)
        );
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
            return fault(
                FaultKind::CrossesEdge,
                "which is not its neighbour, but on the opposite edge",
                to,
            );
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

/// Whether each cell of a path is new, and a legal move away from some earlier cell. The order in
/// which a search visits cells is like that.
fn grows_from_start(task: Task, board: &Board, path: &[Coordinates]) -> bool {
    let mut visited = CellSet::new(board.layout());
    let mut reached = CellSet::new(board.layout());
    reached.insert(board.start_cell());
    path.iter().all(|&coordinates| {
        let cell = point_on_board(board, coordinates).map(|at| board.layout().cell(at));
        let Some(cell) = cell.filter(|&cell| reached.contains(cell) && !visited.contains(cell))
        else {
            return false;
        };
        visited.insert(cell);
        for direction in board.grid.moves(cell, task.diagonal).iter() {
            reached.insert(board.layout().next(cell, direction));
        }
        true
    })
}

/// A path's first break of the rules. An empty path has none.
pub fn path_fault(task: Task, board: &Board, path: &[Coordinates]) -> Option<Fault> {
    let first = *path.first()?;
    let last = *path.last()?;
    let start = Coordinates::from(board.start());
    let goal = Coordinates::from(board.goal());
    let wrong_end = |text: String, end| {
        Some(Fault::new(FaultKind::WrongEnds, text).with_focus(point_on_board(board, end)))
    };
    if first == goal && last == start && start != goal {
        return wrong_end("Its path runs backwards, from the goal to the start.".into(), first);
    } else if first != start {
        let [at, start] = [first, start].map(|end| task.show(end));
        return wrong_end(format!("Its path begins at {at}, not at the start, {start}."), first);
    }
    let illegal_move = path.windows(2).find_map(|pair| {
        Some((pair, move_fault(task, board, point_on_board(board, pair[0])?, pair[1])?))
    });
    match illegal_move {
        Some((pair, fault)) if grows_from_start(task, board, path) => {
            let [from, to] = [pair[0], pair[1]].map(|at| task.show(at));
            let text = format!(
                "Its path jumps from {from} to {to}, which is reached from an earlier cell. It looks like a list of the visited cells: for the path, follow the parents back from the goal."
            );
            Some(Fault { kind: FaultKind::Branches, text, ..fault })
        }
        Some((_, fault)) => Some(fault),
        None if last == goal => None,
        None => {
            let [at, goal] = [last, goal].map(|end| task.show(end));
            wrong_end(format!("Its path ends at {at}, not at the goal, {goal}."), last)
        }
    }
}
