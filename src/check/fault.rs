//! What can be wrong with an answer.

use serde::{Deserialize, Serialize};

use crate::board::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum FaultKind {
    Crash,
    /// The program passed the limit on its time or its memory.
    Hang,
    /// Too much output, or none that can be read.
    Unreadable,
    /// A path does not run from the start to the goal.
    WrongEnds,
    /// A move leaves the board, or crosses it from edge to edge.
    CrossesEdge,
    /// A path jumps back to earlier cells' neighbours, as a list of visited cells does.
    Branches,
    /// Any other move that the rules forbid.
    IllegalMove,
    /// No path was given, but one exists.
    MissedPath,
    /// A legal path that is not the best.
    Suboptimal,
    /// An expanded cell had not been reached.
    Unreached,
    /// A cell was expanded while another should have gone first.
    OutOfTurn,
    /// The task names an estimate, but the expansions that would show its use are missing.
    Unlisted,
    /// A heuristic gave more than the true cost to the goal.
    Overestimate,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// What went wrong, in whole sentences.
    pub text: String,
    /// The first wrong expansion, counted from 1.
    pub step: Option<u32>,
    /// The cell to look at.
    #[serde(with = "as_pair")]
    pub focus: Option<Point>,
}

/// Sends a point as its two numbers. `Point` is public, and serde is no part of the library's surface.
mod as_pair {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::board::Point;

    #[expect(clippy::ref_option, reason = "serde lends the field as it is")]
    pub fn serialize<S: Serializer>(point: &Option<Point>, out: S) -> Result<S::Ok, S::Error> {
        point.map(|point| (point.x, point.y)).serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Option<Point>, D::Error> {
        Ok(Option::deserialize(input)?.map(|(x, y)| Point::new(x, y)))
    }
}

impl Fault {
    pub fn new(kind: FaultKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), step: None, focus: None }
    }

    pub fn with_focus(self, focus: Option<Point>) -> Self {
        Self { focus, ..self }
    }
}

/// Formats two different numbers with enough decimals to show that they differ.
pub fn format_apart(first: f64, second: f64) -> [String; 2] {
    let [a, b] = [first, second].map(crate::figures::decimal);
    if a == b || first.min(second) < 0.0 {
        [first, second].map(|number| format!("{number:.6}"))
    } else {
        [a, b]
    }
}
