//! One reading of a file: the answers that it was given, and the report that it writes.

use super::answers::Answers;
use super::report::{Control, Doubt, FileReport, Input, Offer};
use crate::error::{Result, error};
use crate::figures::{count, grouped};

pub struct Inquiry<'a> {
    pub answers: &'a Answers,
    pub report: FileReport,
    /// Guesses that stand unless the [review](super::review) finds the board implausible.
    pub assumptions: Vec<Doubt>,
    /// The names of the answers, and of the parts, that this reading took into account.
    pub used_answers: Vec<String>,
}

/// Whether a part of a file is taken for cells, unless the user says. "Probably" asks the user.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Belief {
    Cells,
    ProbablyCells,
    ProbablyNotCells,
    NotCells,
}

/// The first few of a list, for a sentence.
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    const MOST: usize = 20;
    let mut items = items.into_iter();
    let first = items.by_ref().take(MOST).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => first,
        rest => format!("{first} and {} more", grouped(rest as u64)),
    }
}

impl<'a> Inquiry<'a> {
    pub fn new(answers: &'a Answers) -> Self {
        Self {
            answers,
            report: FileReport::default(),
            assumptions: Vec::new(),
            used_answers: Vec::new(),
        }
    }

    pub fn note(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        if !self.report.notes.contains(&sentence) {
            self.report.notes.push(sentence);
        }
    }

    /// Records a question that the user must answer, with the flags that would answer it.
    pub fn ask(&mut self, text: impl Into<String>, flags: impl Into<String>) {
        self.report.doubts.push(Doubt { text: text.into(), brief: None, flags: flags.into() });
    }

    /// Records a guess, with the question to ask if something speaks against it.
    pub fn assume(&mut self, text: impl Into<String>, flags: impl Into<String>) {
        self.assumptions.push(Doubt { text: text.into(), brief: None, flags: flags.into() });
    }

    /// Records that the reading takes an answer into account, whether or not a control is offered.
    pub fn mark_used(&mut self, name: &str) {
        self.used_answers.push(name.into());
    }

    /// Adds a control with which the user can change an answer.
    pub fn offer(&mut self, label: impl Into<String>, input: Input) {
        let (Input::Part { name, .. }
        | Input::One { key: name, .. }
        | Input::Many { key: name, .. }
        | Input::Number { key: name, .. }) = &input;
        self.mark_used(name);
        self.report.controls.push(Control { label: label.into(), input });
    }

    /// Offers one of several values, each with its label.
    pub fn offer_one(
        &mut self,
        key: &str,
        label: &str,
        values: impl IntoIterator<Item = (String, String)>,
        chosen: &str,
    ) {
        let offer = |(value, label)| Offer { is_chosen: value == chosen, value, label };
        let offers = values.into_iter().map(offer).collect();
        self.offer(label, Input::One { key: key.into(), offers });
    }

    /// Decides whether the part called `name` belongs to the board, and offers the choice. Messages
    /// call the part `subject`, and `otherwise` is what it would be if not cells.
    pub fn decide_whether_to_keep(
        &mut self,
        name: &str,
        subject: &str,
        otherwise: &str,
        belief: Belief,
    ) -> bool {
        let answer = self.answers.parts.get(name).copied();
        let is_kept = answer.unwrap_or(matches!(belief, Belief::Cells | Belief::ProbablyCells));
        if answer.is_none() && matches!(belief, Belief::ProbablyCells | Belief::ProbablyNotCells) {
            self.ask(
                format!("{subject} could be part of the board, or {otherwise}"),
                format!("--keep {name} or --skip {name}"),
            );
        }
        if !is_kept {
            let cause = if belief == Belief::Cells { "asked" } else { otherwise };
            self.note(format!("Skipped {subject}, as {cause}."));
        }
        self.offer(format!("Keep {subject}"), Input::Part { name: name.into(), is_kept });
        is_kept
    }

    /// Decides which of the file's boards to read, and gives its index in `names`.
    pub fn choose_board(&mut self, names: &[String], likeliest: usize) -> Result<usize> {
        if names.len() == 1 {
            if let Some(level @ 2..) = self.answers.level {
                self.note(format!("There is no level {level}, so the only board was read."));
            }
            return Ok(0);
        }
        let numbered = |(number, name): (usize, &String)| format!("{number} ({name})");
        let all = listed((1..).zip(names).map(numbered));
        let index = self.answers.level.map_or(likeliest, |level| level as usize - 1);
        if index >= names.len() {
            return Err(error!("there is no level {}, only {all}", index + 1));
        } else if self.answers.level.is_none() {
            let boards = count(names.len() as u64, "board");
            self.ask(format!("there are {boards}: {all}"), "--level N");
        }
        let values =
            (1_usize..).zip(names).map(|(n, name)| (n.to_string(), format!("{n}: {name}")));
        self.offer_one("level", "Board", values, &(index + 1).to_string());
        Ok(index)
    }
}
