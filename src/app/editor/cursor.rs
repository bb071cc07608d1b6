//! The cursor, with which the keyboard does what a pointer does.

use super::{Edit, Editor, EditorReply, EditorRules, Pixel, Tool, sides, toggle_goal};
use crate::app::document::Document;
use crate::board::{Direction, FLOOR, Grid, Point};
use crate::play::steering::{alignment, heading};
use crate::render::Viewport;

/// How many cells the cursor moves at a time under the pan tool.
const PAN_STEP_CELLS: i32 = 10;

impl Editor {
    pub(super) fn cursor_point(&self, document: &Document) -> Point {
        let board = document.board();
        let is_on_board = |&point: &Point| {
            if board.grid.lattice().is_some() {
                board.grid.contains(point)
            } else {
                board.size().contains(point)
            }
        };
        self.cursor.filter(is_on_board).unwrap_or(board.start())
    }

    /// The goal after the one that the cursor is on, or else the first.
    pub(super) fn next_goal(&self, document: &Document) -> Point {
        let goals = document.board().goals();
        let index = goals.iter().position(|&goal| Some(goal) == self.cursor);
        goals[index.map_or(0, |index| (index + 1) % goals.len())]
    }

    /// The pixel that zooming by a key or a button keeps still.
    pub(super) fn zoom_centre(&self, document: &Document, rules: &EditorRules) -> Pixel {
        let viewport = rules.viewport;
        let cursor = || Some(viewport.centre(self.cursor(document)?));
        viewport
            .player_pixel()
            .or_else(cursor)
            .map_or(viewport.canvas_centre(), |(x, y)| (x.into(), y.into()))
    }

    pub(super) fn place_cursor(&mut self, viewport: Viewport, point: Point) {
        self.cursor = Some(point);
        self.is_cursor_shown = true;
        self.hover = None;
        self.change_camera(viewport, |viewport| viewport.follow(viewport.centre(point)));
    }

    pub(super) fn move_cursor(
        &mut self,
        document: &mut Document,
        rules: &EditorRules,
        direction: Direction,
        draws: bool,
    ) -> EditorReply {
        let from = self.cursor_point(document);
        let size = rules.viewport.board_size;
        self.facing = direction;
        let cells = if self.tool(rules) == Tool::Pan && !self.is_choosing(rules) {
            PAN_STEP_CELLS
        } else {
            1
        };
        if document.board().grid.lattice().is_some() {
            return self.move_among_rooms(document, rules, direction, cells, draws);
        }
        let moved =
            |at: u32, by: i32, side: u32| at.saturating_add_signed(by * cells).min(side - 1);
        let to = Point::new(
            moved(from.x, direction.dx(), size.width()),
            moved(from.y, direction.dy(), size.height()),
        );
        self.place_cursor(rules.viewport, to);
        apply_edit(self.edit_for(None, rules).filter(|_| draws), document, from, to)
    }

    /// Drawing shuts or opens the side that the cursor crosses.
    fn move_among_rooms(
        &mut self,
        document: &mut Document,
        rules: &EditorRules,
        key: Direction,
        rooms: i32,
        draws: bool,
    ) -> EditorReply {
        let from = self.cursor_point(document);
        let grid = &document.board().grid;
        let steps =
            std::iter::successors(next_room(grid, from, key), |&(_, at)| next_room(grid, at, key));
        let (side, to) = steps.take(rooms as usize).last().unzip();
        let to = to.unwrap_or(from);
        self.place_cursor(rules.viewport, to);
        match (self.edit_for(None, rules).filter(|_| draws), side) {
            (Some(Edit::Side { opens }), Some(side)) => {
                EditorReply::Edited(document.set_side(from, side, opens))
            }
            (edit, _) => apply_edit(edit, document, from, to),
        }
    }

    /// The side of its room that the cursor faces, on a board that has sides.
    pub fn faced_side(&self, document: &Document) -> Option<Direction> {
        sides::faced_side(document.board(), self.cursor_point(document), heading(self.facing))
    }

    /// The side that the cursor would open or shut. As under a click, the eraser first takes
    /// what is in the room.
    pub(super) fn side_to_edit(&self, document: &Document, opens: bool) -> Option<Direction> {
        let board = document.board();
        let room = self.cursor_point(document);
        let side = self.faced_side(document).filter(|_| !opens || board.grid.at(room) == FLOOR)?;
        board.would_change_side(room, side, opens).then_some(side)
    }

    /// Does what a click would.
    pub(super) fn press_cursor(
        &mut self,
        document: &mut Document,
        rules: &EditorRules,
        tool: Option<Tool>,
    ) -> EditorReply {
        let point = self.cursor_point(document);
        self.place_cursor(rules.viewport, point);
        if self.is_choosing(rules) && tool.is_none() {
            return EditorReply::Chose(point);
        }
        let edit = self.edit_for(tool, rules);
        let reply = if let Some(Edit::Side { opens }) = edit
            && let Some(side) = self.side_to_edit(document, opens)
        {
            EditorReply::Edited(document.set_side(point, side, opens))
        } else {
            apply_edit(edit, document, point, point)
        };
        document.end_edit_group();
        reply
    }
}

/// The room that lies most nearly in a key's direction, whatever walls there are, and the side to it.
fn next_room(grid: &Grid, from: Point, key: Direction) -> Option<(Direction, Point)> {
    let lattice = grid.lattice()?;
    let room = grid.layout().cell(from);
    let rank = |side: Direction| {
        let to = lattice.beyond(from, side).filter(|&to| grid.contains(to))?;
        let cosine = (alignment(grid, room, side, heading(key)) * 100.0).round() as i32;
        // Of two that are as near, the one in the same column or row keeps a line straight.
        (cosine > 30).then_some(((cosine, to.x == from.x || to.y == from.y), (side, to)))
    };
    lattice
        .ports(from)
        .into_iter()
        .filter_map(rank)
        .max_by_key(|(rank, _)| *rank)
        .map(|(_, step)| step)
}

fn apply_edit(edit: Option<Edit>, document: &mut Document, from: Point, to: Point) -> EditorReply {
    match edit {
        Some(Edit::Paint(value)) => EditorReply::Edited(document.paint([from, to], value)),
        // With no side to open, the eraser clears the room.
        Some(Edit::Side { opens: true }) => EditorReply::Edited(document.paint([to], FLOOR)),
        Some(Edit::Move(end)) => {
            EditorReply::Edited(document.move_end(document.pin_to_move(end, from), to))
        }
        Some(Edit::ToggleGoal) => toggle_goal(document, to),
        Some(Edit::Side { opens: false }) | None => EditorReply::ViewChanged,
    }
}
