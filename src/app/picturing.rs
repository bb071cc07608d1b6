//! What is drawn on the board: a picture and its markers for each pane.

use super::playback::Stage;
use super::{App, Motion, Play, Run, Solved};
use crate::board::{Cell, Point};
use crate::lab::render::{Damage, Notes, Overlay, Pen, Picture};
use crate::lab::replay::{CellState, Tape};
use crate::lab::trial::{Optimum, Report};
use crate::scene::{Mode, View};
use crate::search::{Outcome, Overestimates, Settings};

/// A badge that stands on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Start,
    Goal,
    Player,
    Rival,
    Meeting,
    /// Where a paused run did its last step.
    Latest,
    /// The cell picked for inspection, or the neighbour being tried.
    Focus,
    Cursor,
}

fn add_result<'a>(picture: &mut Picture<'a>, report: &'a Report) {
    match (&report.route, &report.optimum) {
        (Some(route), Optimum::Cheapest(best)) => {
            picture.routes.push((route.cells.as_slice().into(), Pen::Path));
            picture.routes.extend(
                (route.cost > best.cost).then_some((best.cells.as_slice().into(), Pen::Cheapest)),
            );
        }
        (_, Optimum::Sealed(region)) if report.outcome == Outcome::NoPath => {
            picture.overlay = Some(Overlay::Inside(region, CellState::Reachable));
        }
        (None, Optimum::Cheapest(best)) if report.outcome == Outcome::GaveUp => {
            picture.routes.push((best.cells.as_slice().into(), Pen::Cheapest));
        }
        _ => {}
    }
}

impl App {
    /// How many boards are shown side by side.
    pub fn panes(&self) -> usize {
        if self.is_reviewing() { self.runs().len() + 1 } else { self.contenders().len() }
    }

    pub fn pane_title(&self, pane: usize) -> String {
        if self.is_reviewing() {
            return self.run_in(pane).map_or("You", |run| run.settings.solver.name).to_owned();
        }
        let title = self.contenders().get(pane).map(Settings::title).unwrap_or_default();
        format!("{} · {title}", crate::scene::PANES[pane])
    }

    /// The run that a pane shows. After a game, the first pane is the player's.
    pub fn run_in(&self, pane: usize) -> Option<&Run> {
        self.runs().get(pane.checked_sub(self.is_reviewing().into())?)
    }

    /// The run in a pane, once all of its last step is on screen.
    pub fn result_in(&self, pane: usize) -> Option<&Solved> {
        self.run_in(pane)?.finished().filter(|_| !self.is_within_step())
    }

    fn play_in(&self, pane: usize) -> Option<&Play> {
        self.play.as_ref().filter(|_| pane == 0)
    }

    pub(super) fn tape_in(&self, pane: usize) -> Option<&Tape> {
        match &self.stage {
            Stage::Carving(replay) => self.is_midway().then(|| replay.tape()),
            _ => Some(self.run_in(pane)?.solved()?.replay.tape()),
        }
    }

    /// The rival's search, while the race is on.
    pub fn rival_tape(&self) -> Option<&Tape> {
        let (run, _) = self.play.as_ref().filter(|_| self.runs().is_empty())?.rival.as_ref()?;
        Some(run.solved()?.replay.tape())
    }

    pub fn picture(&self, pane: usize) -> Picture<'_> {
        let mut picture = Picture::of(&self.scene.board.grid);
        picture.marks = self.tape_in(pane).or(self.rival_tape()).map(Tape::marks);
        if let Some(play) = self.play_in(pane) {
            self.add_game(&mut picture, play);
        } else if picture.marks.is_none() {
            let distances = self.metrics().map(|metrics| metrics.distances.as_slice());
            picture.overlay =
                distances.filter(|distances| !distances.is_empty()).map(Overlay::Heat);
        }
        if let Some(solved) = self.result_in(pane) {
            add_result(&mut picture, &solved.report);
        }
        self.add_study(&mut picture);
        picture
    }

    fn add_study<'a>(&'a self, picture: &mut Picture<'a>) {
        if let Some(cells) = self.study.overestimates.as_ref().and_then(Overestimates::cells) {
            picture.overlay = Some(Overlay::Inside(cells, CellState::Noted));
        }
        let Some(inspector) = self.inspector() else { return };
        let (part, is_quiz) = (self.study.part, self.scene.mode == Mode::Quiz);
        picture.notes = Some(Notes { inspector, part, is_quiz });
        let point = self.inspected_cell().filter(|_| {
            !is_quiz && (self.result_in(0).is_none() || self.hover.or(self.cursor()).is_some())
        });
        let notes = point.map(|point| inspector.about(self.scene.board.layout().cell(point), part));
        let trail = |note| (inspector.route(note).into(), Pen::Trail);
        picture.routes.extend(notes.iter().flatten().map(trail));
    }

    fn add_game<'a>(&self, picture: &mut Picture<'a>, play @ Play { game, hint, .. }: &'a Play) {
        picture.routes.push((game.trail()[..=self.stride(play).0].into(), Pen::Trail));
        let best = game.optimum().and_then(Optimum::cheapest).filter(|_| game.has_arrived());
        let ahead =
            hint.as_ref().map(|hint| hint.ahead_of(game.cell())).filter(|cells| cells.len() > 1);
        picture.routes.extend(
            best.map(|best| best.cells.as_slice())
                .or(ahead)
                .map(|cells| (cells.into(), Pen::Cheapest)),
        );
        if game.has_arrived() {
            picture.overlay = Some(Overlay::Inside(game.explored(), CellState::Visited(3)));
        } else if self.scene.view.fog && self.runs().is_empty() {
            picture.overlay = Some(Overlay::Outside(game.seen(), CellState::Fog));
        }
    }

    pub fn markers(&self, pane: usize) -> Vec<(Marker, Point)> {
        let board = &self.scene.board;
        let point = |cell: Option<Cell>| cell.map(|cell| board.layout().point(cell));
        let slow = self.motion() == Motion::Paused || self.scene.view.speed.rate(0) < 10.0;
        let latest =
            self.tape_in(pane).filter(|_| slow && self.is_partly_shown()).and_then(Tape::cursor);
        let finished = self.result_in(pane);
        let tried = self.inspector().and_then(|inspector| inspector.edge(self.study.part));
        let picked = self.scene.view.cell.filter(|&point| {
            self.scene.view.inspect
                && self.scene.mode == Mode::Solve
                && board.size().contains(point)
        });
        let all = [
            (Marker::Focus, point(tried.map(|(edge, _)| edge.offer.cell)).or(picked)),
            (Marker::Latest, point(latest)),
            (Marker::Meeting, point(finished.and_then(|solved| solved.report.stats.meeting))),
            (Marker::Goal, Some(board.goal())),
            (Marker::Start, Some(board.start())),
            (Marker::Rival, point(self.rival_tape().and_then(Tape::cursor))),
            (Marker::Player, self.play_in(pane).map(|play| play.game.position())),
            (Marker::Cursor, self.cursor()),
        ];
        all.into_iter().filter_map(|(marker, point)| Some((marker, point?))).collect()
    }

    /// A marker's width in device pixels. It stays easy to see and to grab at any zoom.
    pub fn marker_size(&self) -> f64 {
        let (scale, ratio) = (self.viewport.scale(), self.viewport.ratio);
        (scale * 0.7).max((scale * 1.25).clamp(14.0 * ratio, 26.0 * ratio))
    }

    /// What has changed on the board since the last call.
    pub fn take_damage(&mut self) -> Damage {
        // Routes and washes come and go with the last step, wherever on the board they lie.
        let finished = self.runs().iter().filter(|run| run.finished().is_some()).count();
        let finale = (finished, self.is_midway(), self.picture(0).overlay.is_some());
        let damage = std::mem::take(&mut self.damage);
        if std::mem::replace(&mut self.finale, finale) == finale { damage } else { Damage::All }
    }
}
