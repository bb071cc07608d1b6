//! How the user's own search stands, and what it adds to the picture.

use super::workbench::Attempt;
use super::{CheckReport, Highlight, ensure_checkable};
use crate::app::App;
use crate::app::jobs::{JobKind, SandboxCall};
use crate::board::Point;
use crate::check::{Judgement, Task};
use crate::error::Result;
use crate::render::{CellState, Overlay, Picture, RouteStyle};

impl App {
    /// Whether the first pane is that of the user's own search.
    pub fn shows_user_search(&self) -> bool {
        self.mode.shows_user_search(self.document.view())
    }

    pub fn shows_code(&self) -> bool {
        self.check.shows_code(&self.document)
    }

    pub fn task(&self) -> Task {
        self.check.task(&self.document)
    }

    /// Whether the answer on show is only what a link says.
    pub fn shows_answer_from_link(&self) -> bool {
        self.judgement_in(0).is_some() && self.attempt().is_some_and(|attempt| attempt.is_from_link)
    }

    /// The last answer, if it is for the board on screen.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.check.attempt(&self.document)
    }

    /// The last check, until the code or the task changes.
    pub fn check_report(&self) -> Option<&CheckReport> {
        self.check.report(&self.document).filter(|_| !self.is_checking())
    }

    /// Refuses a board that a program cannot be asked about.
    pub fn ensure_checkable(&self) -> Result<()> {
        ensure_checkable(self.document.board())
    }

    /// Whether the user's search is to be shown, but has no answer for this board.
    pub fn lacks_user_answer(&self) -> bool {
        self.check.lacks_answer(&self.document, self.mode)
    }

    /// Whether the transport's main button runs the code, rather than replay its answer.
    pub fn should_offer_run(&self) -> bool {
        let has_answer = self
            .attempt()
            .is_some_and(|attempt| attempt.reply.output().is_some() && !attempt.is_from_link);
        self.shows_code() && (!has_answer || self.check.workbench.is_stale)
    }

    /// What the browser should run the code on, if anything.
    pub fn sandbox_call(&self) -> Option<SandboxCall> {
        self.jobs.request(|job| &job.sandbox)
    }

    pub fn is_checking(&self) -> bool {
        self.jobs.has(JobKind::Check)
    }

    /// Whether an answer is known, and waits to be judged.
    pub fn is_judging(&self) -> bool {
        self.shows_user_search() && self.jobs.has(JobKind::Search) && self.sandbox_call().is_none()
    }

    pub fn judgement_in(&self, pane: usize) -> Option<&Judgement> {
        self.run_in(pane)?.solved()?.judgement.as_ref()
    }

    /// A pane's judgement, once the run's end or its first wrong step is on screen.
    fn judgement_on_show(&self, pane: usize) -> Option<&Judgement> {
        let solved = self.run_in(pane)?.solved()?;
        let judgement = solved.judgement.as_ref()?;
        let is_wrong_step_shown =
            judgement.wrong_step().is_some_and(|step| solved.replay.journal().step() >= step);
        (is_wrong_step_shown || solved.replay.is_at_end()).then_some(judgement)
    }

    pub(in crate::app) fn fault_in(&self, pane: usize) -> Option<Point> {
        self.judgement_on_show(pane)?.fault.as_ref()?.focus
    }

    /// Which of a heuristic's faults to colour: the kind that was asked for, or else the kind that
    /// it has.
    pub fn highlight(&self) -> Option<Highlight> {
        let audit = self.judgement_in(0)?.audit.as_ref()?;
        let is_high = !audit.too_high.is_empty();
        let is_inconsistent = !audit.inconsistent.is_empty();
        if !self.check.is_open || !(is_high || is_inconsistent) {
            return None;
        }
        match self.check.highlight {
            Highlight::TooHigh if !is_high => Some(Highlight::Inconsistent),
            asked => Some(asked),
        }
    }

    pub(in crate::app) fn add_judgement<'a>(&'a self, picture: &mut Picture<'a>, pane: usize) {
        let Some(Judgement { path, best_path, fault, audit, .. }) = self.judgement_on_show(pane)
        else {
            return;
        };
        let best = Some(best_path).filter(|&best| fault.is_some() && best != path);
        for (cells, style) in [(Some(path), RouteStyle::Path), (best, RouteStyle::Cheapest)] {
            let mut cells = cells.cloned().unwrap_or_default();
            // A wrong path may stay on a cell.
            cells.dedup();
            if !cells.is_empty() {
                picture.routes.push((cells.into(), style));
            }
        }
        let cells = audit.as_ref().and_then(|audit| match self.highlight()? {
            Highlight::TooHigh => Some(&audit.too_high),
            Highlight::Inconsistent => Some(&audit.inconsistent),
            Highlight::Nothing => None,
        });
        picture.overlay = cells.map(|cells| Overlay::Inside(cells, CellState::Noted));
    }
}
