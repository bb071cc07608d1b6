//! The view model: what the components show, read from the app's parts. Nothing here changes them.

mod announcements;
mod captions;
mod legend;
mod links;
mod picture;

use super::document::EditGroup;
use super::editor::{EditorRules, PressPurpose};
use super::jobs::JobKind;
use super::{ActiveGame, App, Intro, Motion, Run, Tool, searching};
use crate::board::{Point, Shape};
use crate::generate::Recipe;
use crate::options::Choice;
use crate::render::{Camera, Viewport};
use crate::scene::{Mode, Scene, Speed};
use crate::search::{Outcome, Route, Settings, YOURS};
use crate::study::differences;
use crate::work::Progress;
use crate::worker::{Lane, Order};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Idle,
    Running,
    Paused,
    Ended(Outcome),
}

impl Status {
    pub fn id(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Running => "running",
            Self::Paused => "paused",
            Self::Ended(outcome) => outcome.id(),
        }
    }
}

impl App {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn scene(&self) -> Scene {
        self.document.scene(self.mode, &self.make.booklet)
    }

    pub fn viewport(&self) -> Viewport {
        // A stroke must not shift the cells under the pointer.
        let version = self.document.version_before(EditGroup::Stroke);
        let view = self.document.view();
        // Make has no canvas, but its board can still be exported.
        let camera =
            if self.rules().has_canvas { self.editor.camera() } else { Camera::off_screen() };
        let origin = (&version.source, &version.recipe);
        let wants_labels = view.labels && !self.rules().is_walked();
        let styled = Viewport::for_board(camera, &version.board, origin, view.thin_walls)
            .styled(self.wants_inspector(), wants_labels);
        Viewport { player: self.player_glide(), ..styled }
    }

    pub fn is_embedded(&self) -> bool {
        self.document.view().embed
    }

    /// Whether the first maze is playing by itself.
    pub fn is_intro_playing(&self) -> bool {
        self.intro == Intro::Showing
    }

    /// Whether the hint that invites a first drag is on show.
    pub fn shows_invitation(&self) -> bool {
        self.intro != Intro::Over && self.route().is_some() && self.dialog.is_none()
    }

    pub fn speed(&self) -> Speed {
        self.timeline.speed(self.document.view().speed)
    }

    /// Whether the board is about to be replaced.
    pub fn is_loading(&self) -> bool {
        self.jobs.has(JobKind::Load)
    }

    /// While a board is on its way, Undo gives that up, and there is nothing to redo.
    pub fn can_undo(&self) -> bool {
        self.is_loading() || self.document.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.is_loading() && self.document.can_redo()
    }

    /// The recipe that the controls show: the one being made, if any.
    pub fn recipe(&self) -> &Recipe {
        self.loading.shown_recipe(&self.document, &self.jobs)
    }

    pub fn editor_rules(&self) -> EditorRules {
        let can_edit = self.rules().is_for_editing() && !self.is_embedded();
        // Inspect is the last tool.
        let count = Tool::ALL.len() - usize::from(!self.wants_inspector());
        let tools = if can_edit { &Tool::ALL[..count] } else { &[] };
        let is_locked = self.is_reviewing() || self.is_loading();
        let purpose = match self.rules().press {
            PressPurpose::UseTool if is_locked || !can_edit => PressPurpose::View,
            PressPurpose::Steer if is_locked => PressPurpose::View,
            purpose => purpose,
        };
        let is_shaped = self.document.board().grid.lattice().is_some();
        let draws_sides =
            is_shaped && (self.document.view().thin_walls || !self.has_choice_of_walls());
        EditorRules { tools, purpose, draws_sides, viewport: self.viewport() }
    }

    /// Whether walls may be thin or fill their cells. Among shapes, only a map of hexagons has both.
    pub fn has_choice_of_walls(&self) -> bool {
        match self.document.board().grid.shape() {
            Shape::Square => true,
            Shape::Hex => !self.document.version().is_maze(),
            _ => false,
        }
    }

    pub fn tool(&self) -> Tool {
        self.editor.tool(&self.editor_rules())
    }

    /// Where the cursor is, if it is on show. In a game the keys move the player instead.
    pub fn cursor(&self) -> Option<Point> {
        self.editor.cursor(&self.document).filter(|_| !self.rules().is_walked())
    }

    pub fn status(&self) -> Status {
        let timeline = &self.timeline;
        if self.is_loading()
            || self.is_making()
            || self.is_checking()
            || timeline.is_seeking()
            || timeline.motion() != Motion::Paused
        {
            Status::Running
        } else if timeline.is_partly_shown() {
            Status::Paused
        } else {
            let finished = timeline.runs().iter().find_map(Run::finished);
            finished.map_or(Status::Idle, |solved| Status::Ended(solved.report.outcome))
        }
    }

    /// The milliseconds until the next [`Tick`](super::Action::Tick) is wanted, if one is.
    pub fn next_tick(&self) -> Option<u32> {
        // The timeline cannot move until its runs are worked out, which may wait for the browser.
        if self.timeline.runs().iter().any(Run::is_pending) {
            return self.jobs.has_work().then_some(0);
        }
        if self.jobs.has_work() || self.timeline.is_busy() || self.quiz.must_skip(&self.timeline) {
            return Some(0);
        }
        let playback = (self.timeline.motion() != Motion::Paused).then_some(8);
        let game = self.play.current().and_then(ActiveGame::next_tick);
        playback.into_iter().chain(game).min()
    }

    /// What the workers should make.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        self.jobs.orders()
    }

    /// Whether a lane's worker is still of use, given the order that it is busy with, if any.
    pub fn wants_worker(&self, lane: Lane, busy_with: Option<&Order>) -> bool {
        match (lane, busy_with) {
            // Judging is quick and follows every edit, so a restart would take longer than the wait.
            (Lane::Checks, _) if self.shows_user_search() => true,
            (_, Some(order)) => self.orders().any(|wanted| wanted == *order),
            _ if self.orders().any(|order| order.lane == lane) => true,
            (Lane::Pages, None) => self.make.is_open(),
            (Lane::Checks, None) => false,
            // Between two orders, the worker holds the GIF or the PDF so far.
            (Lane::Files | Lane::Gif, None) => self.jobs.has(JobKind::Export),
        }
    }

    /// Whether the first board is on show, and nothing moves or is being worked out.
    pub fn is_idle(&self) -> bool {
        self.intro != Intro::Awaited && self.jobs.is_empty() && self.next_tick().is_none()
    }

    pub fn progress(&self) -> Option<Progress> {
        if let Some((_, progress)) = self.jobs.awaited() {
            return Some(progress);
        }
        let timeline = &self.timeline;
        let (step, length) = timeline
            .span()
            .filter(|_| timeline.is_seeking() && timeline.motion() == Motion::Paused)?;
        let left = step.abs_diff(timeline.wanted_step()) as f64 / length as f64;
        Some(Progress::new("Winding to the step", Some(1.0 - left)))
    }

    /// The settings that are searched with: one, or one for each pane of a comparison.
    pub fn pane_settings(&self) -> Vec<Settings> {
        searching::pane_settings(&self.document, self.mode)
    }

    pub fn lettered_settings(&self) -> Vec<differences::PaneSettings> {
        searching::lettered_settings(&self.document, self.mode)
    }

    /// The searches that can be copied as a program, each with its name. For the user's own, that is
    /// Mazelab's search of the same kind.
    pub fn copyable_searches(&self) -> Vec<(String, Settings)> {
        if self.mode() == Mode::Check {
            let ours = self.check.our_counterpart(&self.document);
            return vec![(format!("Mazelab's own {}", ours.title()), ours)];
        }
        let name = |letter, settings: &Settings| match self.mode() {
            Mode::Compare => format!("{} in pane {letter}", settings.title()),
            _ => settings.title(),
        };
        let panes =
            self.lettered_settings().into_iter().filter(|(_, settings)| settings.solver != &YOURS);
        panes.map(|(letter, settings)| (name(letter, &settings), settings)).collect()
    }

    pub fn can_solve(&self) -> bool {
        let can_run = |settings: &Settings| settings.check(self.document.board()).is_ok();
        self.pane_settings().iter().any(can_run)
            && !self.is_loading()
            && !self.play.has_arrived()
            && !self.lacks_user_answer()
    }

    /// Whether the timeline has anything further to show, or has yet to begin.
    pub fn can_go_on(&self) -> bool {
        self.timeline.runs().is_empty() && self.can_solve() || self.timeline.is_partly_shown()
    }

    /// Whether changes solve again at once, as they do after a finished search and in any comparison.
    pub(super) fn solves_on_change(&self) -> bool {
        !self.timeline.runs().is_empty()
            && (!self.timeline.is_midway() || self.mode() == Mode::Compare)
    }

    /// Whether a changed board is searched unasked: changes solve again at once, or a search is due
    /// after the carving on show.
    pub(super) fn stays_solved(&self) -> bool {
        self.solves_on_change() || self.timeline.is_search_next()
    }

    /// The path on screen.
    pub fn route(&self) -> Option<&Route> {
        self.timeline.runs().first()?.finished()?.report.route.as_ref()
    }
}
