//! The cursor, with which the keyboard does what a pointer does.

use super::{Edit, Editor, Offer, Pixel, Reply, Tool, toggle_goal};
use crate::app::document::Document;
use crate::board::{Direction, Point};
use crate::lab::render::Viewport;

/// How many cells the cursor moves at a time under the pan tool.
const LEAP: i32 = 10;

impl Editor {
    pub(super) fn cursor_point(&self, document: &Document) -> Point {
        let board = document.board();
        self.cursor.filter(|&point| board.size().contains(point)).unwrap_or(board.start())
    }

    /// The goal after the one that the cursor is on, or else the first.
    pub(super) fn next_goal(&self, document: &Document) -> Point {
        let goals = document.board().goals();
        let place = goals.iter().position(|&goal| Some(goal) == self.cursor);
        goals[place.map_or(0, |place| (place + 1) % goals.len())]
    }

    /// The pixel that zooming by a key or a button keeps still.
    pub(super) fn focus(&self, document: &Document, offer: &Offer) -> Pixel {
        let viewport = offer.viewport;
        let cursor = || Some(viewport.centre(self.cursor(document)?));
        viewport
            .player_pixel()
            .or_else(cursor)
            .map_or(viewport.middle(), |(x, y)| (x.into(), y.into()))
    }

    pub(super) fn place_cursor(&mut self, viewport: Viewport, point: Point) {
        (self.cursor, self.is_cursor_shown, self.hover) = (Some(point), true, None);
        self.look(viewport, |viewport| viewport.follow(viewport.centre(point)));
    }

    pub(super) fn move_cursor(
        &mut self,
        document: &mut Document,
        offer: &Offer,
        way: Direction,
        draws: bool,
    ) -> Reply {
        let (from, size) = (self.cursor_point(document), offer.viewport.board);
        let cells =
            if self.tool(offer) == Tool::Pan && !self.is_choosing(offer) { LEAP } else { 1 };
        let moved =
            |at: u32, by: i32, side: u32| at.saturating_add_signed(by * cells).min(side - 1);
        let to = Point::new(
            moved(from.x, way.dx(), size.width()),
            moved(from.y, way.dy(), size.height()),
        );
        self.place_cursor(offer.viewport, to);
        apply(self.edit_of(None, offer).filter(|_| draws), document, from, to)
    }

    /// Does what a click would.
    pub(super) fn press_cursor(
        &mut self,
        document: &mut Document,
        offer: &Offer,
        tool: Option<Tool>,
    ) -> Reply {
        let point = self.cursor_point(document);
        self.place_cursor(offer.viewport, point);
        if self.is_choosing(offer) && tool.is_none() {
            return Reply::Chose(point);
        }
        let reply = apply(self.edit_of(tool, offer), document, point, point);
        document.end_series();
        reply
    }
}

fn apply(edit: Option<Edit>, document: &mut Document, from: Point, to: Point) -> Reply {
    match edit {
        Some(Edit::Paint(value)) => Reply::Edited(document.paint([from, to].into_iter(), value)),
        Some(Edit::Move(end)) => Reply::Edited(document.place(document.pin(end, from), to)),
        Some(Edit::ToggleGoal) => toggle_goal(document, to),
        None => Reply::Looked,
    }
}
