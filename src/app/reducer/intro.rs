//! What plays by itself: a new maze's carving, and on a page without a link, its search too.

use super::Reducer;
use super::load::Arrival;
use super::recipes::draft_of;
use crate::app::{Action, EditorAction};
use crate::board::Size;
use crate::generate::Recipe;
use crate::render::{Camera, Viewport};
use crate::replay::{GenerationScript, JOURNAL_BUDGET, Replay};
use crate::scene::{Mode, Moment};

/// How far a page without a link has come with its first maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intro {
    /// The size of the canvas is not known yet.
    Awaited,
    Showing,
    /// Only the hint is left.
    Inviting,
    Over,
}

/// For a carving that nobody asked to see, and for the first search.
const CARVING_SECONDS: f64 = 1.6;
const SEARCH_SECONDS: f64 = 2.0;

/// The size of a maze that fills the canvas, with rooms that are easy to see and to hit.
fn filling(camera: Camera) -> Size {
    let [width, height] = [camera.width, camera.height]
        .map(|side| f64::from(side) / camera.ratio - 2.0 * Viewport::MARGIN);
    let pitch = ((width * height).sqrt() / 23.0).max(30.0);
    let rooms = |side: f64, pitch: f64| (side / pitch).round().clamp(2.0, 100.0);
    let shapes = [0.93, 0.965, 1.0, 1.035, 1.07]
        .map(|share| (rooms(width, pitch * share), rooms(height, pitch * share)));
    let misfit = |(columns, rows): &(f64, f64)| (columns / rows * height / width).ln().abs();
    let (columns, rows) =
        shapes.into_iter().min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or_default();
    Size::new(2 * columns as u64 + 1, 2 * rows as u64 + 1).unwrap_or(Size::DEFAULT)
}

impl Reducer<'_> {
    pub(super) fn open_in_motion(&mut self) {
        let camera = self.app.editor.camera();
        if self.app.intro == Intro::Awaited && camera.width.min(camera.height) > 0 {
            self.app.intro = Intro::Showing;
            let recipe = Recipe { size: filling(camera), ..self.app.recipe().clone() };
            let result = self.load(draft_of(recipe), Arrival::First);
            self.report(result);
        }
    }

    /// Whatever the user does ends the opening. The transport finds it where it is, and all else
    /// finds it finished.
    pub(super) fn take_over(&mut self, action: &Action) {
        self.app.intro = match self.app.intro {
            _ if action.is_passive() => return,
            Intro::Over => return,
            Intro::Awaited => Intro::Over,
            opening => {
                if opening == Intro::Showing
                    && self.app.timeline.is_midway()
                    && !matches!(action, Action::Timeline(_))
                {
                    self.solve_at_once();
                    self.everything_changed();
                }
                if matches!(action, Action::Editor(EditorAction::Press { .. })) {
                    Intro::Over
                } else {
                    Intro::Inviting
                }
            }
        };
    }

    /// Shows a new board in the making, unless that would give a quiz or a foggy game away.
    pub(super) fn show_carving(&mut self, script: Option<GenerationScript>, has_sequel: bool) {
        self.everything_changed();
        let mode = self.app.mode();
        let view = self.app.document.view();
        let Some(script) =
            script.filter(|_| mode != Mode::Quiz && !(mode == Mode::Play && view.fog))
        else {
            if has_sequel {
                self.solve_at_once();
            }
            return;
        };
        let seconds = (self.app.is_opening() || mode == Mode::Play).then_some(CARVING_SECONDS);
        let playhead = self.app.timeline.opening(view.speed).lasting(seconds);
        let replay = Replay::new(script, self.app.document.board().layout(), JOURNAL_BUDGET);
        self.app.timeline.show_generation(replay, playhead, has_sequel);
    }

    pub(super) fn go_on_from_carving(&mut self) {
        if self.app.timeline.has_sequel() && !self.app.timeline.is_midway() {
            let playhead = self.app.timeline.opening(self.app.document.view().speed);
            self.solve(
                playhead.lasting(self.app.is_opening().then_some(SEARCH_SECONDS)),
                &Moment::default(),
            );
            self.everything_changed();
        }
    }
}
