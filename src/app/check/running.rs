//! Running the user's own search: on the board on screen, and on the boards of a check.

use super::workbench::{Attempt, CheckReport};
use super::{CheckContext, CheckState, ensure_checkable, show_changed_program};
use crate::app::action::Action;
use crate::app::document::Document;
use crate::app::jobs::{Job, JobContext, JobKind, JobResult, SandboxCall};
use crate::app::outbox::Followup;
use crate::check::recording::headline_from_link;
use crate::check::{Ending, Reply, Task};
use crate::error::{Error, Result, error};
use crate::format::protocol;
use crate::replay::ComputedRun;
use crate::scene::{Mode, ViewChange};
use crate::work::Progress;
use crate::worker::{
    CheckStep, LIMIT_MILLISECONDS, Request, WireBoard, WireExample, WireSummary, WireTask, decode,
};

/// A board of more cells than this gets the longer time limit.
const SMALL_BOARD: usize = 10_000;
const LONG_LIMIT_MILLISECONDS: u32 = 10_000;

pub enum CheckResult {
    /// The run for the first pane, with its answer if that is new.
    Judged(Box<ComputedRun>, Option<Box<Attempt>>),
    /// The first pane's run has come to nothing, for this reason.
    NotJudged(Error),
    Checked(Box<CheckReport>),
}

/// Runs the code in the browser's sandbox. All but the input is the same for every question.
async fn run_in_sandbox(job: &JobContext, template: &SandboxCall, input: String) -> Reply {
    job.sandbox.ask(SandboxCall { input: input.into(), ..template.clone() }).await
}

/// Has the worker judge an attempt, and makes a run of that.
async fn judge(
    job: &JobContext,
    task: Task,
    attempt: &Attempt,
    journal_budget: usize,
) -> Result<ComputedRun> {
    let Attempt { board, reply, .. } = attempt;
    let request = Request::Judge {
        task: WireTask::new(task),
        board: WireBoard::new(board),
        reply: reply.clone(),
    };
    let judgement = decode(&job.ask_worker(&request).await?)?;
    let mut solved = ComputedRun::judged(task, board, reply, judgement, journal_budget).await;
    if attempt.is_from_link {
        solved.verdict.headline = headline_from_link(&solved.verdict);
    }
    Ok(solved)
}

/// Carries questions from the worker's check to the sandbox, and the replies back, until it ends.
async fn relay_check(job: &JobContext, task: Task, template: &SandboxCall) -> Result<CheckResult> {
    let mut request = Request::BeginCheck(WireTask::new(task));
    loop {
        match decode(&job.ask_worker(&request).await?)? {
            CheckStep::Ask { input, milliseconds, progress, fraction } => {
                job.pacer.report(Progress::new(progress, fraction));
                let call = SandboxCall { milliseconds: milliseconds as u32, ..template.clone() };
                request = Request::ContinueCheck(run_in_sandbox(job, &call, input).await);
            }
            CheckStep::Done(WireSummary { marks, assurance, advice, examples, mistakes }) => {
                let attempt = |WireExample { board, reply, mistakes }| {
                    Ok(Attempt {
                        mistakes,
                        ..Attempt::new(board.to_board()?, task.diagonal, reply)
                    })
                };
                let examples = examples.into_iter().map(attempt).collect::<Result<_>>()?;
                let report = CheckReport { task, marks, assurance, advice, examples, mistakes };
                return Ok(CheckResult::Checked(report.into()));
            }
        }
    }
}

impl CheckState {
    /// A question for the code as it stands, which lacks only its board.
    fn question_template(&self, task: Task, milliseconds: u32) -> SandboxCall {
        SandboxCall {
            code: self.workbench.code(),
            language: self.workbench.program().language,
            intent: task.intent,
            input: "".into(),
            milliseconds,
        }
    }

    fn can_start(&self, context: &CheckContext) -> bool {
        self.shows_code(context.document) && !context.jobs.has(JobKind::Load)
    }

    pub(super) fn run_code(&mut self, context: &mut CheckContext) -> Result<()> {
        if self.can_start(context) {
            ensure_checkable(context.document.board())?;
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
        let limit = if is_small { LIMIT_MILLISECONDS } else { LONG_LIMIT_MILLISECONDS };
        let template = self.question_template(task, limit);
        Job::new(JobKind::Search, async move |job| {
            let is_new = known.is_none();
            let attempt = if let Some(attempt) = known {
                attempt
            } else {
                job.pacer.report(Progress::new("Running your code", None));
                let input = protocol::board_as_json(&board, task.diagonal);
                Attempt::new(board, task.diagonal, run_in_sandbox(&job, &template, input).await)
            };
            job.pacer.report(Progress::new("Judging the answer", None));
            Ok(JobResult::Check(match judge(&job, task, &attempt, journal_budget).await {
                Ok(solved) => CheckResult::Judged(solved.into(), is_new.then(|| attempt.into())),
                Err(cause) => CheckResult::NotJudged(cause),
            }))
        })
    }

    pub(super) fn start_check(&mut self, context: &mut CheckContext) {
        if !self.can_start(context) {
            return;
        }
        self.workbench.report = None;
        context.messages.clear();
        let task = self.task(context.document);
        let template = self.question_template(task, LIMIT_MILLISECONDS);
        let job = Job::new(JobKind::Check, async move |job| {
            relay_check(&job, task, &template).await.map(JobResult::Check)
        });
        context.out.then(Followup::ClearTimeline);
        context.out.then(Followup::Start(job.labelled("Checking")));
    }

    pub(in crate::app) fn receive(
        &mut self,
        result: CheckResult,
        context: &mut CheckContext,
    ) -> Result<()> {
        match result {
            CheckResult::Judged(solved, attempt) => {
                if let Some(attempt) = attempt {
                    self.workbench.record(*attempt);
                }
                context.out.then(Followup::ShowSolved(0, solved));
            }
            CheckResult::NotJudged(cause) => {
                context.out.then(Followup::ClearTimeline);
                return Err(cause);
            }
            CheckResult::Checked(report) => self.show_report(*report, context),
        }
        Ok(())
    }

    fn show_report(&mut self, report: CheckReport, context: &mut CheckContext) {
        // Code with a syntax error, or of a form that never gave an answer, fails on any board. So it is
        // shown failing on the user's own.
        let fails_anywhere = report.examples.first().is_some_and(|attempt| {
            matches!(attempt.reply.ending, Ending::SyntaxError { .. })
                || matches!(attempt.reply.ending, Ending::Slipped(_))
                    && report.marks.total().passed == 0
        });
        if !fails_anywhere || self.run_code(context).is_err() {
            self.workbench.report = Some(report);
            self.show_example(0, context);
        }
    }

    pub(super) fn show_example(&mut self, index: usize, context: &mut CheckContext) {
        let report = self.report(context.document);
        let Some(attempt) = report.and_then(|report| report.examples.get(index)).cloned() else {
            return;
        };
        let board = attempt.board.clone();
        let remark =
            format!("It is wrong on this board of {}. Undo brings yours back.", board.size());
        self.workbench.may_run = true;
        self.workbench.record(attempt);
        context.out.then(Followup::ShowFoundBoard(board));
        context.out.then_act(ViewChange::Labels(true));
        context.out.then(Followup::ShowAnswer);
        context.out.then(Followup::Remark(remark));
    }

    pub(super) fn open_answer(&mut self, text: &str, context: &mut CheckContext) -> Result<()> {
        let board = context.document.board();
        ensure_checkable(board)?;
        if text.len() > protocol::LONGEST_OUTPUT {
            return Err(error!("an answer may have up to 16 MiB"));
        }
        let reply = Reply::new(Ending::Answered(text.into()));
        self.workbench.show_external_program(self.workbench.task_of_external_answer());
        self.workbench.record(Attempt::new(board.clone(), context.document.diagonal(), reply));
        context.out.then_act(Action::SetMode(Mode::Check));
        show_changed_program(context.out);
        Ok(())
    }
}
