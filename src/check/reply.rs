//! What comes back from one run of a program.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fault::{Fault, FaultKind};
use crate::figures::duration;
use crate::format::protocol::LONGEST_OUTPUT;
use crate::scene::submission::{CompressedText, Failure, Submission};

/// How one run of a program went.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub ending: Ending,
    /// The program's standard error, or its console output.
    pub log: String,
    pub milliseconds: f64,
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
    /// The program was stopped at the time limit.
    Hung,
    /// The program was stopped for writing too much.
    Flooded,
}

impl Reply {
    pub fn output(&self) -> Option<&Arc<str>> {
        if let Ending::Answered(text) = &self.ending { Some(text) } else { None }
    }

    /// Adds this reply to a submission, as a link carries it. The log may be private, and stays
    /// out.
    pub fn add_to_submission(&self, submission: Submission) -> Submission {
        let failure = match self.ending.clone() {
            Ending::Answered(text) => {
                return Submission { output: CompressedText::new(&text), ..submission };
            }
            Ending::Crashed { how, line } => Failure::Crash { line, how },
            Ending::SyntaxError { why, line } => Failure::Syntax { line, why },
            Ending::Hung => Failure::Hang { milliseconds: self.milliseconds as u32 },
            Ending::Flooded => Failure::Flood,
        };
        Submission { failure: Some(failure), ..submission }
    }

    /// The reply that a link's submission carries, if any.
    pub fn from_submission(submission: &Submission) -> Option<Self> {
        let (ending, milliseconds) = match submission.failure.clone() {
            None => (Ending::Answered(submission.output.clone()?.0), 0),
            Some(Failure::Crash { line, how }) => (Ending::Crashed { how, line }, 0),
            Some(Failure::Syntax { line, why }) => (Ending::SyntaxError { why, line }, 0),
            Some(Failure::Hang { milliseconds }) => (Ending::Hung, milliseconds),
            Some(Failure::Flood) => (Ending::Flooded, 0),
        };
        Some(Self { ending, log: String::new(), milliseconds: milliseconds.into() })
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
                (FaultKind::Crash, format!("It crashed{location}: {}.", how.trim_end_matches('.')))
            }
            Ending::SyntaxError { why, line } => {
                (FaultKind::Crash, format!("It cannot run, because of line {line}: {why}."))
            }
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
        };
        Err(Fault::new(kind, text))
    }
}
