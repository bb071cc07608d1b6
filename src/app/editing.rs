//! Changing the board by hand: strokes, dragging the start and the goal, and undo.

use std::sync::Arc;

use super::{App, Pixel, Tool};
use crate::board::{
    Board, Direction, End, FLOOR, Grid, HIGHEST_COST, History, Point, WALL, stroke,
};
use crate::choice::Choice;
use crate::error::{Result, error, quoted};
use crate::paint::Damage;
use crate::scene::{Mode, Scene};

/// An earlier scene, to go back to.
pub struct Memento {
    scene: Scene,
    /// Whether the change also brought settings, so that undoing it must take them back.
    with_settings: bool,
    /// Whether the change only adjusted the loops.
    pub adjusted: bool,
}

/// What the pointers that are down are doing.
pub struct Gesture {
    pointers: Vec<(i32, Pixel)>,
    deed: Deed,
    /// The board when the first went down.
    before: Board,
}

#[derive(Clone, Copy)]
enum Deed {
    Paint(u8),
    Move(End),
    Pan,
    /// Picking the cell under the pointer, unless it moves away and so pans.
    Choose,
    /// Steering the player. It holds the last swipe, so that a finger can turn without lifting.
    Swipe(Option<Direction>),
}

/// In CSS pixels.
const SHORTEST_SWIPE: f64 = 18.0;

type Travel = fn(&mut History<Memento>, &dyn Fn(&Memento) -> Memento) -> Option<Memento>;

impl App {
    /// The tools on offer.
    pub fn tools(&self) -> &'static [Tool] {
        match self.scene.view.mode {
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

    /// The start or the goal, if its marker is under this pixel. A marker may be larger than its
    /// cell.
    fn end_at(&self, at: Pixel) -> Option<End> {
        let point = self.point_at(self.viewport.cell_at(at));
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
            if matches!(
                std::mem::replace(&mut gesture.deed, Deed::Pan),
                Deed::Paint(_) | Deed::Move(_)
            ) {
                let before = gesture.before.clone();
                self.replace_board(before);
            }
            return;
        }
        let is_choosing = self.scene.view.mode == Mode::Quiz || self.tool() == Tool::Inspect;
        let deed = match (tool.unwrap_or(self.tool()), self.end_at(at)) {
            _ if self.play.is_some() && tool.is_none() && !self.is_reviewing() => Deed::Swipe(None),
            _ if is_choosing && tool.is_none() => Deed::Choose,
            _ if self.play.is_some() || is_choosing || self.loading.is_some() => Deed::Pan,
            (Tool::Pan | Tool::Inspect, _) => Deed::Pan,
            (Tool::Start, _) => Deed::Move(End::Start),
            (Tool::Goal, _) => Deed::Move(End::Goal),
            (_, Some(end)) => Deed::Move(end),
            (Tool::Wall, None) => Deed::Paint(WALL),
            (Tool::Erase, None) => Deed::Paint(FLOOR),
            (Tool::Cost, None) => Deed::Paint(self.brush),
        };
        let before = self.scene.board.clone();
        self.gesture = Some(Gesture { pointers: vec![(pointer, at)], deed, before });
        // Picking a marker up by its edge must not nudge it.
        if !matches!(deed, Deed::Move(_)) || matches!(self.tool, Tool::Start | Tool::Goal) {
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
                let (dx, dy) = (at.0 - from.0, at.1 - from.1);
                let (dx, dy) = if dx.abs() > dy.abs() { (dx, 0.0) } else { (0.0, dy) };
                let way = Direction::of(dx as i32, dy as i32);
                if (dx + dy).abs() < SHORTEST_SWIPE * self.viewport.ratio {
                    *last = from;
                } else if let (Some(way), Some(play)) =
                    (way.filter(|_| way != previous), &mut self.play)
                {
                    gesture.deed = Deed::Swipe(Some(way));
                    play.legs.press(&mut play.game, way, true, now);
                }
            }
            Deed::Choose => {
                *last = from;
                if (at.0 - from.0).hypot(at.1 - from.1) > SHORTEST_SWIPE * self.viewport.ratio / 2.0
                {
                    gesture.deed = Deed::Pan;
                }
            }
            Deed::Paint(value) => self.paint(from, at, value),
            Deed::Move(end) => {
                // From the board as it was, so that only the wall it is dropped on opens.
                let mut board = gesture.before.clone();
                let point = self.point_at(self.viewport.cell_at(at));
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

    pub(super) fn release(&mut self, pointer: i32) {
        let Some(gesture) = &mut self.gesture else { return };
        let Some(place) = gesture.pointers.iter().position(|(known, _)| *known == pointer) else {
            return;
        };
        let (_, at) = gesture.pointers.remove(place);
        if gesture.pointers.is_empty() {
            let is_click = matches!(gesture.deed, Deed::Choose);
            self.end_gesture();
            if let Some(point) = self.point_at(self.viewport.cell_at(at)).filter(|_| is_click) {
                self.choose_cell(point);
            }
        }
    }

    /// A whole gesture is one change to undo.
    pub(super) fn end_gesture(&mut self) {
        if let Some(Gesture { before, deed: Deed::Paint(_) | Deed::Move(_), .. }) =
            self.gesture.take()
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

    fn replace_board(&mut self, board: Board) {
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
        if self.scene.view.mode == Mode::Compare && self.scene.view.others.is_empty() {
            self.scene.view.add_other(&self.scene.settings);
        }
        self.deal();
        self.search_changed();
    }

    pub(super) fn memento(&self, with_settings: bool, adjusted: bool) -> Memento {
        Memento { scene: self.scene.clone(), with_settings, adjusted }
    }

    pub(super) fn remember(&mut self, memento: Memento) {
        let bytes = memento.scene.board.layout().len();
        self.history.remember(memento, bytes);
    }

    /// Undoes or redoes.
    pub(super) fn travel(&mut self, way: Travel) {
        self.end_gesture();
        self.loading = None;
        let scene = &self.scene;
        let present = |other: &Memento| Memento { scene: scene.clone(), adjusted: false, ..*other };
        let Some(Memento { mut scene, with_settings, .. }) = way(&mut self.history, &present)
        else {
            return;
        };
        if !with_settings {
            (scene.settings, scene.view) = (self.scene.settings, self.scene.view.clone());
        }
        self.scene = scene;
        // This may be another board altogether, whose work must not be saved over the last one's.
        if with_settings || self.scene.as_made().is_some() {
            self.keeping.slot = None;
        }
        if with_settings {
            self.stop();
        }
        self.board_changed();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }
}
