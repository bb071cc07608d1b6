//! Pointers on the board: strokes, dragging the start and the goal, panning, pinching and swiping.

use super::editing::Edit;
use super::{App, Pixel, Tool};
use crate::board::{Board, Direction, End, stroke};
use crate::lab::render::Damage;

/// What the pointers that are down are doing.
pub struct Gesture {
    pointers: Vec<(i32, Pixel)>,
    deed: Deed,
    /// The board when the first went down.
    before: Board,
}

#[derive(Clone, Copy)]
enum Deed {
    Edit(Edit),
    Pan,
    /// Picking the cell under the pointer, unless it moves away and so pans.
    Choose,
    /// Steering the player. It holds the last swipe, so that a finger can turn without lifting.
    Swipe(Option<Direction>),
}

/// In CSS pixels.
const SHORTEST_SWIPE: f64 = 18.0;

/// The straight direction nearest to a movement's, and how far it goes that way.
fn heading(from: Pixel, to: Pixel) -> (Option<Direction>, f64) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let (dx, dy) = if dx.abs() > dy.abs() { (dx, 0.0) } else { (0.0, dy) };
    (Direction::of(dx as i32, dy as i32), (dx + dy).abs())
}

impl App {
    /// The start or the goal, if its marker is under this pixel. A marker may be larger than its
    /// cell.
    fn end_at(&self, at: Pixel) -> Option<End> {
        let point = self.point_under(at);
        let board = &self.scene.board;
        let on_marker = |end: &End| {
            let (x, y) = self.viewport.centre(board.end(*end));
            (at.0 - f64::from(x)).hypot(at.1 - f64::from(y)) <= self.marker_size() / 2.0
        };
        let ends = [End::Start, End::Goal];
        ends.into_iter()
            .find(|&end| Some(board.end(end)) == point)
            .or_else(|| ends.into_iter().find(on_marker))
    }

    pub(super) fn press(&mut self, pointer: i32, at: Pixel, tool: Option<Tool>) {
        if let Some(gesture) = &mut self.gesture {
            // A second finger means to pan and zoom, and the first one meant that too.
            gesture.pointers.retain(|(known, _)| *known != pointer);
            gesture.pointers.push((pointer, at));
            if matches!(std::mem::replace(&mut gesture.deed, Deed::Pan), Deed::Edit(_)) {
                let before = gesture.before.clone();
                self.replace_board(before);
            }
            return;
        }
        self.cursor.hide_at(self.point_under(at));
        let deed = match (self.edit_of(tool.unwrap_or(self.tool())), self.end_at(at)) {
            _ if self.play.is_some() && tool.is_none() && !self.is_reviewing() => Deed::Swipe(None),
            _ if self.is_choosing() => {
                if tool.is_none() {
                    Deed::Choose
                } else {
                    Deed::Pan
                }
            }
            (None, _) => Deed::Pan,
            (Some(Edit::Paint(_)), Some(end)) => Deed::Edit(Edit::Move(end)),
            (Some(edit), _) => Deed::Edit(edit),
        };
        let before = self.scene.board.clone();
        self.gesture = Some(Gesture { pointers: vec![(pointer, at)], deed, before });
        // Picking a marker up by its edge must not nudge it.
        if !matches!(deed, Deed::Edit(Edit::Move(_)))
            || matches!(self.tool, Tool::Start | Tool::Goal)
        {
            self.drag(pointer, at, 0.0);
        }
    }

    pub(super) fn drag(&mut self, pointer: i32, at: Pixel, now: f64) {
        let Some(gesture) = &mut self.gesture else { return };
        let other = gesture.pointers.iter().find(|(known, _)| *known != pointer).map(|(_, at)| *at);
        let Some((_, last)) = gesture.pointers.iter_mut().find(|(known, _)| *known == pointer)
        else {
            return;
        };
        let from = std::mem::replace(last, at);
        match gesture.deed {
            Deed::Swipe(previous) => {
                let (way, distance) = heading(from, at);
                if distance < SHORTEST_SWIPE * self.viewport.ratio {
                    *last = from;
                } else if let (Some(way), Some(play)) =
                    (way.filter(|_| way != previous), &mut self.play)
                {
                    gesture.deed = Deed::Swipe(Some(way));
                    play.movement.press(&mut play.game, way, true, now);
                }
            }
            Deed::Choose => {
                *last = from;
                if (at.0 - from.0).hypot(at.1 - from.1) > SHORTEST_SWIPE * self.viewport.ratio / 2.0
                {
                    gesture.deed = Deed::Pan;
                }
            }
            Deed::Edit(Edit::Paint(value)) => self.paint(from, at, value),
            Deed::Edit(Edit::Move(end)) => {
                // From the board as it was, so that only the wall it is dropped on opens.
                let mut board = gesture.before.clone();
                let point = self.point_under(at);
                if let Some(point) = point.filter(|&point| point != self.scene.board.end(end)) {
                    board.place(end, point);
                    self.replace_board(board);
                }
            }
            Deed::Pan => {
                match other {
                    None => self.viewport.pan(at.0 - from.0, at.1 - from.1),
                    Some(other) => self.pinch(other, from, at),
                }
                self.damage = Damage::All;
            }
        }
    }

    fn pinch(&mut self, still: Pixel, from: Pixel, to: Pixel) {
        let span = |at: Pixel| (at.0 - still.0).hypot(at.1 - still.1).max(1.0);
        self.viewport.pan((to.0 - from.0) / 2.0, (to.1 - from.1) / 2.0);
        let between = (still.0.midpoint(to.0), still.1.midpoint(to.1));
        self.viewport.zoom(span(to) / span(from), between);
    }

    fn paint(&mut self, from: Pixel, to: Pixel, value: u8) {
        let line = stroke::line(self.viewport.cell_at(from), self.viewport.cell_at(to));
        let on_board = line.filter_map(|cell| self.point_at(cell));
        let points: Vec<_> =
            on_board.filter(|&point| self.scene.board.would_change(point, value)).collect();
        for &point in &points {
            self.scene.board.paint(point, value);
            self.damage.add(point.y..point.y + 1);
        }
        if !points.is_empty() {
            self.board_changed();
        }
    }

    pub(super) fn release(&mut self, pointer: i32, now: f64) {
        let Some(gesture) = &mut self.gesture else { return };
        let Some(place) = gesture.pointers.iter().position(|(known, _)| *known == pointer) else {
            return;
        };
        let (_, at) = gesture.pointers.remove(place);
        if gesture.pointers.is_empty() {
            let deed = gesture.deed;
            self.end_gesture();
            match (deed, self.point_under(at)) {
                (Deed::Choose, Some(point)) => self.choose_cell(point, now),
                (Deed::Swipe(None), _) => self.step_towards(at, now),
                _ => {}
            }
        }
    }

    pub(super) fn cancel(&mut self, pointer: i32) {
        if let Some(Gesture { deed: deed @ (Deed::Choose | Deed::Swipe(_)), .. }) =
            &mut self.gesture
        {
            *deed = Deed::Pan;
        }
        self.release(pointer, 0.0);
    }

    /// A tap makes one move, since a swipe cannot stop just anywhere.
    fn step_towards(&mut self, at: Pixel, now: f64) {
        let (x, y) = self.player_pixel();
        let (way, distance) = heading((x.into(), y.into()), at);
        if let (Some(way), Some(play)) =
            (way.filter(|_| distance > self.viewport.scale() / 2.0), &mut self.play)
        {
            play.movement.press(&mut play.game, way, false, now);
            play.movement.release(Some(way));
        }
    }

    /// A whole gesture is one change to undo.
    pub(super) fn end_gesture(&mut self) {
        if let Some(Gesture { before, deed: Deed::Edit(_), .. }) = self.gesture.take()
            && before != self.scene.board
        {
            let mut memento = self.memento(false, false);
            memento.scene.board = before;
            self.remember(memento);
        }
    }

    pub fn is_gesturing(&self) -> bool {
        self.gesture.is_some()
    }
}
