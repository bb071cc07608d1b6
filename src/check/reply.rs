//! What comes back from one run of a program.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fault::{Fault, FaultKind};
use crate::figures::duration;
use crate::format::protocol::{LONGEST_OUTPUT, answer_part};
use crate::scene::submission::{CompressedText, Failure, Signature, Submission};

/// How one run of a program went.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub ending: Ending,
    /// The program's standard error, or its console output.
    pub log: String,
    pub milliseconds: f64,
    pub signature: Signature,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Answered(Arc<str>),
    /// `line` is a line of the program's code, counted from 1.
    Crashed {
        how: String,
        line: Option<u32>,
    },
    /// The code has a syntax error and never ran, so the board is not to blame.
    SyntaxError {
        why: String,
        line: u32,
    },
    /// The code ran, but is not of the form that can be checked, for this reason.
    Slipped(String),
    /// The program was stopped at the time limit.
    Hung,
    /// The program was stopped for writing too much.
    Flooded,
    /// The program was stopped for taking too much memory.
    OutOfMemory,
}

/// How a run ended, as the page's sandbox and `harness.py` report it in JSON. With no field set, the
/// time ran out.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Outcome {
    output: Option<String>,
    error: Option<String>,
    line: Option<u32>,
    unparsed: bool,
    flooded: bool,
    hoarded: bool,
    slip: Option<String>,
}

impl From<Outcome> for Ending {
    fn from(Outcome { output, error, line, unparsed, flooded, hoarded, slip }: Outcome) -> Self {
        if let Some(why) = slip {
            return Self::Slipped(why);
        }
        match (output, error, line) {
            _ if flooded => Self::Flooded,
            _ if hoarded => Self::OutOfMemory,
            (Some(output), ..) => Self::Answered(answer_part(&output).into()),
            (None, Some(why), Some(line)) if unparsed => Self::SyntaxError { why, line },
            (None, Some(how), line) => Self::Crashed { how, line },
            (None, None, _) => Self::Hung,
        }
    }
}

impl Reply {
    /// A reply with no log, which took no time.
    pub fn new(ending: Ending) -> Self {
        Self { ending, log: String::new(), milliseconds: 0.0, signature: Signature::Board }
    }

    /// Whether the program was stopped at the limit on its time or its memory, as an endless loop is.
    pub fn is_overrun(&self) -> bool {
        matches!(self.ending, Ending::Hung | Ending::OutOfMemory)
    }

    pub fn output(&self) -> Option<&Arc<str>> {
        if let Ending::Answered(text) = &self.ending { Some(text) } else { None }
    }

    /// Adds this reply to a submission, as a link carries it. The log may be private, and stays
    /// out.
    pub fn add_to_submission(&self, submission: Submission) -> Submission {
        let submission = Submission { signature: self.signature, ..submission };
        let failure = match self.ending.clone() {
            Ending::Answered(text) => {
                return Submission { output: CompressedText::new(&text), ..submission };
            }
            Ending::Crashed { how, line } => Failure::Crash { line, how },
            Ending::SyntaxError { why, line } => Failure::Syntax { line, why },
            Ending::Slipped(why) => Failure::Slip(why),
            Ending::Hung => Failure::Hang { milliseconds: self.milliseconds as u32 },
            Ending::Flooded => Failure::Flood,
            Ending::OutOfMemory => Failure::Memory,
        };
        Submission { failure: Some(failure), ..submission }
    }

    /// The reply that a link's submission carries, if any.
    pub fn from_submission(submission: &Submission) -> Option<Self> {
        let (ending, milliseconds) = match submission.failure.clone() {
            None => (Ending::Answered(submission.output.clone()?.0), 0),
            Some(Failure::Crash { line, how }) => (Ending::Crashed { how, line }, 0),
            Some(Failure::Syntax { line, why }) => (Ending::SyntaxError { why, line }, 0),
            Some(Failure::Slip(why)) => (Ending::Slipped(why), 0),
            Some(Failure::Hang { milliseconds }) => (Ending::Hung, milliseconds),
            Some(Failure::Flood) => (Ending::Flooded, 0),
            Some(Failure::Memory) => (Ending::OutOfMemory, 0),
        };
        let signature = submission.signature;
        Some(Self { milliseconds: milliseconds.into(), signature, ..Self::new(ending) })
    }

    /// Parses the program's output, or returns the fault that left it without an answer.
    pub(super) fn parse<T>(
        &self,
        parse: impl Fn(&str) -> crate::error::Result<T>,
    ) -> Result<T, Fault> {
        let (kind, text) = match &self.ending {
            Ending::Answered(text) => match parse(text) {
                Ok(answer) => return Ok(answer),
                Err(cause) => {
                    (FaultKind::Unreadable, format!("Its answer cannot be read: {cause}."))
                }
            },
            Ending::Crashed { how, line } => {
                let location = line.map(|line| format!(" on line {line}")).unwrap_or_default();
                let hint = input_hint(how).or(input_hint(&self.log)).unwrap_or_default();
                let how = how.trim_end_matches('.');
                (FaultKind::Crash, format!("It crashed{location}: {how}.{hint}"))
            }
            Ending::SyntaxError { why, line } => {
                let why = why.trim_end_matches('.');
                (FaultKind::Crash, format!("It cannot run, because of line {line}: {why}."))
            }
            Ending::Slipped(why) => (FaultKind::Unreadable, format!("It gave no answer: {why}.")),
            Ending::Hung => {
                let time = duration(self.milliseconds);
                (FaultKind::Hang, format!("It gave no answer within {time}, and was stopped."))
            }
            Ending::Flooded => {
                let limit = LONGEST_OUTPUT >> 20;
                let text =
                    format!("Its output passed the limit of {limit} MiB, and it was stopped.");
                (FaultKind::Unreadable, text)
            }
            Ending::OutOfMemory => (
                FaultKind::Hang,
                "It passed the limit on memory, and was stopped. A list grows without end if a loop never stops, as when the parents that it follows form a cycle.".into(),
            ),
        };
        Err(Fault::new(kind, text))
    }
}

/// A hint for a Python program whose `errors` show that it waited for someone to type.
fn input_hint(errors: &str) -> Option<&'static str> {
    let is_asking = |line: &str| {
        line.starts_with("EOFError")
            || line.starts_with("ValueError") && line.contains(r#"{"cells"#)
    };
    errors.lines().any(is_asking).then_some(
        " Nobody types during a check, so take out each input(\"…\") that asks a question. A program's only input is the board, on one line.",
    )
}
