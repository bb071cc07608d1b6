//! Putting searches on the timeline, moving along them, and taking them away.

use super::check::CheckState;
use super::document::Document;
use super::jobs::{Job, JobKind, JobResult, Jobs, Scope};
use super::outbox::Outbox;
use super::timeline::{Playhead, Run, Timeline, TimelineAction};
use crate::replay::{ComputedRun, JOURNAL_BUDGET};
use crate::scene::{Mode, Moment, PANES, Step};
use crate::search::{Settings, YOURS};
use crate::study::differences::PaneSettings;

/// The settings that are searched with: one, or one for each pane of a comparison.
pub fn pane_settings(document: &Document, mode: Mode) -> Vec<Settings> {
    let chosen = document.settings();
    let first = match mode {
        Mode::Play => chosen.for_rival(),
        _ if mode.shows_user_search(document.view()) => {
            Settings::new(&YOURS).with_diagonal(chosen.options.diagonal)
        }
        _ => chosen,
    };
    let others = document.other_panes().filter(|_| mode == Mode::Compare);
    std::iter::once(first).chain(others).collect()
}

/// The settings of each pane, with its letter.
pub fn lettered_settings(document: &Document, mode: Mode) -> Vec<PaneSettings> {
    PANES.into_iter().zip(pane_settings(document, mode)).collect()
}

pub struct SearchContext<'a> {
    pub timeline: &'a mut Timeline,
    pub document: &'a Document,
    pub mode: Mode,
    /// Supplies the run of a pane that shows the user's own search.
    pub check: &'a CheckState,
    pub jobs: &'a mut Jobs,
    pub out: &'a mut Outbox,
}

impl SearchContext<'_> {
    pub fn clear(&mut self) {
        self.jobs.cancel_scope(Scope::Search);
        if self.timeline.clear() {
            self.out.refresh_all();
        }
    }

    /// Searches the board with the settings of each pane, and opens the timeline at `playhead`.
    pub fn solve(&mut self, playhead: Playhead, moment: &Moment) {
        if self.check.lacks_answer(self.document, self.mode) {
            return self.clear();
        }
        let run = |settings| Run::new(self.document.board(), settings);
        let runs = pane_settings(self.document, self.mode).into_iter().map(run).collect();
        self.start_runs(runs, playhead, moment);
    }

    /// Searches, and plays the search from its first step.
    pub fn solve_from_start(&mut self) {
        self.solve(self.timeline.initial_playhead(self.document.view().speed), &Moment::default());
    }

    /// Searches, and shows only the result.
    pub fn solve_without_animation(&mut self) {
        self.solve(Playhead::at(Step::End), &Moment::default());
    }

    /// Shows the last answer of the user's own search, if that is for this board, at its first wrong
    /// step or else at its end.
    pub fn show_answer(&mut self) {
        if self.check.attempt(self.document).is_some() {
            self.solve_without_animation();
            self.timeline.open_on_fault();
        }
    }

    pub fn start_runs(&mut self, runs: Vec<Run>, playhead: Playhead, moment: &Moment) {
        self.jobs.cancel_scope(Scope::Search);
        self.out.redraw();
        let recursion = self.mode.draws_recursion(self.document.view());
        let budget = JOURNAL_BUDGET / runs.len();
        for (pane, run) in runs.iter().enumerate().filter(|(_, run)| run.is_pending()) {
            if run.settings.solver == &YOURS {
                self.jobs.start(self.check.run_job(self.document, budget));
                continue;
            }
            let board = run.board.clone();
            let settings = run.settings;
            let limit = moment.limit(pane);
            self.jobs.start(Job::new(JobKind::Search, async move |job| {
                let solved =
                    ComputedRun::search(&board, &settings, limit, recursion, budget, &job.pacer);
                Ok(JobResult::Searched(pane, solved.await?))
            }));
        }
        self.timeline.show_runs(runs, playhead, moment.part);
    }

    /// Moves along the timeline, and searches first if there is nothing on it yet. The runs beside a
    /// finished game, which `is_review`, are replayed rather than searched again.
    pub fn steer(&mut self, action: TimelineAction, is_review: bool) {
        let view = self.document.view();
        let is_recursive = |settings: &Settings| settings.solver.revisits_cells;
        let has_no_steps_to_show = !self.mode.draws_recursion(view)
            && pane_settings(self.document, self.mode).iter().all(is_recursive);
        let initial_playhead = if has_no_steps_to_show {
            Playhead::at(Step::End)
        } else {
            self.timeline.initial_playhead(view.speed)
        };
        let is_scrubbing = self.timeline.is_midway() && matches!(action, TimelineAction::Seek(_));
        match self.timeline.handle(action, initial_playhead) {
            Some(_) if is_review => self.timeline.rewind(Playhead::playing()),
            Some((playhead, part)) if !self.jobs.has(JobKind::Load) => {
                self.solve(playhead, &Moment { part, ..Moment::default() });
            }
            _ => {}
        }
        self.out.update.is_link_stale = true;
        if !is_scrubbing {
            self.out.refresh_all();
        }
    }
}
