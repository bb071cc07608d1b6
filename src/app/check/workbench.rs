//! The user's own search: its code, what it is meant to be, and its last answer. It outlives boards
//! and modes.

use std::sync::Arc;

use super::templates::Template;
use crate::board::{Board, Diagonal};
use crate::check::{Advice, Marks, Reply, Task};
use crate::options::OptionTable;
use crate::scene::submission::{
    CompressedText, Intent, Language, Mistake, Submission, SubmissionChange,
};

/// What a program made of one board.
#[derive(Clone)]
pub struct Attempt {
    pub board: Board,
    pub diagonal: Diagonal,
    pub reply: Reply,
    /// Those that a check named, with those first that this board shows.
    pub mistakes: Vec<Mistake>,
    /// Whether the reply came from a link. Anyone can write a link, so its code may do something
    /// else.
    pub is_from_link: bool,
}

impl Attempt {
    /// A reply that was got in this tab, with no mistake named.
    pub fn new(board: Board, diagonal: Diagonal, reply: Reply) -> Self {
        Self { board, diagonal, reply, mistakes: Vec::new(), is_from_link: false }
    }
}

/// What a whole check of the code came to.
#[derive(Clone)]
pub struct CheckReport {
    pub task: Task,
    pub marks: Marks,
    /// What the code was judged as, and what a pass has shown.
    pub assurance: String,
    pub advice: Vec<Advice>,
    /// The smallest board that the code gets wrong, and then one for each mistake that this does not
    /// show. Empty for a pass.
    pub examples: Vec<Attempt>,
    /// Each named mistake, with the index of the example that shows it.
    pub mistakes: Vec<(Mistake, usize)>,
}

impl CheckReport {
    /// The index of the example that shows a mistake, unless that is on `board`.
    pub fn other_example(&self, mistake: Mistake, board: &Board) -> Option<usize> {
        let &(_, index) = self.mistakes.iter().find(|&&(named, _)| named == mistake)?;
        (self.examples.get(index)?.board != *board).then_some(index)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CodeOrigin {
    /// The user has typed in the code, so it has a record.
    Saved,
    /// A template that has not been typed in.
    Template,
    /// The code of a link, which has not been typed in.
    Link,
}

#[derive(Clone)]
pub struct Workbench {
    /// The code in the editor. This never holds an output.
    program: Submission,
    pub origin: CodeOrigin,
    /// Whether any code other than this is saved.
    pub has_earlier_code: bool,
    /// Whether the code as it stands was run by a click and answered, so that it may follow edits of
    /// the board.
    pub may_run: bool,
    pub attempt: Option<Attempt>,
    /// Whether the code has changed since `attempt`.
    pub is_stale: bool,
    /// The last check of the code as it stands.
    pub(super) report: Option<CheckReport>,
    /// What a program outside the page is meant to be, while its answers take the code's place.
    outside: Option<Submission>,
}

impl Default for Workbench {
    fn default() -> Self {
        Self {
            program: Template::Bfs.program(&Submission::default()),
            origin: CodeOrigin::Template,
            has_earlier_code: false,
            may_run: false,
            attempt: None,
            is_stale: false,
            report: None,
            outside: None,
        }
    }
}

impl Workbench {
    /// The code in the editor, with what it is meant to be.
    pub fn program(&self) -> &Submission {
        &self.program
    }

    /// What is being judged: the code, or a program outside the page.
    pub fn submission(&self) -> &Submission {
        self.outside.as_ref().unwrap_or(&self.program)
    }

    pub fn is_external(&self) -> bool {
        self.outside.is_some()
    }

    pub fn code(&self) -> Arc<str> {
        self.program.code.clone().map(|code| code.0).unwrap_or_default()
    }

    pub fn attempt_on(&self, board: &Board, diagonal: Diagonal) -> Option<&Attempt> {
        self.attempt
            .as_ref()
            .filter(|attempt| attempt.diagonal == diagonal && attempt.board == *board)
    }

    pub fn record(&mut self, attempt: Attempt) {
        self.may_run &= attempt.reply.output().is_some();
        self.attempt = Some(attempt);
        self.is_stale = false;
    }

    pub fn type_code(&mut self, code: &str) {
        self.program.code = Some(CompressedText(code.into()));
        self.origin = CodeOrigin::Saved;
        self.may_run = false;
        self.is_stale = true;
        self.report = None;
    }

    pub fn change(&mut self, change: SubmissionChange) {
        let was_heuristic = self.submission().intent == Intent::Heuristic;
        self.outside.as_mut().unwrap_or(&mut self.program).apply(change);
        if was_heuristic != (self.submission().intent == Intent::Heuristic) {
            self.attempt = None;
            self.may_run = false;
        } else if let Some(attempt) = &mut self.attempt {
            attempt.mistakes.clear();
        }
    }

    /// Changes the language. A template that has not been typed in changes with it.
    pub fn set_language(&mut self, language: Language) {
        let template = Template::find(&self.code());
        self.program.language = language;
        if let Some(template) = template {
            self.program.code = Some(CompressedText(template.code(language).into()));
            self.origin = CodeOrigin::Template;
        }
        self.return_to_code();
    }

    /// The other language, if the code is plainly written in that.
    pub fn likelier_language(&self) -> Option<Language> {
        let code = self.code();
        let has = |is_sign: fn(&str) -> bool| code.lines().map(str::trim).any(is_sign);
        let is_python = has(|line| {
            line.starts_with("def ") && line.contains('(')
                || line.starts_with("from ") && line.contains(" import ")
                || line.starts_with("import ") && !line.contains(['"', '\'', '{'])
        });
        let is_javascript = has(|line| {
            ["function ", "const ", "let "].iter().any(|start| line.starts_with(start))
                && line.ends_with(['{', ';'])
        });
        let likelier = if is_python { Language::Python } else { Language::JavaScript };
        (is_python != is_javascript && likelier != self.program.language).then_some(likelier)
    }

    /// Puts other code in the editor.
    pub fn replace(&mut self, program: Submission, origin: CodeOrigin) {
        self.program = program;
        self.origin = origin;
        self.return_to_code();
    }

    pub fn return_to_code(&mut self) {
        self.outside = None;
        self.report = None;
        self.attempt = None;
        self.may_run = false;
    }

    /// Shows a program outside the page in place of the code.
    pub fn show_external_program(&mut self, program: Submission) {
        self.return_to_code();
        self.outside = Some(program);
    }

    /// What an answer from a file is judged as: what the menus say, unless that is a heuristic alone.
    pub fn task_of_external_answer(&self) -> Submission {
        let Submission { intent, heuristic, costs, .. } = *self.submission();
        let intent = if intent == Intent::Heuristic { Intent::AStar } else { intent };
        Submission { intent, heuristic, costs, ..Submission::default() }
    }

    /// What a link to this board carries.
    pub fn for_link(&self, board: &Board, diagonal: Diagonal) -> Submission {
        let submission = self.submission().clone();
        match self.attempt_on(board, diagonal).filter(|_| !self.is_stale) {
            Some(attempt) => attempt
                .reply
                .add_to_submission(Submission { mistakes: attempt.mistakes.clone(), ..submission }),
            None => submission,
        }
    }
}
