//! What follows from each kind of change. A stale path is never shown: a finished search is made
//! again, and any other is dropped.

use super::{Done, Intro, Reducer};
use crate::app::activity::Pause;
use crate::app::jobs::{JobKind, Scope};
use crate::app::timeline::{Playhead, Run};
use crate::app::{Activity, App, Check, Make, Play, TimelineAction, Tool};
use crate::quiz::Quiz;
use crate::render::Damage;
use crate::replay::JOURNAL_BUDGET;
use crate::scene::{Mode, Moment, Step, ViewChange};
use crate::search::YOURS;

impl Reducer<'_> {
    pub(super) fn everything_changed(&mut self) {
        self.update.damage = Damage::All;
        self.update.controls = true;
        self.update.link = true;
    }

    /// The user has moved on from whatever was last said.
    fn document_changed(&mut self) {
        self.app.notice = None;
        self.app.remark = None;
        self.update.link = true;
        self.app.library.withdraw_offer();
        self.app.intro = Intro::Over;
    }

    pub(super) fn forget_metrics(&mut self) {
        self.app.jobs.cancel(|kind| kind.scope() == Scope::Board);
        self.forget_solutions();
        if self.app.metrics.take().is_some_and(|metrics| !metrics.distances.is_empty()) {
            self.redraw();
        }
    }

    pub(super) fn board_changed(&mut self, damage: Damage) {
        self.forget_metrics();
        self.update.damage.merge(damage);
        match self.app.mode() {
            Mode::Play => self.switch_to(Mode::Play),
            _ => self.settings_changed(),
        }
    }

    pub(super) fn settings_changed(&mut self) {
        self.document_changed();
        self.forget_findings();
        // A cell also decides whether a larger unit fits on the rows above it.
        if (0..self.app.panes()).any(|pane| self.app.unit_in(pane) > 1) {
            self.redraw();
        }
        match self.app.mode() {
            Mode::Quiz => self.switch_to(Mode::Quiz),
            Mode::Play => self.drop_rival(),
            _ if self.app.stays_solved() => self.solve_at_once(),
            _ => self.clear_timeline(),
        }
    }

    fn forget_findings(&mut self) {
        if self.app.activity.overestimates().is_some() {
            self.redraw();
        }
        self.app.activity.forget_findings();
        self.app.jobs.cancel(|kind| matches!(kind, JobKind::Ranking | JobKind::Overestimates));
    }

    pub(super) fn clear_timeline(&mut self) {
        self.app.jobs.cancel(|kind| kind.scope() == Scope::Search);
        if self.app.timeline.clear() {
            self.everything_changed();
        }
    }

    /// A quiz cannot do without its search, nor a game that is over without those beside it.
    pub(super) fn clear_path(&mut self) {
        let is_reviewed =
            self.app.is_reviewing() && !self.app.timeline.runs().iter().any(Run::is_pending);
        if self.app.mode() != Mode::Quiz && !is_reviewed {
            self.clear_timeline();
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if mode != self.app.mode() {
            let was_solved = self.app.mode() == Mode::Solve && self.app.is_live();
            if mode == Mode::Make {
                self.leave_entry();
            }
            self.note_shown_maze();
            self.app.document.touch();
            self.switch_to(mode);
            if mode == Mode::Check {
                self.show_answer();
            } else if mode == Mode::Compare && was_solved {
                self.solve_from_start();
            }
        }
    }

    /// Sets a game or a quiz aside, unless it is a game that is over.
    pub(super) fn pause(&mut self) {
        if let Some(pause) = Pause::of(&self.app.activity, &self.app.timeline)
            && !self.app.has_arrived()
        {
            self.app.pauses.keep(pause);
        }
    }

    /// Enters a mode where it was last left on this board.
    pub(super) fn switch_to(&mut self, mode: Mode) {
        self.pause();
        let App { pauses, document, .. } = &mut *self.app;
        let moment = pauses.take(mode, document.board(), &document.settings());
        self.enter(mode, &moment.unwrap_or_default());
    }

    pub(super) fn enter(&mut self, mode: Mode, moment: &Moment) {
        self.document_changed();
        self.everything_changed();
        self.clear_timeline();
        self.app.jobs.cancel(|kind| kind.scope() == Scope::Activity || kind == JobKind::Scenario);
        if mode == Mode::Make {
            self.suit_booklet();
        }
        let document = &mut self.app.document;
        if mode == Mode::Compare && document.pane(1).is_none() {
            document.add_pane();
        }
        self.app.activity = match mode {
            Mode::Solve => Activity::default(),
            Mode::Compare => Activity::Compare { ranking: None },
            Mode::Make => Activity::Make(Make::default()),
            Mode::Check => Activity::Check(Check::default()),
            Mode::Quiz => Activity::Quiz(Quiz::resumed(moment)),
            Mode::Play => {
                let revealed = &self.app.revealed;
                let play =
                    Play::new(document.board(), document.view(), moment, revealed, self.world);
                Activity::Play(play.into())
            }
        };
        if mode == Mode::Play && self.app.pauses.should_tell_of_game() {
            self.app.remark = Some(
                "Your last game waits on its own board, though its time is no longer kept. Undo, in Solve, leads back there.".into(),
            );
        }
        let step = match mode {
            Mode::Play | Mode::Make => None,
            Mode::Quiz => self.app.wants_inspector().then(|| moment.step.unwrap_or(Step::At(1))),
            Mode::Solve | Mode::Compare | Mode::Check => moment.step,
        };
        if let Some(step) = step {
            self.solve(Playhead::at(step), moment);
        }
    }

    pub(super) fn set_view(&mut self, change: &ViewChange) {
        self.app.document.set_view(change.clone());
        self.app.notice = None;
        self.app.intro = Intro::Over;
        self.everything_changed();
        match *change {
            ViewChange::Speed(_) => self.app.timeline.note_picked_speed(),
            ViewChange::Recursion(_) | ViewChange::Yours(_) => {
                self.app.document.touch();
                self.settings_changed();
            }
            ViewChange::Inspect(is_on) => {
                self.app.editor.pick(if is_on { Tool::Inspect } else { Tool::Wall });
                self.app.timeline.show_whole_step();
                self.forget_findings();
            }
            ViewChange::Overestimates(_) | ViewChange::Rank(_) => self.forget_findings(),
            ViewChange::Heat(_) => {
                // A search would cover the heat map.
                self.clear_path();
                self.forget_metrics();
            }
            ViewChange::Fog(true) => self.note_shown_maze(),
            ViewChange::Fog(false) => self.lift_fog(),
            ViewChange::Race(_) => self.drop_rival(),
            ViewChange::Example(_)
            | ViewChange::ThinWalls(_)
            | ViewChange::ExpansionOrder(_)
            | ViewChange::Labels(_)
            | ViewChange::Embed(_)
            | ViewChange::Run(_)
            | ViewChange::Cell(_) => {}
        }
    }

    pub(super) fn steer_timeline(&mut self, action: TimelineAction) {
        // In a quiz only answers may move it, and a game has no search until it is over.
        if matches!(self.app.mode(), Mode::Quiz | Mode::Play | Mode::Make)
            && !self.app.is_reviewing()
        {
            return;
        }
        let view = self.app.document.view();
        let is_reviewing = self.app.is_reviewing();
        let is_unseen =
            !view.recursion && self.app.contenders().iter().all(|pane| pane.solver.is_recursive);
        let opening =
            if is_unseen { Playhead::at(Step::End) } else { self.app.timeline.opening(view.speed) };
        let was_midway = self.app.timeline.is_midway();
        match self.app.timeline.handle(action, opening) {
            Some(_) if is_reviewing => self.app.timeline.rewind(Playhead::playing()),
            Some((playhead, part)) if !self.app.is_loading() => {
                self.solve(playhead, &Moment { part, ..Moment::default() });
            }
            _ => {}
        }
        self.app.remark = None;
        self.update.link = true;
        if !(was_midway && matches!(action, TimelineAction::Seek(_))) {
            self.everything_changed();
        }
    }

    /// Searches the board with the settings of each pane.
    pub(super) fn solve(&mut self, playhead: Playhead, moment: &Moment) {
        if self.app.lacks_yours() {
            return self.clear_timeline();
        }
        let board = self.app.document.board();
        let runs = self.app.contenders().into_iter().map(|settings| Run::new(board, settings));
        self.start_runs(runs.collect(), playhead, moment);
    }

    /// The same, played from its first step.
    pub(super) fn solve_from_start(&mut self) {
        self.solve(self.app.timeline.opening(self.app.document.view().speed), &Moment::default());
    }

    /// The same, with the result on show rather than the search.
    pub(super) fn solve_at_once(&mut self) {
        self.solve(Playhead::at(Step::End), &Moment::default());
    }

    pub(super) fn start_runs(&mut self, runs: Vec<Run>, playhead: Playhead, moment: &Moment) {
        self.app.jobs.cancel(|kind| kind.scope() == Scope::Search);
        self.redraw();
        let recursion = self.app.document.view().recursion;
        let budget = JOURNAL_BUDGET / runs.len();
        for (pane, run) in runs.iter().enumerate().filter(|(_, run)| run.is_pending()) {
            if run.settings.solver == &YOURS {
                self.start_yours(budget);
                continue;
            }
            let mut work = run.job(moment.limit(pane), recursion, budget);
            self.app.jobs.start(JobKind::Search, move |slice| {
                work(slice).map(|solved| Done::Solved(pane, solved))
            });
        }
        self.app.timeline.show_runs(runs, playhead, moment.part);
    }
}
