//! Running the user's own search: on the board on screen, and on the boards of a check.

use std::rc::Rc;

use super::{Done, Reducer};
use crate::app::jobs::JobKind;
use crate::app::workbench::{Attempt, Desk, Question};
use crate::app::{Activity, App, CheckAction, Solved};
use crate::check::{self, Ending, Finding, Reply, Runner, Summary, Task};
use crate::error::{Result, error};
use crate::figures::count;
use crate::format::protocol;
use crate::scene::submission::{CompressedText, Intent};
use crate::scene::{Mode, ViewChange};
use crate::work::Progress;

/// A board of more cells than this gets the longer time.
const SMALL_BOARD: usize = 10_000;
const MILLISECONDS: [u32; 2] = [2000, 10_000];

impl Reducer<'_> {
    pub(super) fn check(&mut self, action: CheckAction) -> Result<()> {
        let App { workbench, activity, jobs, .. } = &mut *self.app;
        match (action, activity) {
            (CheckAction::Replied(question, reply), _) => jobs.on_reply(&question, &reply),
            (CheckAction::Refused(cause), _) => {
                if jobs.question().is_some() {
                    self.clear_timeline();
                }
                return Err(cause);
            }
            (CheckAction::Type(code), _) if code.len() > CompressedText::LONGEST => {
                return Err(error!("That would pass the limit of 200 kB of code"));
            }
            (CheckAction::Type(code), Activity::Check(check)) => {
                check.pass = None;
                self.update.link = true;
                self.type_code(&code);
                // A finished run stays on show, beside the code that is being mended.
                if self.app.is_asking() {
                    self.clear_timeline();
                }
            }
            (CheckAction::Set(change), Activity::Check(_)) => {
                workbench.change(change);
                self.save_code(false);
                self.program_changed();
            }
            (CheckAction::StartFrom(template), Activity::Check(_)) => {
                self.start_from(template);
                self.program_changed();
            }
            (CheckAction::BringBack, Activity::Check(_)) => {
                self.bring_back_code();
                self.program_changed();
            }
            (CheckAction::ReturnToCode, Activity::Check(_)) => {
                workbench.return_to_code();
                self.settings_changed();
            }
            (CheckAction::Highlight(highlight), Activity::Check(check)) => {
                check.highlight = highlight;
                self.redraw();
            }
            (CheckAction::Run, _) => self.run_code()?,
            (CheckAction::Check, _) => self.start_check(),
            (CheckAction::Compare, Activity::Check(_)) => self.compare_yours(),
            _ => {}
        }
        Ok(())
    }

    fn program_changed(&mut self) {
        self.settings_changed();
        self.show_answer();
    }

    /// Shows the last answer, if it is for this board, at its first wrong step or else at its end.
    pub(super) fn show_answer(&mut self) {
        if self.app.attempt().is_some() {
            self.solve_at_once();
            self.app.timeline.open_on_fault();
        }
    }

    fn desk(&self, area: usize, progress: Progress) -> Rc<Desk> {
        let is_heuristic = self.app.task().intent == Intent::Heuristic;
        let form = Question {
            code: self.app.workbench.code(),
            function: if is_heuristic { "heuristic" } else { "search" },
            input: "".into(),
            milliseconds: MILLISECONDS[usize::from(area > SMALL_BOARD)],
        };
        Desk::new(form, progress)
    }

    fn run_code(&mut self) -> Result<()> {
        if self.app.shows_code() && !self.app.is_loading() {
            self.app.check_board()?;
            self.app.workbench.attempt = None;
            self.app.workbench.may_run = true;
            self.app.notice = None;
            self.app.remark = None;
            self.solve_from_start();
            self.everything_changed();
        }
        Ok(())
    }

    /// The work of the first pane's run: asking the code, unless the answer is known, and judging it.
    pub(super) fn start_yours(&mut self, journal_budget: usize) {
        let task = self.app.task();
        let board = self.app.document.board().clone();
        let known = self.app.attempt().map(|attempt| attempt.reply.clone());
        let is_from_link = self.app.attempt().is_some_and(|attempt| attempt.is_from_link);
        let judging = Progress::new("Judging the answer", None);
        let mut desk = self.desk(board.size().area(), judging.clone());
        self.app.jobs.converse(JobKind::Search, desk.clone(), async move {
            let is_new = known.is_none();
            let reply = if let Some(reply) = known {
                reply
            } else {
                let question = protocol::question(&board, task.diagonal);
                desk.ask(question, Progress::new("Running your code", None)).await
            };
            desk.progress.replace(judging);
            let mut solved = Solved::of_reply(task, &board, &reply, journal_budget).await;
            if is_from_link {
                solved.verdict.headline = check::recording::headline_from_link(&solved.verdict);
            }
            let diagonal = task.diagonal;
            let attempt = Attempt { board, diagonal, reply, mistake: None, is_from_link: false };
            Done::Judged(solved.into(), is_new.then(|| attempt.into()))
        });
    }

    fn start_check(&mut self) {
        if !self.app.shows_code() || self.app.is_loading() {
            return;
        }
        self.clear_timeline();
        self.app.activity.forget_findings();
        self.app.notice = None;
        self.app.remark = None;
        let task = self.app.task();
        let mut desk = self.desk(0, Progress::new("Checking", Some(0.0)));
        self.app.jobs.converse(JobKind::Check, desk.clone(), async move {
            Done::Checked(
                task,
                check::check(task, check::SEED, check::BOARDS, &mut desk).await.into(),
            )
        });
    }

    pub(super) fn show_summary(&mut self, task: Task, summary: Summary) {
        let boards = count(summary.boards.into(), "board");
        let assurance = summary.assurance(task);
        let Some(Finding { case, mistake }) = summary.finding else {
            if let Activity::Check(check) = &mut self.app.activity {
                check.pass = Some((
                    format!("Passed all {boards}"),
                    format!("{} {assurance}", task.judged_as()),
                ));
            }
            return;
        };
        // Code that cannot be parsed fails on any board, so the user's may stay.
        if matches!(case.reply.ending, Ending::Unparsed { .. }) && self.run_code().is_ok() {
            return;
        }
        let board = case.board();
        let diagonal = task.diagonal;
        let size = board.size();
        self.show_small_board(board.clone());
        self.app.document.set_view(ViewChange::Labels(true));
        self.app.workbench.may_run = true;
        self.app.workbench.record(Attempt {
            board,
            diagonal,
            reply: case.reply,
            mistake,
            is_from_link: false,
        });
        self.show_answer();
        self.app.remark = Some(format!(
            "Wrong after {boards}, and shrunk to {size}. Undo brings your board back."
        ));
    }

    /// Judges what a program answered for the board on screen.
    pub(super) fn open_answer(&mut self, text: &str) -> Result<()> {
        self.app.check_board()?;
        if text.len() > protocol::LONGEST_OUTPUT {
            return Err(error!("an answer may have up to 16 MiB"));
        }
        self.set_mode(Mode::Check);
        let board = self.app.document.board().clone();
        let diagonal = self.app.task().diagonal;
        let reply =
            Reply { ending: Ending::Answered(text.into()), log: String::new(), milliseconds: 0.0 };
        let workbench = &mut self.app.workbench;
        workbench.show_outside(workbench.for_outside_answer());
        workbench.record(Attempt { board, diagonal, reply, mistake: None, is_from_link: false });
        self.settings_changed();
        self.show_answer();
        Ok(())
    }

    fn compare_yours(&mut self) {
        let ours = self.app.our_counterpart();
        self.app.document.set_view(ViewChange::Yours(true));
        self.set_mode(Mode::Compare);
        self.app.document.change_pane(1, |pane| *pane = ours);
        self.solve_from_start();
    }
}
