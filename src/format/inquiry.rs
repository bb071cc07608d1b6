//! One reading of a file: the answers that it was given, and the report that it writes.

use super::answers::Answers;
use super::report::{Control, Doubt, FileReport, Input, Offer};
use crate::error::{Result, error};

pub struct Inquiry<'a> {
    pub answers: &'a Answers,
    pub report: FileReport,
    /// The questions behind guesses that stand, unless the board [speaks against](super::review) them.
    pub assumptions: Vec<Doubt>,
    /// The names of the answers, and of the parts, that had a say in this reading.
    pub heeded: Vec<String>,
}

/// What a part of a file is taken for, until the user says.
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
        rest => format!("{first} and {rest} more"),
    }
}

impl<'a> Inquiry<'a> {
    pub fn new(answers: &'a Answers) -> Self {
        Self { answers, report: FileReport::default(), assumptions: Vec::new(), heeded: Vec::new() }
    }

    pub fn note(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        if !self.report.notes.contains(&sentence) {
            self.report.notes.push(sentence);
        }
    }

    pub fn ask(&mut self, text: impl Into<String>, flags: impl Into<String>) {
        self.report.doubts.push(Doubt { text: text.into(), brief: None, flags: flags.into() });
    }

    /// Records a guess, with the question to ask if something speaks against it.
    pub fn assume(&mut self, text: impl Into<String>, flags: impl Into<String>) {
        self.assumptions.push(Doubt { text: text.into(), brief: None, flags: flags.into() });
    }

    /// Records that an answer has a say, though no control may be offered for it.
    pub fn heed(&mut self, name: &str) {
        self.heeded.push(name.into());
    }

    pub fn offer(&mut self, label: impl Into<String>, input: Input) {
        let (Input::Part { name, .. }
        | Input::One { key: name, .. }
        | Input::Many { key: name, .. }
        | Input::Number { key: name, .. }) = &input;
        self.heed(name);
        self.report.controls.push(Control { label: label.into(), input });
    }

    /// Offers one of several values, each with its label.
    pub fn offer_one(
        &mut self,
        (key, label): (&str, &str),
        values: impl IntoIterator<Item = (String, String)>,
        chosen: &str,
    ) {
        let offer = |(value, label)| Offer { is_chosen: value == chosen, value, label };
        let offers = values.into_iter().map(offer).collect();
        self.offer(label, Input::One { key: key.into(), offers });
    }

    /// Whether a part of the file belongs to the board. In a sentence it is `subject`, and it may
    /// be `otherwise`.
    pub fn keeps(&mut self, name: &str, [subject, otherwise]: [&str; 2], belief: Belief) -> bool {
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

    /// Which of the boards in the file is meant, by its place among their `names`.
    pub fn level(&mut self, names: &[String], likeliest: usize) -> Result<usize> {
        if names.len() == 1 {
            if let Some(level @ 2..) = self.answers.level {
                self.note(format!("There is no level {level}, so the only board was read."));
            }
            return Ok(0);
        }
        let numbered = |(number, name): (usize, &String)| format!("{number} ({name})");
        let all = listed((1..).zip(names).map(numbered));
        let place = self.answers.level.map_or(likeliest, |level| level as usize - 1);
        if place >= names.len() {
            return Err(error!("there is no level {}, only {all}", place + 1));
        } else if self.answers.level.is_none() {
            self.ask(format!("there are {} boards: {all}", names.len()), "--level N");
        }
        let values =
            (1_usize..).zip(names).map(|(n, name)| (n.to_string(), format!("{n}: {name}")));
        self.offer_one(("level", "Board"), values, &(place + 1).to_string());
        Ok(place)
    }
}
