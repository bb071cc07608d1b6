//! Changes that follow one another and are undone as one: a stroke, or a slide of the loops.

use super::{BoardVersion, Document, Provenance};
use crate::board::{Board, Direction, End, EndMarker, Point};
use crate::error::Result;
use crate::render::Damage;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EditGroup {
    Stroke,
    Loops,
}

impl Document {
    /// The version before this edit group, which may be yet to begin.
    pub fn version_before(&self, edit_group: EditGroup) -> &BoardVersion {
        self.edit_group
            .as_ref()
            .filter(|(open, _)| *open == edit_group)
            .map_or(&self.version, |(_, before)| before)
    }

    /// The version to change, as part of an edit group.
    pub fn amend(&mut self, edit_group: EditGroup) -> &mut BoardVersion {
        if self.edit_group.as_ref().is_none_or(|(open, _)| *open != edit_group) {
            self.end_edit_group();
            self.edit_group = Some((edit_group, self.version.clone()));
        }
        self.touch();
        &mut self.version
    }

    /// An edit group that ends where it began leaves nothing to undo.
    pub fn end_edit_group(&mut self) {
        let Some((_, before)) = self.edit_group.take() else { return };
        if before.board == self.version.board && before.recipe == self.version.recipe {
            self.version = before;
        } else {
            self.remember(before, None);
        }
    }

    /// Takes back the stroke under way, as if it had never been.
    pub fn cancel_stroke(&mut self) -> Damage {
        let Some((_, before)) = self.edit_group.take_if(|(open, _)| *open == EditGroup::Stroke)
        else {
            return Damage::None;
        };
        self.version = before;
        Damage::All
    }

    pub fn paint(&mut self, points: impl IntoIterator<Item = Point>, value: u8) -> Damage {
        let mut damage = Damage::None;
        for point in points {
            if self.board().would_change(point, value) {
                let version = self.amend(EditGroup::Stroke);
                version.board.paint(point, value);
                version.provenance = Provenance::Drawn;
                damage.add(point.y..point.y + 1);
            }
        }
        damage
    }

    /// Puts a wall or a door on a side of a room.
    pub fn set_side(&mut self, room: Point, side: Direction, is_open: bool) -> Damage {
        if !self.board().would_change_side(room, side, is_open) {
            return Damage::None;
        }
        let version = self.amend(EditGroup::Stroke);
        version.board.set_side(room, side, is_open);
        version.provenance = Provenance::Drawn;
        Damage::All
    }

    /// The end that a tool moves. Of several goals, that is the one which this stroke has moved
    /// already, or else the nearest.
    pub fn pin_to_move(&self, end: End, near: Point) -> EndMarker {
        let before = &self.version_before(EditGroup::Stroke).board;
        let now = self.board();
        let carried = before.goals().iter().copied().find(|&goal| !now.is_goal(goal));
        match end {
            End::Start => EndMarker::Start,
            End::Goal => EndMarker::Goal(carried.unwrap_or(before.goal_nearest(near))),
        }
    }

    /// Moves an end from where the stroke found it. Of the walls that one stroke carries it over,
    /// only the last is opened.
    pub fn move_end(&mut self, pin: EndMarker, point: Point) -> Damage {
        self.set_ends(self.version_before(EditGroup::Stroke).board.with_end_moved(pin, point))
    }

    /// Adds a goal, or takes one away. The last one stays.
    pub fn toggle_goal(&mut self, point: Point) -> Result<Damage> {
        Ok(self.set_ends(self.board().with_goal_toggled(point)?))
    }

    fn set_ends(&mut self, board: Board) -> Damage {
        if board.start() == self.board().start() && board.goals == self.board().goals {
            return Damage::None;
        }
        let version = self.amend(EditGroup::Stroke);
        version.board = board;
        version.provenance = Provenance::Drawn;
        Damage::All
    }
}
