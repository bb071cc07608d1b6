//! The point of a run, a game or a quiz at which a scene opens.

use super::submission::Submission;
use crate::error::{Result, error, quoted};
use crate::options::{Choice, OptionTable, Value, choices};

/// A position on a timeline.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    At(u64),
    /// The last step, whichever that is.
    End,
}

impl Step {
    /// The step's number on a timeline of this length.
    pub fn clamped_to(self, length: u64) -> u64 {
        match self {
            Self::At(step) => step.min(length),
            Self::End => length,
        }
    }
}

/// How much of a step the inspector shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Whole,
    /// Only the taking of a cell.
    Take,
    /// As far as the edge with this index. One past the last edge is the end of the search.
    Edge(usize),
}

impl Part {
    /// Links count the parts from 0, in the order above.
    pub fn from_number(number: usize) -> Self {
        match number {
            0 => Self::Whole,
            1 => Self::Take,
            _ => Self::Edge(number - 2),
        }
    }

    pub fn number(self) -> usize {
        match self {
            Self::Whole => 0,
            Self::Take => 1,
            Self::Edge(index) => index + 2,
        }
    }
}

choices! {
    /// What a player has been given.
    enum Help as "help" {
        Hint = ("hint", "A hint"),
        Led = ("led", "Led to the goal"),
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Moment {
    pub step: Option<Step>,
    /// For each pane, the step on which its time limit fell.
    pub limit_steps: Vec<Option<u64>>,
    pub part: Part,
    /// Whether each answer of a quiz so far was right.
    pub answers: Vec<bool>,
    /// A game's moves so far, a letter each.
    pub walked: String,
    /// The milliseconds that those moves took.
    pub played_milliseconds: u64,
    pub help: Option<Help>,
    /// The user's own search. It is no part of a saved board.
    pub submission: Submission,
}

/// Where the time limit falls. It would fall on another step on each machine, so a step that a
/// link names wins over the clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// When the time is up, but not before this step.
    NotBefore(u64),
    /// At exactly this step.
    At(u64),
}

impl Limit {
    pub const CLOCK: Self = Self::NotBefore(0);
}

impl Moment {
    /// Sets a field by its key in links. Unknown keys are ignored.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        if let Some(key) = Choice::find(key) {
            return self.submission.set(key, text);
        }
        let number = |text: &str| {
            let or_end = if key == "step" { ", or end" } else { "" };
            text.parse()
                .map_err(|_| error!("{key} {} must be a whole number{or_end}", quoted(text)))
        };
        match key {
            "step" => {
                self.step = Some(if text == "end" { Step::End } else { Step::At(number(text)?) });
            }
            "limit-step" => {
                let step = |text: &str| (!text.is_empty()).then(|| number(text)).transpose();
                self.limit_steps = text.split(',').map(step).collect::<Result<_>>()?;
            }
            "part" => self.part = Part::from_number(number(text)?.min(16) as usize),
            "answers" => self.answers = text.chars().map(|mark| mark == '1').collect(),
            "played" => self.played_milliseconds = number(text)?,
            "walked" => text.clone_into(&mut self.walked),
            "help" => self.help = Help::read(key, text).ok(),
            _ => {}
        }
        Ok(())
    }

    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = Vec::new();
        match self.step {
            Some(Step::At(step)) => pairs.push(("step", step.to_string())),
            Some(Step::End) => pairs.push(("step", "end".into())),
            None => {}
        }
        if self.limit_steps.iter().any(Option::is_some) {
            let text = |step: &Option<u64>| step.map(|step| step.to_string()).unwrap_or_default();
            let texts: Vec<_> = self.limit_steps.iter().map(text).collect();
            pairs.push(("limit-step", texts.join(",")));
        }
        if self.part != Part::Whole {
            pairs.push(("part", self.part.number().to_string()));
        }
        if !self.answers.is_empty() {
            let marks = self.answers.iter().map(|&is_right| if is_right { '1' } else { '0' });
            pairs.push(("answers", marks.collect()));
        }
        if !self.walked.is_empty() {
            pairs.push(("walked", self.walked.clone()));
            pairs.push(("played", self.played_milliseconds.to_string()));
        }
        if let Some(help) = self.help {
            pairs.push(("help", help.write()));
        }
        pairs.extend(self.submission.pairs());
        pairs
    }

    pub fn limit(&self, pane: usize) -> Limit {
        match (self.limit_steps.get(pane).copied().flatten(), self.step) {
            (Some(last), _) => Limit::At(last),
            (None, Some(Step::At(step))) => Limit::NotBefore(step),
            _ => Limit::CLOCK,
        }
    }
}
