//! Where a job leaves a question for the user's code, and waits until the browser has run it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::check::{Reply, Runner};
use crate::work::Progress;
use crate::work::pause;

#[derive(Clone)]
pub struct Question {
    pub code: Arc<str>,
    /// The name of the function to call.
    pub function: &'static str,
    /// The board, as JSON.
    pub input: Rc<str>,
    pub milliseconds: u32,
}

/// Each is one of its own, even for the same board again.
impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.input, &other.input)
    }
}

pub struct Desk {
    /// All but the input is the same for every question.
    form: Question,
    question: RefCell<Option<Question>>,
    reply: RefCell<Option<Reply>>,
    pub progress: RefCell<Progress>,
}

impl Desk {
    pub fn new(form: Question, progress: Progress) -> Rc<Self> {
        Rc::new(Self { form, question: None.into(), reply: None.into(), progress: progress.into() })
    }

    pub fn question(&self) -> Option<Question> {
        self.question.borrow().clone()
    }

    /// A reply to any other question is dropped.
    pub fn on_reply(&self, question: &Question, reply: &Reply) {
        if self.question.borrow_mut().take_if(|own| own == question).is_some() {
            self.reply.replace(Some(reply.clone()));
        }
    }
}

impl Runner for Rc<Desk> {
    async fn ask(&mut self, question: String, progress: Progress) -> Reply {
        self.question.replace(Some(Question { input: question.into(), ..self.form.clone() }));
        self.progress.replace(progress);
        loop {
            pause().await;
            if let Some(reply) = self.reply.take() {
                return reply;
            }
        }
    }
}
