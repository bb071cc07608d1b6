//! A check that stands still at each question, while the page runs the program.

use std::pin::Pin;
use std::rc::Rc;

use super::messages::{CheckStep, WireBoard};
use crate::check::{self, Finding, Reply, Runner, Summary, Task};
use crate::options::Choice;
use crate::work::{Mailbox, Progress, Slice};

type Questions = Rc<Mailbox<(String, Progress), Reply>>;

impl Runner for Questions {
    async fn ask(&mut self, question: String, progress: Progress) -> Reply {
        Mailbox::ask(self, (question, progress)).await
    }
}

pub struct RunningCheck {
    task: Task,
    questions: Questions,
    work: Pin<Box<dyn Future<Output = Summary>>>,
}

impl RunningCheck {
    pub fn new(task: Task) -> Self {
        let questions = Questions::default();
        let mut runner = questions.clone();
        let work = async move { check::check(task, check::SEED, check::BOARDS, &mut runner).await };
        Self { task, questions, work: Box::pin(work) }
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
            let (input, progress) =
                self.questions.request().expect("only a question stops a check");
            return CheckStep::Ask { input, progress: progress.text, fraction: progress.fraction };
        };
        let boards = summary.boards;
        match summary.finding {
            None => CheckStep::Passed { boards, assurance: summary.assurance(self.task) },
            Some(Finding { case, mistake }) => CheckStep::Failed {
                boards,
                board: WireBoard::new(&case.board()),
                reply: case.reply,
                mistake: mistake.map(|mistake| mistake.id().into()),
            },
        }
    }
}
