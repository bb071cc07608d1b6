//! How the user's own search stands, and what it adds to the picture.

use crate::app::jobs::JobKind;
use crate::app::workbench::{Attempt, Question};
use crate::app::{App, Highlight};
use crate::board::Point;
use crate::check::{Judgement, Task};
use crate::error::{Result, error};
use crate::options::Choice;
use crate::render::{CellState, Overlay, Pen, Picture};
use crate::scene::Mode;
use crate::search::{ASTAR, Heuristic, Settings};

const MOST_CELLS: usize = 512 * 512;

impl App {
    /// Whether the first pane is that of the user's own search.
    pub fn shows_yours(&self) -> bool {
        self.mode().shows_yours(self.document.view())
    }

    /// Whether the code is in sight, as it must be to be run for the first time.
    pub fn shows_code(&self) -> bool {
        self.mode() == Mode::Check && !self.is_embedded() && !self.workbench.is_outside()
    }

    pub fn task(&self) -> Task {
        Task::of(self.workbench.submission(), self.document.diagonal())
    }

    /// Mazelab's own search of the kind that the user's is meant to be.
    pub fn our_counterpart(&self) -> Settings {
        let task = self.task();
        Settings::new(Choice::find(task.intent.id()).unwrap_or(&ASTAR))
            .with_diagonal(task.diagonal)
            .with_heuristic(task.heuristic.unwrap_or(Heuristic::Auto))
    }

    /// Whether the answer on show is only what a link says.
    pub fn shows_answer_from_link(&self) -> bool {
        self.judgement_in(0).is_some() && self.attempt().is_some_and(|it| it.is_from_link)
    }

    /// The last answer, if it is for the board on screen.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.workbench.attempt_on(self.document.board(), self.document.diagonal())
    }

    /// Refuses a board that a program cannot be asked about.
    pub fn check_board(&self) -> Result<()> {
        let board = self.document.board();
        let wanted = if board.grid.lattice().is_some() {
            "a board of squares"
        } else if board.goals().len() > 1 {
            "a board with one goal"
        } else if board.size().area() > MOST_CELLS {
            "a board of at most 262,144 cells (512 × 512)"
        } else {
            return Ok(());
        };
        Err(error!("Your search needs {wanted}"))
    }

    /// Whether it is to be shown, but has no answer for this board and may not be asked for one.
    pub fn lacks_yours(&self) -> bool {
        self.shows_yours()
            && (self.check_board().is_err() || self.attempt().is_none() && !self.workbench.may_run)
    }

    /// Whether the transport's main button runs the code, rather than replay its answer.
    pub fn offers_run(&self) -> bool {
        let has_answer =
            self.attempt().is_some_and(|it| it.reply.output().is_some() && !it.is_from_link);
        self.shows_code() && (!has_answer || self.workbench.is_stale)
    }

    /// What the browser should run the code on, if anything.
    pub fn question(&self) -> Option<Question> {
        self.jobs.question()
    }

    pub fn is_checking(&self) -> bool {
        self.jobs.has(|kind| kind == JobKind::Check)
    }

    /// Whether the code is being run or checked.
    pub fn is_asking(&self) -> bool {
        self.is_checking() || self.shows_yours() && self.jobs.has(|kind| kind == JobKind::Search)
    }

    pub fn judgement_in(&self, pane: usize) -> Option<&Judgement> {
        self.run_in(pane)?.solved()?.judgement.as_ref()
    }

    /// The same, once its end or its first wrong step is on screen.
    fn judgement_on_show(&self, pane: usize) -> Option<&Judgement> {
        let solved = self.run_in(pane)?.solved()?;
        let judgement = solved.judgement.as_ref()?;
        let is_there =
            judgement.wrong_step().is_some_and(|step| solved.replay.tape().step() >= step);
        (is_there || solved.replay.is_at_end()).then_some(judgement)
    }

    pub(super) fn fault_in(&self, pane: usize) -> Option<Point> {
        self.judgement_on_show(pane)?.fault.as_ref()?.focus
    }

    /// The cells of a heuristic to colour: those that were asked for, or else the kind that it has.
    pub fn highlight(&self) -> Option<Highlight> {
        let audit = self.judgement_in(0)?.audit.as_ref()?;
        let is_high = !audit.too_high.is_empty();
        let is_inconsistent = !audit.inconsistent.is_empty();
        match self.activity.check()?.highlight {
            _ if !is_high && !is_inconsistent => None,
            Highlight::TooHigh if !is_high => Some(Highlight::Inconsistent),
            asked => Some(asked),
        }
    }

    pub(super) fn add_judgement<'a>(&'a self, picture: &mut Picture<'a>, pane: usize) {
        let Some(Judgement { path, best, fault, audit, .. }) = self.judgement_on_show(pane) else {
            return;
        };
        let best = Some(best).filter(|&best| fault.is_some() && best != path);
        for (cells, pen) in [(Some(path), Pen::Path), (best, Pen::Cheapest)] {
            let mut cells = cells.cloned().unwrap_or_default();
            // A wrong path may stay on a cell.
            cells.dedup();
            picture.routes.extend((!cells.is_empty()).then(|| (cells.into(), pen)));
        }
        let cells = audit.as_ref().and_then(|audit| match self.highlight()? {
            Highlight::TooHigh => Some(&audit.too_high),
            Highlight::Inconsistent => Some(&audit.inconsistent),
            Highlight::Nothing => None,
        });
        picture.overlay = cells.map(|cells| Overlay::Inside(cells, CellState::Noted));
    }
}
