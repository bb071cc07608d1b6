//! The user's own search: its code, what it is meant to be, and its last answer. It outlives boards
//! and modes.

mod desk;
mod templates;

use std::sync::Arc;

pub use desk::{Desk, Question};
pub use templates::Template;

use super::world::Storage;
use crate::board::{Board, Diagonal};
use crate::format::link;
use crate::lab::check::{Ending, Reply};
use crate::options::{Choice, OptionTable};
use crate::scene::submission::{Intent, Mistake, Packed, Submission, SubmissionChange};

const STORAGE_KEYS: [&str; 2] = ["mazelab.check", "mazelab.check.earlier"];

/// What a program made of one board.
#[derive(Clone)]
pub struct Attempt {
    pub board: Board,
    pub diagonal: Diagonal,
    pub reply: Reply,
    pub mistake: Option<Mistake>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Custody {
    Own,
    /// The user's own, which storage has refused.
    Unsaved,
    /// It came with a link, and has not been typed in.
    Foreign,
}

#[derive(Clone)]
pub struct Workbench {
    /// It has code, and no output.
    program: Submission,
    /// The user's own code, if a template or a link has taken its place.
    earlier: Option<Submission>,
    pub custody: Custody,
    /// Whether the code as it stands was run by a click and answered, so that it may follow edits of
    /// the board.
    pub may_run: bool,
    pub attempt: Option<Attempt>,
    /// Whether the code has changed since that.
    pub is_stale: bool,
    /// What a program outside the page is meant to be, while its answers take the code's place.
    outside: Option<Submission>,
}

impl Default for Workbench {
    fn default() -> Self {
        Self {
            program: Template::Bfs.program(),
            earlier: None,
            custody: Custody::Own,
            may_run: false,
            attempt: None,
            is_stale: false,
            outside: None,
        }
    }
}

impl Workbench {
    pub fn remembered(storage: &dyn Storage) -> Self {
        let [program, earlier] = STORAGE_KEYS.map(|key| {
            let draft = link::read(&storage.get(key)?, String::new()).ok()?;
            Some(draft.moment.submission).filter(|program| program.code.is_some())
        });
        Self {
            program: program.unwrap_or_else(|| Template::Bfs.program()),
            earlier,
            ..Self::default()
        }
    }

    /// Someone else's code is kept only once the user has made it their own.
    pub fn save(&mut self, storage: &dyn Storage) {
        let write = |key, program: &Submission| {
            let mut query = form_urlencoded::Serializer::new(String::new());
            storage.set(key, &query.extend_pairs(program.pairs()).finish())
        };
        if self.custody != Custody::Foreign {
            // The earlier code goes first, since it may be what the other key holds.
            let is_safe = self.earlier.as_ref().is_none_or(|it| write(STORAGE_KEYS[1], it));
            let is_saved = is_safe && write(STORAGE_KEYS[0], &self.program);
            self.custody = if is_saved { Custody::Own } else { Custody::Unsaved };
        }
    }

    /// What is being judged: the code, or a program outside the page.
    pub fn submission(&self) -> &Submission {
        self.outside.as_ref().unwrap_or(&self.program)
    }

    pub fn is_outside(&self) -> bool {
        self.outside.is_some()
    }

    pub fn code(&self) -> Arc<str> {
        self.program.code.clone().map(|code| code.0).unwrap_or_default()
    }

    pub fn has_earlier(&self) -> bool {
        self.earlier.as_ref().is_some_and(|earlier| earlier.code != self.program.code)
    }

    fn is_template(&self) -> bool {
        Template::ALL.iter().any(|template| *template.code() == *self.code())
    }

    pub fn attempt_on(&self, board: &Board, diagonal: Diagonal) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|it| it.diagonal == diagonal && it.board == *board)
    }

    pub fn record(&mut self, attempt: Attempt) {
        self.may_run &= attempt.reply.output().is_some();
        (self.attempt, self.is_stale) = (Some(attempt), false);
    }

    pub fn type_code(&mut self, code: &str) {
        self.program.code = Some(Packed(code.into()));
        (self.custody, self.may_run, self.is_stale) = (Custody::Own, false, true);
    }

    pub fn change(&mut self, change: SubmissionChange) {
        let was_heuristic = self.submission().intent == Intent::Heuristic;
        self.outside.as_mut().unwrap_or(&mut self.program).apply(change);
        if was_heuristic != (self.submission().intent == Intent::Heuristic) {
            (self.attempt, self.may_run) = (None, false);
        } else if let Some(attempt) = &mut self.attempt {
            attempt.mistake = None;
        }
    }

    /// Puts other code in the editor. What the user wrote can be brought back.
    pub fn replace(&mut self, program: Submission) {
        let is_own = self.custody != Custody::Foreign
            && !self.is_template()
            && program.code != self.program.code;
        let old = std::mem::replace(&mut self.program, program);
        self.earlier = is_own.then_some(old).or(self.earlier.take());
        self.custody = Custody::Own;
        self.return_to_code();
    }

    pub fn bring_back(&mut self) {
        if let Some(earlier) = self.earlier.clone() {
            self.replace(earlier);
        }
    }

    pub fn return_to_code(&mut self) {
        (self.outside, self.attempt, self.may_run) = (None, None, false);
    }

    /// Takes an answer that was given outside the page. Unless told, it is judged as the last was.
    pub fn take_answer(&mut self, text: Arc<str>, board: &Board, diagonal: Diagonal) {
        self.outside.get_or_insert_default();
        self.may_run = false;
        self.record(Attempt::of(text, board, diagonal));
    }

    /// Takes what a link brings. None of it runs until it is asked to.
    pub fn open(&mut self, brought: Submission, board: &Board, diagonal: Diagonal) {
        let (output, mistake) = (brought.output.clone(), brought.mistake);
        let program = Submission { output: None, mistake: None, ..brought };
        self.may_run = false;
        if program.code.is_some() {
            let is_new = program.code != self.program.code;
            let custody = if is_new { Custody::Foreign } else { self.custody };
            self.replace(program);
            self.custody = custody;
        } else if output.is_some() || program != Submission::default() {
            (self.outside, self.attempt) = (Some(program), None);
        }
        if let Some(Packed(text)) = output.filter(|Packed(text)| !text.is_empty()) {
            self.record(Attempt { mistake, ..Attempt::of(text, board, diagonal) });
        }
    }

    /// What a link to this board carries.
    pub fn for_link(&self, board: &Board, diagonal: Diagonal) -> Submission {
        let attempt = self.attempt_on(board, diagonal).filter(|_| !self.is_stale);
        let output = attempt.and_then(|it| Packed::of(it.reply.output()?));
        let mistake = attempt.and_then(|it| it.mistake).filter(|_| output.is_some());
        Submission { output, mistake, ..self.submission().clone() }
    }
}

impl Attempt {
    fn of(text: Arc<str>, board: &Board, diagonal: Diagonal) -> Self {
        let reply = Reply { ending: Ending::Answered(text), log: String::new(), milliseconds: 0.0 };
        Self { board: board.clone(), diagonal, reply, mistake: None }
    }
}
