//! What a pointer is aimed at. Between thin walls that is not always the cell under it: the wall
//! tool and the eraser go for the nearest wall, and all else for the nearest room.

use super::{Edit, Editor, EditorRules, Pixel, sides};
use crate::app::document::Document;
use crate::board::{Board, Direction, End, EndMarker, FLOOR, Point, WALL};
use crate::render::{Marker, Viewport};

/// The least width of a marker's target for a finger, in pixels. Where a finger can pick out the cell
/// beside a marker, the target is narrow, so that a stroke can begin there.
fn finger_target_width(viewport: Viewport) -> f64 {
    let css_pixels = if viewport.has_cells_of_at_least(8.0) { 24.0 } else { 44.0 };
    css_pixels * viewport.camera.pixel_ratio
}

/// Below a few pixels a cell, thin walls look like any others.
pub fn is_thin(viewport: Viewport) -> bool {
    viewport.has_thin_walls && viewport.has_cells_of_at_least(2.0)
}

/// The nearest cell in an even column and row, where walls meet.
pub fn nearest_post((x, y): (f64, f64)) -> (i32, i32) {
    ((x / 2.0).round() as i32 * 2, (y / 2.0).round() as i32 * 2)
}

/// The nearest cell in an odd column and row.
pub fn nearest_room((x, y): (f64, f64)) -> (i32, i32) {
    ((x / 2.0).floor() as i32 * 2 + 1, (y / 2.0).floor() as i32 * 2 + 1)
}

/// The nearest cell between two posts.
fn nearest_wall(position: (f64, f64)) -> (i32, i32) {
    let post = nearest_post(position);
    let room = nearest_room(position);
    let is_upright =
        (position.0 - f64::from(post.0)).abs() < (position.1 - f64::from(post.1)).abs();
    if is_upright { (post.0, room.1) } else { (room.0, post.1) }
}

/// The cell that a press on this pixel edits.
pub(super) fn target(board: &Board, viewport: Viewport, edit: Edit, at: Pixel) -> Option<Point> {
    let under = viewport.point_at(at)?;
    if !is_thin(viewport) {
        return Some(under);
    }
    let position = viewport.in_cells(at);
    let cell = board.layout().cell(under);
    let is_lone_post = || {
        Direction::STRAIGHT
            .iter()
            .all(|&direction| board.grid.is_open(board.layout().next(cell, direction)))
    };
    let is_erasable = match (under.x % 2, under.y % 2) {
        (1, 1) => board.grid.at(under) != FLOOR,
        (0, 0) => board.grid.at(under) != FLOOR && is_lone_post(),
        _ => false,
    };
    let last = |cells: u32| f64::from(cells) - 1.5;
    let inside = (
        position.0.min(last(viewport.board_size.width())).max(0.5),
        position.1.min(last(viewport.board_size.height())).max(0.5),
    );
    match edit {
        Edit::Paint(FLOOR) if is_erasable => Some(under),
        Edit::Paint(FLOOR | WALL) => viewport.board_size.point(nearest_wall(position)),
        Edit::ToggleGoal if board.is_goal(under) => Some(under),
        _ => viewport.board_size.point(nearest_room(inside)),
    }
}

/// A thin wall brings the posts at its ends.
pub fn with_posts(viewport: Viewport, point: Point, value: u8) -> impl Iterator<Item = Point> {
    let (x, y) = (point.x as i32, point.y as i32);
    let (dx, dy) = if is_thin(viewport) && value == WALL { (x % 2, y % 2) } else { (0, 0) };
    [(x - dx, y - dy), (x, y), (x + dx, y + dy)]
        .into_iter()
        .filter_map(move |cell| viewport.board_size.point(cell))
}

/// The start or a goal, if this pixel is on its cell or its marker.
pub fn end_at(board: &Board, viewport: Viewport, at: Pixel, is_finger: bool) -> Option<EndMarker> {
    let distance = |point: Point| {
        let (x, y) = viewport.centre(point);
        (at.0 - f64::from(x)).hypot(at.1 - f64::from(y))
    };
    let goals = board.goals().iter().map(|&goal| (EndMarker::Goal(goal), goal));
    let (pin, point) = std::iter::once((EndMarker::Start, board.start()))
        .chain(goals)
        .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))?;
    let width =
        viewport.marker_size().max(if is_finger { finger_target_width(viewport) } else { 0.0 });
    let is_on_its_cell =
        !is_thin(viewport) && viewport.tiling.is_none() && viewport.point_at(at) == Some(point);
    (is_on_its_cell || distance(point) <= width / 2.0).then_some(pin)
}

impl Editor {
    pub fn is_over_an_end(&self, board: &Board, rules: &EditorRules) -> bool {
        matches!(self.edit_for(None, rules), Some(Edit::Paint(_) | Edit::Side { .. }))
            && self.hover.is_some_and(|at| end_at(board, rules.viewport, at, false).is_some())
    }

    /// The cell or the side that a click would change, or the side that Enter would, if any.
    pub fn aim(&self, document: &Document, rules: &EditorRules) -> Option<(Marker, Point)> {
        let board = document.board();
        let edit = self.edit_for(None, rules).filter(|_| !self.is_over_an_end(board, rules))?;
        if let Some(room) = self.cursor(document).filter(|_| self.hover.is_none()) {
            let Edit::Side { opens } = edit else { return None };
            return Some((Marker::AimAtSide(self.side_to_edit(document, opens)?), room));
        }
        if let Edit::Side { opens } = edit
            && let Some((room, side)) = sides::aimed_side(board, rules.viewport, self.hover?, opens)
        {
            return Some((Marker::AimAtSide(side), room));
        }
        let point = target(board, rules.viewport, edit, self.hover?)?;
        let changes = match edit {
            Edit::Paint(value) => board.would_change(point, value),
            Edit::Side { opens } => opens && board.would_change(point, FLOOR),
            Edit::Move(End::Start) => board.start() != point,
            Edit::Move(End::Goal) => !board.is_goal(point),
            Edit::ToggleGoal => board.goals() != [point],
        };
        (changes && board.grid.contains(point)).then_some((Marker::Aim, point))
    }
}
