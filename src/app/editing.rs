//! Changing the board: the tools, and all that follows from a change.

use std::sync::Arc;

use super::{App, Pixel, Tool};
use crate::board::{Board, End, FLOOR, Grid, HIGHEST_COST, Point, WALL};
use crate::error::{Result, error, quoted};
use crate::lab::render::Damage;
use crate::options::Choice;
use crate::scene::Mode;

/// What a tool does to a cell.
#[derive(Clone, Copy)]
pub enum Edit {
    Paint(u8),
    Move(End),
}

impl App {
    /// The tools on offer.
    pub fn tools(&self) -> &'static [Tool] {
        match self.scene.mode {
            Mode::Play | Mode::Quiz => &[],
            Mode::Solve if self.scene.view.inspect => Tool::ALL,
            Mode::Solve | Mode::Compare => &Tool::ALL[..Tool::ALL.len() - 1],
        }
    }

    /// The picked tool, or the nearest to it that is on offer.
    pub fn tool(&self) -> Tool {
        if self.tools().contains(&self.tool) {
            self.tool
        } else {
            self.tools().first().copied().unwrap_or(Tool::Pan)
        }
    }

    pub(super) fn edit_of(&self, tool: Tool) -> Option<Edit> {
        match tool {
            _ if self.tools().is_empty() || self.loading.is_some() => None,
            Tool::Wall => Some(Edit::Paint(WALL)),
            Tool::Erase => Some(Edit::Paint(FLOOR)),
            Tool::Cost => Some(Edit::Paint(self.brush)),
            Tool::Start => Some(Edit::Move(End::Start)),
            Tool::Goal => Some(Edit::Move(End::Goal)),
            Tool::Pan | Tool::Inspect => None,
        }
    }

    /// Whether pointing at a cell picks it, for the quiz or the inspector.
    pub(super) fn is_choosing(&self) -> bool {
        self.scene.mode == Mode::Quiz || self.tool() == Tool::Inspect
    }

    pub(super) fn set_brush(&mut self, text: &str) -> Result<()> {
        let cost = text.trim().parse().ok().filter(|cost| (FLOOR..=HIGHEST_COST).contains(cost));
        self.brush = cost
            .ok_or_else(|| error!("cost {} must be a whole number from 1 to 99", quoted(text)))?;
        (self.tool, self.error) = (Tool::Cost, None);
        Ok(())
    }

    pub(super) fn point_at(&self, (x, y): (i32, i32)) -> Option<Point> {
        let point = Point::new(x.try_into().ok()?, y.try_into().ok()?);
        self.scene.board.size().contains(point).then_some(point)
    }

    pub(super) fn point_under(&self, at: Pixel) -> Option<Point> {
        self.point_at(self.viewport.cell_at(at))
    }

    pub(super) fn clear_board(&mut self) {
        let board = &self.scene.board;
        let floor = Arc::new(Grid::filled(board.size(), FLOOR));
        self.change_board(Board::on(floor, board.start(), board.goal()));
    }

    /// Replaces the board, as one change to undo.
    pub(super) fn change_board(&mut self, board: Board) {
        self.end_gesture();
        self.loading = None;
        if board != self.scene.board {
            self.remember(self.memento(false, false));
            self.replace_board(board);
        }
    }

    pub(super) fn replace_board(&mut self, board: Board) {
        if board != self.scene.board {
            self.scene.board = board;
            self.damage = Damage::All;
            self.board_changed();
        }
    }

    /// Brings all that depends on the board up to date.
    pub(super) fn board_changed(&mut self) {
        self.viewport.show(self.scene.board.size());
        self.viewport.thin = self.scene.view.thin_walls;
        (self.survey, self.hover) = (None, None);
        if self.scene.mode == Mode::Compare && self.scene.others.is_empty() {
            self.add_other();
        }
        self.new_game();
        self.search_changed();
    }
}
