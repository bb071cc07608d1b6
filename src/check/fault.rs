//! What can be wrong with an answer.

use crate::board::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FaultKind {
    Crash,
    Hang,
    /// Too much output, or none that can be read.
    Garbled,
    /// A path does not run from the start to the goal.
    Ends,
    /// A move leaves the board, or crosses it from edge to edge.
    Edge,
    /// Any other move that the rules forbid.
    Illegal,
    /// No path was given, but one exists.
    Missed,
    /// A legal path that is not the best.
    Dearer,
    /// An expanded cell had not been reached.
    Unreached,
    OutOfTurn,
    Overestimate,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    /// The facts, in whole sentences.
    pub text: String,
    /// The first expansion that is wrong, from 1.
    pub step: Option<u32>,
    /// The cell to look at.
    pub focus: Option<Point>,
}

impl Fault {
    pub fn new(kind: FaultKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), step: None, focus: None }
    }

    pub fn at(self, focus: Option<Point>) -> Self {
        Self { focus, ..self }
    }
}

/// Two figures that differ, with enough decimals to show it.
pub fn apart(first: f64, second: f64) -> [String; 2] {
    let [a, b] = [first, second].map(crate::figures::decimal);
    if a == b || first.min(second) < 0.0 {
        [first, second].map(|it| format!("{it:.6}"))
    } else {
        [a, b]
    }
}
