//! Where the modes are told of what concerns them: being entered and left, a change of the board or
//! the settings, and the passing of time. A new mode adds its lines here.

use super::Dispatcher;
use crate::app::jobs::Scope;
use crate::app::mode_rules::ModeRules;
use crate::app::play::PlayState;
use crate::app::timeline::{Playhead, Run};
use crate::app::{App, Dialog, check, make, play, quiz, study};
use crate::render::Damage;
use crate::scene::{Mode, Moment};
use crate::work::Slice;

impl App {
    pub fn rules(&self) -> &'static ModeRules {
        match self.mode {
            Mode::Solve => &study::SOLVE_RULES,
            Mode::Compare => &study::COMPARE_RULES,
            Mode::Quiz => &quiz::RULES,
            Mode::Play => &play::RULES,
            Mode::Make => &make::RULES,
            Mode::Check => &check::RULES,
        }
    }
}

impl Dispatcher<'_> {
    /// Goes to the mode that the user has picked.
    pub(super) fn set_mode(&mut self, mode: Mode) {
        if mode == self.app.mode {
            return;
        }
        let was_solved = self.app.mode == Mode::Solve && self.app.solves_on_change();
        if mode == Mode::Make {
            self.leave_history_entry();
        }
        self.app.play.note_maze_shown(self.app.document.board());
        self.app.document.touch();
        self.resume(mode);
        match mode {
            Mode::Check => self.searches().show_answer(),
            Mode::Compare if was_solved => self.searches().solve_from_start(),
            _ => {}
        }
    }

    /// Sets a game or a quiz aside, unless it is a game that is over.
    pub(super) fn pause_activity(&mut self) {
        if let Some(activity) = self.app.activity_so_far().filter(|_| !self.app.play.has_arrived())
        {
            self.app.paused.keep(activity);
        }
    }

    /// Where a mode was last left on this board, if that was midway.
    pub(super) fn take_paused(&mut self, mode: Mode) -> Option<Moment> {
        let document = &self.app.document;
        self.app.paused.take(mode, document.board(), &document.settings())
    }

    /// Enters a mode where it was last left on this board.
    pub(super) fn resume(&mut self, mode: Mode) {
        self.pause_activity();
        let moment = self.take_paused(mode).unwrap_or_default();
        self.enter(mode, &moment);
    }

    pub(super) fn enter(&mut self, mode: Mode, moment: &Moment) {
        self.document_changed();
        self.out.refresh_all();
        self.searches().clear();
        let app = &mut *self.app;
        app.jobs.cancel_scope(Scope::Mode);
        app.study.leave();
        app.play.leave();
        app.quiz.leave();
        app.make.leave();
        app.check.leave();
        app.mode = mode;
        // Only where the user steers the search does a link name its step.
        let mut step = moment.step.filter(|_| app.rules().is_for_editing());
        match mode {
            Mode::Solve => {}
            Mode::Compare => app.document.ensure_second_pane(),
            Mode::Quiz => step = app.quiz.enter(moment, &app.document.settings()),
            Mode::Play => {
                let left_a_game = app.paused.take_paused_game_notice();
                self.play(|play, context| play.enter(moment, left_a_game, context));
            }
            Mode::Make => app.make.enter(&app.document, self.host),
            Mode::Check => app.check.enter(),
        }
        if let Some(step) = step {
            self.searches().solve(Playhead::at(step), moment);
        }
    }

    pub(super) fn board_changed(&mut self, damage: Damage) {
        self.forget_metrics();
        self.out.update.damage.merge(damage);
        match self.app.mode {
            Mode::Play => self.resume(Mode::Play),
            _ => self.settings_changed(),
        }
    }

    /// A stale path is never shown: a finished search is made again, and any other is dropped.
    pub(super) fn settings_changed(&mut self) {
        self.document_changed();
        self.forget_findings();
        // A cell also decides whether a larger unit fits on the rows above it.
        if (0..self.app.panes()).any(|pane| self.app.unit_size_in(pane) > 1) {
            self.out.redraw();
        }
        match self.app.mode {
            Mode::Quiz => self.resume(Mode::Quiz),
            Mode::Play => self.play(PlayState::drop_rival),
            _ if self.app.stays_solved() => self.searches().solve_without_animation(),
            _ => self.searches().clear(),
        }
    }

    /// Drops what any mode has worked out from the board and the settings.
    pub(super) fn forget_findings(&mut self) {
        self.app.study.forget_findings(&mut self.app.jobs, &mut self.out);
        self.app.make.outdate_pages();
    }

    /// Takes the search away. A quiz keeps its search, and a finished game keeps the searches that it is
    /// compared with.
    pub(super) fn clear_path(&mut self) {
        let is_reviewed =
            self.app.is_reviewing() && !self.app.timeline.runs().iter().any(Run::is_pending);
        if !self.app.rules().drives_timeline && !is_reviewed {
            self.searches().clear();
        }
    }

    /// Starts whatever the screen asks for and does not have yet.
    pub(super) fn start_wanted_jobs(&mut self) {
        let is_gesturing = self.app.editor.is_gesturing();
        if !is_gesturing {
            self.storage().autosave();
        }
        self.app.play.start_wanted_jobs(&self.app.document, &mut self.app.jobs);
        if self.app.make.needs_pages() {
            let board_link = self.app.link();
            self.make(|make, context| make.order_pages(board_link, context));
        }
        if matches!(self.app.dialog, Some(Dialog::Export(_))) {
            self.app.make.prepare_export(self.host);
        }
        if let Some(job) = self.app.solution_job() {
            self.app.jobs.start(job);
        }
        self.study(|study, context| study.start_wanted_jobs(is_gesturing, context));
    }

    /// Moves on whatever moves with time: the game, the timeline and the quiz.
    pub(super) fn advance(&mut self, slice: Slice) {
        let result = self.play(|play, context| play.advance(slice, context));
        self.follow_up_and_report(result);
        self.advance_timeline(slice);
        self.search_after_carving();
        while self.app.quiz.skip_step(&mut self.app.timeline) {
            self.advance_timeline(slice);
            if slice.is_over() {
                break;
            }
        }
        self.app.quiz.restart_if_too_late(&self.app.timeline, &mut self.out);
        self.follow_up_and_report(Ok(()));
    }

    /// Tells Play if the route is now on show: on Make's pages, or at the end of a search. A search that
    /// a stroke redoes at every cell counts when the stroke ends.
    pub(super) fn note_shown_route(&mut self) {
        let app = &mut *self.app;
        let has_ended = app.timeline.runs().iter().any(|run| run.finished().is_some());
        let is_shown = app.make.shows_route_of_board() || has_ended && !app.editor.is_gesturing();
        // Noting it reads every cell, so that is done only after an action that changed something.
        if is_shown && self.out.update.is_link_stale {
            app.play.note_route_shown(app.document.board());
        }
    }
}
