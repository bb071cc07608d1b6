//! A check that stands still at each question, while the page runs the program.

use std::pin::Pin;
use std::rc::Rc;

use super::messages::{CheckStep, WireBoard, WireExample, WireSummary};
use crate::check::{self, Case, Finding, Plan, Question, Reply, Runner, Summary, Task};
use crate::scene::submission::Mistake;
use crate::work::{Mailbox, Slice};

/// The time limit for one small board in the page.
pub const LIMIT_MILLISECONDS: u32 = 2000;

type Questions = Rc<Mailbox<Question, Reply>>;

impl Runner for Questions {
    async fn ask(&mut self, question: Question) -> Reply {
        Mailbox::ask(self, question).await
    }
}

pub struct RunningCheck {
    questions: Questions,
    work: Pin<Box<dyn Future<Output = Summary>>>,
}

fn examples(finding: &Finding) -> Vec<WireExample> {
    let example = |case: &Rc<Case>| WireExample {
        board: WireBoard::new(&case.board),
        reply: case.reply.clone(),
        mistakes: finding.mistakes_from(case),
    };
    finding.cases().into_iter().map(example).collect()
}

fn mistakes_with_examples(finding: &Finding) -> Vec<(Mistake, usize)> {
    let cases = finding.cases();
    let index = |example| cases.iter().position(|case| Rc::ptr_eq(case, example));
    finding
        .mistakes
        .iter()
        .filter_map(|named| Some((named.mistake, index(&named.example)?)))
        .collect()
}

impl RunningCheck {
    pub fn new(task: Task) -> Self {
        let questions = Questions::default();
        let mut runner = questions.clone();
        let plan = Plan {
            seed: check::SEED,
            boards: check::BOARDS,
            milliseconds: LIMIT_MILLISECONDS.into(),
            marks_all: true,
        };
        let work = async move { check::check(task, plan, &mut runner).await };
        Self { questions, work: Box::pin(work) }
    }

    /// Takes what the program made of the last question.
    pub fn answer(&self, reply: &Reply) {
        if let Some(question) = self.questions.request() {
            self.questions.deliver(&question, reply);
        }
    }

    /// Works up to the next question, or to the end.
    pub fn next_step(&mut self) -> CheckStep {
        let Some(summary) =
            Slice::without_end().poll_while(self.work.as_mut(), || !self.questions.is_waiting())
        else {
            let Question { input, milliseconds, progress } =
                self.questions.request().expect("only a question stops a check");
            let fraction = progress.fraction;
            return CheckStep::Ask { input, milliseconds, progress: progress.text, fraction };
        };
        let finding = summary.finding.as_ref();
        CheckStep::Done(WireSummary {
            assurance: format!("{} {}", summary.task.judged_as(), summary.assurance()),
            advice: finding.map(|finding| finding.advice.clone()).unwrap_or_default(),
            examples: finding.map(examples).unwrap_or_default(),
            mistakes: finding.map(mistakes_with_examples).unwrap_or_default(),
            marks: summary.marks,
        })
    }
}
