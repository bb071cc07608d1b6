//! Running the user's own search: on the board on screen, and on the boards of a check.

use std::rc::Rc;

use super::workbench::Attempt;
use super::{CheckContext, CheckState, check_board, show_changed_program};
use crate::app::action::Action;
use crate::app::document::Document;
use crate::app::jobs::{Job, JobContext, JobKind, JobResult, Question};
use crate::app::outbox::Followup;
use crate::app::timeline::Solved;
use crate::check::{self, Ending, Finding, Reply, Runner, Summary, Task};
use crate::error::{Result, error};
use crate::figures::count;
use crate::format::protocol;
use crate::scene::submission::Intent;
use crate::scene::{Mode, ViewChange};
use crate::work::Progress;

/// A board of more cells than this gets the longer time limit.
const SMALL_BOARD: usize = 10_000;
const SHORT_LIMIT_MILLISECONDS: u32 = 2000;
const LONG_LIMIT_MILLISECONDS: u32 = 10_000;

pub enum CheckResult {
    /// The run for the first pane, with its answer if that is new.
    Judged(Box<Solved>, Option<Box<Attempt>>),
    Checked(Task, Box<Summary>),
}

/// Runs the code in the browser's sandbox, for one job.
struct SandboxRunner {
    job: Rc<JobContext>,
    /// All but the input is the same for every question.
    template: Question,
}

impl Runner for SandboxRunner {
    async fn ask(&mut self, question: String, progress: Progress) -> Reply {
        self.job.pacer.report(progress);
        self.job.sandbox.ask(Question { input: question.into(), ..self.template.clone() }).await
    }
}

impl CheckState {
    /// A question for the code as it stands, which lacks only its board.
    fn question_template(&self, task: Task, milliseconds: u32) -> Question {
        let function = if task.intent == Intent::Heuristic { "heuristic" } else { "search" };
        Question { code: self.workbench.code(), function, input: "".into(), milliseconds }
    }

    fn can_start(&self, context: &CheckContext) -> bool {
        self.shows_code(context.document) && !context.jobs.has(JobKind::Load)
    }

    pub(super) fn run_code(&mut self, context: &mut CheckContext) -> Result<()> {
        if self.can_start(context) {
            check_board(context.document.board())?;
            self.workbench.attempt = None;
            self.workbench.may_run = true;
            context.messages.clear();
            context.out.refresh_all();
            context.out.then(Followup::SolveFromStart);
        }
        Ok(())
    }

    /// The work of the first pane's run: asking the code, unless the answer is known, and judging it.
    pub(in crate::app) fn run_job(&self, document: &Document, journal_budget: usize) -> Job {
        let task = self.task(document);
        let board = document.board().clone();
        let known = self.attempt(document).cloned();
        let is_small = board.size().area() <= SMALL_BOARD;
        let limit = if is_small { SHORT_LIMIT_MILLISECONDS } else { LONG_LIMIT_MILLISECONDS };
        let template = self.question_template(task, limit);
        Job::new(JobKind::Search, async move |job| {
            let is_new = known.is_none();
            let attempt = if let Some(attempt) = known {
                attempt
            } else {
                let mut runner = SandboxRunner { job: job.clone(), template };
                let question = protocol::question(&board, task.diagonal);
                let reply = runner.ask(question, Progress::new("Running your code", None)).await;
                Attempt::new(board.clone(), task.diagonal, reply)
            };
            job.pacer.report(Progress::new("Judging the answer", None));
            let mut solved = Solved::of_reply(task, &board, &attempt.reply, journal_budget).await;
            if attempt.is_from_link {
                solved.verdict.headline = check::recording::headline_from_link(&solved.verdict);
            }
            Ok(JobResult::Check(CheckResult::Judged(solved.into(), is_new.then(|| attempt.into()))))
        })
    }

    pub(super) fn start_check(&mut self, context: &mut CheckContext) {
        if !self.can_start(context) {
            return;
        }
        self.pass = None;
        context.messages.clear();
        let task = self.task(context.document);
        let template = self.question_template(task, SHORT_LIMIT_MILLISECONDS);
        let job = Job::new(JobKind::Check, async move |job| {
            let mut runner = SandboxRunner { job, template };
            let summary = check::check(task, check::SEED, check::BOARDS, &mut runner).await;
            Ok(JobResult::Check(CheckResult::Checked(task, summary.into())))
        });
        context.out.then(Followup::ClearTimeline);
        context.out.then(Followup::Start(job.labelled("Checking")));
    }

    pub(in crate::app) fn receive(&mut self, result: CheckResult, context: &mut CheckContext) {
        match result {
            CheckResult::Judged(solved, attempt) => {
                if let Some(attempt) = attempt {
                    self.workbench.record(*attempt);
                }
                context.out.then(Followup::ShowSolved(0, solved));
            }
            CheckResult::Checked(task, summary) => self.show_summary(task, *summary, context),
        }
    }

    fn show_summary(&mut self, task: Task, summary: Summary, context: &mut CheckContext) {
        let boards = count(summary.boards.into(), "board");
        let assurance = summary.assurance(task);
        let Some(Finding { case, mistake }) = summary.finding else {
            self.pass =
                Some((format!("Passed all {boards}"), format!("{} {assurance}", task.judged_as())));
            return;
        };
        // Code that cannot be parsed fails on any board, so the user's may stay.
        if matches!(case.reply.ending, Ending::Unparsed { .. }) && self.run_code(context).is_ok() {
            return;
        }
        let board = case.board();
        let remark = format!(
            "Wrong after {boards}, and shrunk to {}. Undo brings your board back.",
            board.size()
        );
        self.workbench.may_run = true;
        self.workbench
            .record(Attempt { mistake, ..Attempt::new(board.clone(), task.diagonal, case.reply) });
        context.out.then(Followup::ShowFoundBoard(board));
        context.out.then_act(ViewChange::Labels(true));
        context.out.then(Followup::ShowAnswer);
        context.out.then(Followup::Remark(remark));
    }

    pub(super) fn open_answer(&mut self, text: &str, context: &mut CheckContext) -> Result<()> {
        let board = context.document.board();
        check_board(board)?;
        if text.len() > protocol::LONGEST_OUTPUT {
            return Err(error!("an answer may have up to 16 MiB"));
        }
        let reply =
            Reply { ending: Ending::Answered(text.into()), log: String::new(), milliseconds: 0.0 };
        self.workbench.show_outside(self.workbench.for_outside_answer());
        self.workbench.record(Attempt::new(board.clone(), context.document.diagonal(), reply));
        context.out.then_act(Action::SetMode(Mode::Check));
        show_changed_program(context.out);
        Ok(())
    }
}
