//! The view model: what the components show, read from the app's parts. Nothing here changes them.

mod announcements;
mod legend;
mod links;
mod picture;
mod publication;
mod yours;

use std::rc::Rc;

use super::activity::ScenarioResults;
use super::editor::{EditorOffer, Usage};
use super::jobs::JobKind;
use super::{Activity, App, Dialog, Import, Intro, Motion, Play, Request, Run, Tool};
use crate::app::document::Series;
use crate::board::{Point, Shape};
use crate::generate::Recipe;
use crate::options::Choice;
use crate::quiz::Quiz;
use crate::render::{Camera, Viewport};
use crate::scene::{Mode, PANES, Scene, Speed};
use crate::search::{Outcome, Route, Settings, YOURS};
use crate::study::{Inspector, differences};
use crate::work::Progress;
use crate::worker::order::Order;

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
        self.activity.mode()
    }

    pub fn scene(&self) -> Scene {
        let booklet = (self.mode() == Mode::Make).then(|| self.booklet.clone());
        self.document.scene(self.mode(), booklet.unwrap_or_default())
    }

    pub fn viewport(&self) -> Viewport {
        // A stroke must not shift the cells under the pointer.
        let version = self.document.before(Series::Stroke);
        let view = self.document.view();
        let play = self
            .activity
            .play()
            .filter(|play| !play.game.has_arrived() && self.timeline.generation_tape().is_none());
        // Make has no canvas, but its board can still be exported.
        let camera = if self.mode() == Mode::Make {
            Camera::new(1000, 750, 1.0)
        } else {
            self.editor.camera()
        };
        let thin = view.thin_walls && !self.wants_inspector();
        let plain = Viewport::of(camera, &version.board, (&version.source, &version.recipe), thin);
        let wants_labels = view.labels && self.mode() != Mode::Play || self.wants_inspector();
        Viewport {
            has_labels: wants_labels && plain.tiling.is_none(),
            player: play.map(|play| play.shown(!self.timeline.reduces_motion()).0),
            ..plain
        }
    }

    pub fn is_embedded(&self) -> bool {
        self.document.view().embed
    }

    /// Whether the first maze is playing by itself.
    pub fn is_opening(&self) -> bool {
        self.intro == Intro::Showing
    }

    /// Whether the hint that invites a first drag is on show.
    pub fn is_inviting(&self) -> bool {
        self.intro != Intro::Over && self.route().is_some() && self.dialog.is_none()
    }

    pub fn speed(&self) -> Speed {
        self.timeline.speed(self.document.view().speed)
    }

    /// Whether the board is about to be replaced.
    pub fn is_loading(&self) -> bool {
        self.jobs.has(|kind| kind == JobKind::Load)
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
        self.next_recipe
            .as_ref()
            .filter(|_| self.is_loading())
            .unwrap_or(&self.document.version().recipe)
    }

    pub fn offer(&self) -> EditorOffer {
        let tools = match self.mode() {
            _ if self.is_embedded() => &[],
            Mode::Play | Mode::Quiz | Mode::Make => &[],
            Mode::Solve if self.document.view().inspect => Tool::ALL,
            Mode::Solve | Mode::Compare | Mode::Check => &Tool::ALL[..Tool::ALL.len() - 1],
        };
        let usage = match self.mode() {
            Mode::Quiz => Usage::Choose,
            _ if self.is_reviewing() || self.is_loading() => Usage::View,
            Mode::Play => Usage::Steer,
            Mode::Make => Usage::View,
            _ if self.is_embedded() => Usage::View,
            Mode::Solve | Mode::Compare | Mode::Check => Usage::UseTool,
        };
        let is_shaped = self.document.board().grid.lattice().is_some();
        let draws_sides =
            is_shaped && (self.document.view().thin_walls || !self.has_choice_of_walls());
        EditorOffer { tools, usage, draws_sides, viewport: self.viewport() }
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
        self.editor.tool(&self.offer())
    }

    /// Where the cursor is, if it is on show. In a game the keys move the player instead.
    pub fn cursor(&self) -> Option<Point> {
        self.editor.cursor(&self.document).filter(|_| self.mode() != Mode::Play)
    }

    pub fn status(&self) -> Status {
        let timeline = &self.timeline;
        if self.is_loading()
            || self.is_making()
            || self.is_checking()
            || timeline.is_winding()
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
        // The timeline cannot move until the user's code has answered.
        if self.question().is_some() {
            return self.jobs.has_work().then_some(0);
        }
        let busy =
            (self.jobs.has_work() || self.timeline.is_busy() || self.quiz_must_skip()).then_some(0);
        let moving = (self.timeline.motion() != Motion::Paused).then_some(8);
        [busy, moving, self.activity.play().and_then(Play::next_tick)].into_iter().flatten().min()
    }

    /// The reading that the browser should see to, if any.
    pub fn request(&self) -> Option<&Request> {
        match (&self.awaited, &self.dialog) {
            (Some(awaited), _) if self.jobs.is_reading() => Some(&awaited.request),
            (_, Some(Dialog::Legend(legend))) => Some(&legend.request),
            _ => None,
        }
    }

    /// What the worker should make, if anything.
    pub fn order(&self) -> Option<&Order> {
        self.jobs.order()
    }

    /// Whether the mazes on show in Make are about to be replaced.
    pub fn is_making(&self) -> bool {
        self.activity.make().is_some_and(|make| !make.is_ordered)
            || self.jobs.has(|kind| kind == JobKind::Booklet)
    }

    /// How the board came from its file, until the user puts that away.
    pub fn import_on_show(&self) -> Option<&Import> {
        let version = self.document.version();
        version.import.as_deref().filter(|_| self.hushed != Some(version.id))
    }

    pub fn progress(&self) -> Option<Progress> {
        if let Some((_, progress)) = self.jobs.awaited() {
            return Some(progress.clone());
        }
        let timeline = &self.timeline;
        let (step, length) = timeline
            .span()
            .filter(|_| timeline.is_winding() && timeline.motion() == Motion::Paused)?;
        let left = step.abs_diff(timeline.wanted_step()) as f64 / length as f64;
        Some(Progress::new("Winding to the step", Some(1.0 - left)))
    }

    /// The settings that are searched with: one, or one for each pane of a comparison.
    pub fn contenders(&self) -> Vec<Settings> {
        let others = self.document.others().filter(|_| self.mode() == Mode::Compare);
        let own = self.document.settings();
        let own = match self.mode() {
            Mode::Play => own.for_rival(),
            _ if self.shows_yours() => Settings::new(&YOURS).with_diagonal(own.options.diagonal),
            _ => own,
        };
        std::iter::once(own).chain(others).collect()
    }

    pub fn lettered(&self) -> Vec<differences::PaneSettings> {
        PANES.into_iter().zip(self.contenders()).collect()
    }

    /// The searches that can be copied as a program, each with its name. For the user's own, that is
    /// Mazelab's search of the same kind.
    pub fn copyable_searches(&self) -> Vec<(String, Settings)> {
        if self.mode() == Mode::Check {
            let ours = self.our_counterpart();
            return vec![(format!("Mazelab's own {}", ours.title()), ours)];
        }
        let name = |letter, settings: &Settings| match self.mode() {
            Mode::Compare => format!("{} in pane {letter}", settings.title()),
            _ => settings.title(),
        };
        let panes = self.lettered().into_iter().filter(|(_, settings)| settings.solver != &YOURS);
        panes.map(|(letter, settings)| (name(letter, &settings), settings)).collect()
    }

    pub fn can_solve(&self) -> bool {
        let can_run = |settings: &Settings| settings.check(self.document.board()).is_ok();
        self.contenders().iter().any(can_run)
            && !self.is_loading()
            && !self.has_arrived()
            && !self.lacks_yours()
    }

    /// Whether the timeline has anything further to show, or has yet to begin.
    pub fn can_go_on(&self) -> bool {
        self.timeline.runs().is_empty() && self.can_solve() || self.timeline.is_partly_shown()
    }

    /// Whether changes solve again at once, as they do after a finished search and in any comparison.
    pub(super) fn is_live(&self) -> bool {
        !self.timeline.runs().is_empty()
            && (!self.timeline.is_midway() || self.mode() == Mode::Compare)
    }

    /// That, or a search is due after the carving on show.
    pub(super) fn stays_solved(&self) -> bool {
        self.is_live() || self.timeline.has_sequel()
    }

    /// The path on screen.
    pub fn route(&self) -> Option<&Route> {
        self.timeline.runs().first()?.finished()?.report.route.as_ref()
    }

    /// Whether a game is on, and its player is at the goal.
    pub fn has_arrived(&self) -> bool {
        self.activity.play().is_some_and(|play| play.game.has_arrived())
    }

    /// Whether the game is won, and on show beside the solvers.
    pub fn is_reviewing(&self) -> bool {
        self.has_arrived() && self.timeline.runs().len() > 1
    }

    /// An inspected search is shown cell by cell, with labels and without thin walls.
    pub fn wants_inspector(&self) -> bool {
        match self.mode() {
            Mode::Solve => self.document.view().inspect,
            Mode::Quiz => Quiz::suits(&self.document.settings()),
            Mode::Compare | Mode::Play | Mode::Make | Mode::Check => false,
        }
    }

    /// The quiz and its search, once the step that it wants is on screen.
    pub(super) fn quiz_on_show(&self) -> Option<(&Quiz, &Inspector)> {
        let Activity::Quiz(quiz) = &self.activity else { return None };
        Some((quiz, self.timeline.inspector().filter(|_| !self.timeline.is_winding())?))
    }

    /// Whether the quiz must move on to a step worth asking about.
    pub(super) fn quiz_must_skip(&self) -> bool {
        self.quiz_on_show().is_some_and(|(quiz, inspector)| {
            !quiz.is_over(inspector) && !Quiz::has_question(inspector)
        })
    }

    /// The cell being asked about: under the pointer, or else picked, or else last worked on.
    pub fn inspected_cell(&self) -> Option<Point> {
        let board = self.document.board();
        let subject = || Some(board.layout().point(self.timeline.inspector()?.subject()?));
        self.hovered_cell().or(self.cursor()).or(self.picked_cell()).or_else(subject)
    }

    fn hovered_cell(&self) -> Option<Point> {
        self.editor.hover().and_then(|at| self.viewport().point_at(at))
    }

    fn picked_cell(&self) -> Option<Point> {
        let view = self.document.view();
        let grid = &self.document.board().grid;
        view.cell.filter(|&point| view.inspect && self.mode() == Mode::Solve && grid.has(point))
    }

    pub fn is_running_scenario(&self) -> bool {
        self.jobs.has(|kind| kind == JobKind::Scenario)
    }

    /// The answers to all the queries, if they hold for what is on screen.
    pub fn scenario_results(&self) -> Option<&ScenarioResults> {
        let Activity::Solve { results: Some(results), .. } = &self.activity else { return None };
        let version = self.document.version();
        let is_current = Rc::ptr_eq(&results.queries, &version.scenario.as_ref()?.queries)
            && results.grid == version.board.grid
            && results.settings == self.document.settings();
        is_current.then_some(results)
    }
}
