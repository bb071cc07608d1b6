//! The cursor, with which the keyboard does what a pointer does.

use super::editing::Edit;
use super::{App, Pixel, Tool};
use crate::board::{Direction, Point};

/// How many cells the cursor moves at a time under the pan tool.
const LEAP: i32 = 10;

#[derive(Default)]
pub struct Cursor {
    /// Until it has been anywhere, it is on the start.
    point: Option<Point>,
    pub is_shown: bool,
    /// The pane that has the focus.
    pub pane: usize,
    /// Whether the last move drew, so that the next belongs to the same change.
    pub is_mid_stroke: bool,
}

impl Cursor {
    /// A pointer takes over, and the keys will go on from where it pressed.
    pub fn hide_at(&mut self, point: Option<Point>) {
        (self.point, self.is_shown) = (point.or(self.point), false);
    }
}

impl App {
    fn cursor_point(&self) -> Point {
        let board = &self.scene.board;
        self.cursor.point.filter(|&point| board.size().contains(point)).unwrap_or(board.start())
    }

    /// Where the cursor is, if it is on show. In a game the keys move the player instead.
    pub fn cursor(&self) -> Option<Point> {
        (self.cursor.is_shown && self.play.is_none()).then(|| self.cursor_point())
    }

    /// The pixel that zooming by a key or a button keeps still.
    pub(super) fn focus(&self) -> Pixel {
        let at = self.cursor().or(self.play.as_ref().map(|play| play.game.position()));
        let pixel = at.map(|point| self.viewport.centre(point));
        pixel.map_or(self.viewport.middle(), |(x, y)| (x.into(), y.into()))
    }

    pub(super) fn place_cursor(&mut self, point: Point) {
        (self.cursor.point, self.cursor.is_shown, self.hover) = (Some(point), true, None);
        self.viewport.follow(self.viewport.centre(point));
    }

    pub(super) fn move_cursor(&mut self, way: Direction, draws: bool) {
        let (from, size) = (self.cursor_point(), self.scene.board.size());
        let cells = if self.tool() == Tool::Pan && !self.is_choosing() { LEAP } else { 1 };
        let moved =
            |at: u32, by: i32, side: u32| at.saturating_add_signed(by * cells).min(side - 1);
        let to = Point::new(
            moved(from.x, way.dx(), size.width()),
            moved(from.y, way.dy(), size.height()),
        );
        self.place_cursor(to);
        if draws {
            self.edit_cells(self.tool(), &[from, to]);
        }
    }

    /// Does what a click would. `tool` stands in for the picked one.
    pub(super) fn press_cursor(&mut self, tool: Option<Tool>, now: f64) {
        let point = self.cursor_point();
        self.place_cursor(point);
        if self.is_choosing() && tool.is_none() {
            self.choose_cell(point, now);
        } else {
            self.edit_cells(tool.unwrap_or(self.tool()), &[point]);
        }
    }

    fn edit_cells(&mut self, tool: Tool, points: &[Point]) {
        let mut board = self.scene.board.clone();
        match (self.edit_of(tool), points.last()) {
            (Some(Edit::Paint(value)), _) => {
                for &point in points {
                    board.paint(point, value);
                }
            }
            (Some(Edit::Move(end)), Some(&point)) => board.place(end, point),
            _ => return,
        }
        if self.cursor.is_mid_stroke {
            self.replace_board(board);
        } else {
            self.cursor.is_mid_stroke = points.len() > 1 && board != self.scene.board;
            self.change_board(board);
        }
    }
}
