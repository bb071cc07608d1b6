//! What is drawn on the board: a picture and its markers for each pane.

use crate::app::{App, Motion, Play, Run, Solved};
use crate::board::{Cell, Point};
use crate::lab::render::{CellState, Overlay, Pen, Picture};
use crate::lab::replay::Tape;
use crate::lab::study::Notes;
use crate::lab::trial::{Optimum, Report};
use crate::scene::Mode;
use crate::search::{Outcome, Settings};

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
        if self.is_reviewing() { self.timeline.runs().len() + 1 } else { self.contenders().len() }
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
        self.timeline.runs().get(pane.checked_sub(self.is_reviewing().into())?)
    }

    /// The run in a pane, once all of its last step is on screen.
    pub fn result_in(&self, pane: usize) -> Option<&Solved> {
        self.run_in(pane)?.finished().filter(|_| !self.timeline.is_within_step())
    }

    fn play_in(&self, pane: usize) -> Option<&Play> {
        self.activity.play().filter(|_| pane == 0)
    }

    pub(super) fn tape_in(&self, pane: usize) -> Option<&Tape> {
        let searched = || Some(self.run_in(pane)?.solved()?.replay.tape());
        self.timeline.generation_tape().or_else(searched)
    }

    /// The rival's search, while the race is on.
    pub fn rival_tape(&self) -> Option<&Tape> {
        let run =
            self.activity.play().filter(|_| self.timeline.runs().is_empty())?.rival.as_ref()?;
        Some(run.solved()?.replay.tape())
    }

    pub fn picture(&self, pane: usize) -> Picture<'_> {
        let mut picture = Picture::of(&self.document.board().grid);
        picture.marks = self.tape_in(pane).or(self.rival_tape()).map(Tape::marks);
        if let Some(play) = self.play_in(pane) {
            self.add_game(&mut picture, play);
        } else if picture.marks.is_none() {
            let distances = self.metrics.as_ref().map(|metrics| metrics.distances.as_slice());
            picture.overlay =
                distances.filter(|distances| !distances.is_empty()).map(Overlay::Heat);
        }
        if let Some(solved) = self.result_in(pane) {
            add_result(&mut picture, &solved.report);
        }
        self.add_study(&mut picture);
        picture
    }

    pub(super) fn notes(&self) -> Option<Notes<'_>> {
        let (part, is_quiz) = (self.timeline.part(), self.mode() == Mode::Quiz);
        Some(Notes { inspector: self.timeline.inspector()?, part, is_quiz })
    }

    fn add_study<'a>(&'a self, picture: &mut Picture<'a>) {
        if let Some(cells) = self.activity.overestimates() {
            picture.overlay = Some(Overlay::Inside(cells, CellState::Noted));
        }
        let Some(notes @ Notes { inspector, part, is_quiz }) = self.notes() else { return };
        picture.notes = Some(Box::new(notes));
        let point = self.inspected_cell().filter(|_| {
            !is_quiz
                && (self.result_in(0).is_none() || self.editor.hover().or(self.cursor()).is_some())
        });
        let notes =
            point.map(|point| inspector.about(self.document.board().layout().cell(point), part));
        let trail = |note| (inspector.route(note), Pen::Trail);
        picture.routes.extend(notes.iter().flatten().map(trail));
    }

    fn add_game<'a>(&self, picture: &mut Picture<'a>, play @ Play { game, .. }: &'a Play) {
        picture.routes.push((game.trail()[..=self.stride(play).0].into(), Pen::Trail));
        let best = play.optimum.as_ref().and_then(Optimum::cheapest).filter(|_| game.has_arrived());
        let ahead = Some(play.hint()).filter(|cells| cells.len() > 1);
        picture.routes.extend(
            best.map(|best| best.cells.as_slice())
                .or(ahead)
                .map(|cells| (cells.into(), Pen::Cheapest)),
        );
        if game.has_arrived() {
            picture.overlay = Some(Overlay::Inside(game.explored(), CellState::Visited(3)));
        } else if self.document.view().fog && self.timeline.runs().is_empty() {
            picture.overlay = Some(Overlay::Outside(game.seen(), CellState::Fog));
        }
    }

    pub fn markers(&self, pane: usize) -> Vec<(Marker, Point)> {
        let board = self.document.board();
        let point = |cell: Option<Cell>| cell.map(|cell| board.layout().point(cell));
        let slow =
            self.timeline.motion() == Motion::Paused || self.document.view().speed.rate(0) < 10.0;
        let latest = self
            .tape_in(pane)
            .filter(|_| slow && self.timeline.is_partly_shown())
            .and_then(Tape::cursor);
        let finished = self.result_in(pane);
        let tried =
            self.timeline.inspector().and_then(|inspector| inspector.edge(self.timeline.part()));
        let all = [
            (Marker::Focus, point(tried.map(|(edge, _)| edge.offer.cell)).or(self.picked_cell())),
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

    /// The place in the trail that the marker has come to, and how far it is towards the next.
    fn stride(&self, play: &Play) -> (usize, f32) {
        if self.timeline.reduces_motion() {
            (play.game.moves(), 0.0)
        } else {
            play.movement.stride()
        }
    }

    /// Where the player's marker is drawn: between two cells, while it glides.
    pub fn player_pixel(&self) -> (f32, f32) {
        let Some(play @ Play { game, .. }) = self.activity.play() else { return (0.0, 0.0) };
        let (place, along) = self.stride(play);
        let centre = |place: usize| {
            self.viewport()
                .centre(game.board().layout().point(game.trail()[place.min(game.moves())]))
        };
        let (from, to) = (centre(place), centre(place + 1));
        (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along)
    }
}
