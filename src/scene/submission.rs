//! Someone's own search, as a link carries it: what it is meant to be, its code, and its answer.

use std::sync::Arc;

use crate::compression;
use crate::error::{Result, error, quoted};
use crate::options::{Form, OptionTable, Value, choices, options};
use crate::search::Heuristic;

choices! {
    /// What a program is meant to be.
    enum Intent as "solver" {
        AStar = ("astar", "A*"),
        Dijkstra = ("dijkstra", "Dijkstra"),
        Bfs = ("bfs", "Breadth-first search"),
        Dfs = ("dfs", "Depth-first search"),
        Greedy = ("greedy", "Greedy best-first"),
        Heuristic = ("heuristic", "A heuristic alone"),
    }
}

choices! {
    /// The mistakes that a check can name.
    enum Mistake as "mistake" {
        Overestimates = ("overestimates", "an estimate that is too high"),
        StopsEarly = ("stops-early", "stopping when the goal is queued"),
        NeverImproves = ("never-improves", "never improving a queued cell"),
        CutsCorners = ("cuts-corners", "cutting corners"),
        WrongCell = ("wrong-cell", "paying for the wrong cell"),
        IgnoresCosts = ("ignores-costs", "ignoring the costs"),
        ShortDiagonals = ("short-diagonals", "counting a diagonal move as 1"),
        NoDiagonals = ("no-diagonals", "never moving diagonally"),
        Swapped = ("swapped", "x and y swapped"),
        Wraps = ("wraps", "wrapping round an edge"),
        InventsPath = ("invents-path", "a path invented where none exists"),
    }
}

/// Text that is compressed in a link.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CompressedText(pub Arc<str>);

impl CompressedText {
    /// The limit, in bytes. Longer text stays out of links.
    pub const LONGEST: usize = 200_000;

    pub fn new(text: &Arc<str>) -> Option<Self> {
        (text.len() <= Self::LONGEST).then(|| Self(text.clone()))
    }
}

impl Value for CompressedText {
    fn read(key: &str, text: &str) -> Result<Self> {
        match compression::from_link(text, Self::LONGEST) {
            Ok(bytes) => Ok(Self(String::from_utf8_lossy(&bytes).into())),
            Err(compression::Failure::Damaged) => Err(error!("{key} is damaged or cut short")),
            Err(compression::Failure::TooLong) => {
                Err(error!("{key} is longer than the limit of 200 kB"))
            }
        }
    }

    fn write(&self) -> String {
        crate::work::finish(compression::to_link(self.0.as_bytes()))
    }

    fn form() -> Form {
        Form::Text("TEXT")
    }
}

/// Why a program gave no answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Failure {
    /// The program crashed. `line` is a line of its code, from 1.
    Crash {
        line: Option<u32>,
        how: String,
    },
    /// The program's code could not be parsed.
    Syntax {
        line: u32,
        why: String,
    },
    Hang {
        milliseconds: u32,
    },
    /// The program's output passed the limit.
    Flood,
}

impl Value for Failure {
    fn read(key: &str, text: &str) -> Result<Self> {
        let mut parts = text.splitn(3, ':');
        let kind = parts.next();
        let number = parts.next().and_then(|number| number.parse().ok());
        let message = parts.next().unwrap_or_default().to_owned();
        match (kind, number) {
            (Some("crash"), line) => Ok(Self::Crash { line, how: message }),
            (Some("syntax"), Some(line)) => Ok(Self::Syntax { line, why: message }),
            (Some("hang"), Some(milliseconds)) => Ok(Self::Hang { milliseconds }),
            (Some("flood"), _) => Ok(Self::Flood),
            _ => Err(error!("{key} {} is not a way in which a program fails", quoted(text))),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Crash { line: None, how } => format!("crash::{how}"),
            Self::Crash { line: Some(line), how } => format!("crash:{line}:{how}"),
            Self::Syntax { line, why } => format!("syntax:{line}:{why}"),
            Self::Hang { milliseconds } => format!("hang:{milliseconds}"),
            Self::Flood => "flood".into(),
        }
    }

    fn form() -> Form {
        Form::Text("TEXT")
    }
}

options! {
    #[derive(Eq)]
    struct Submission with SubmissionKey, SubmissionChange {
        /// What the program is meant to be
        Intent("check-solver", "Meant to be") intent: Intent = Intent::AStar,
        /// The estimate that the program must use. The automatic one allows any
        Heuristic("check-heuristic", "Estimate") heuristic: Heuristic = Heuristic::Auto,
        /// Whether a check's boards have costly cells
        Costs("check-costs", "Check with costly cells") costs: bool = true,
        /// The program, in JavaScript
        Code("code", "Code") code: Option<CompressedText> = None,
        /// The program's answer for the board
        Output("output", "Output") output: Option<CompressedText> = None,
        /// Why the program gave no answer for the board
        Failure("failure", "Failure") failure: Option<Failure> = None,
        /// The mistake that a check inferred from the program's other answers
        Mistake("mistake", "Likely mistake") mistake: Option<Mistake> = None,
    }
}

impl Submission {
    /// The fields that differ from their defaults, as a link writes them.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        self.pairs_where(|key| !self.is_default(key))
    }
}
