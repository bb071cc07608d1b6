//! Someone's own search, as a link carries it: what it is meant to be, its code, and its answer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::compression;
use crate::error::{Result, error, quoted};
use crate::options::{Choice, Form, OptionTable, Value, choices, options};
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
    /// The language of the code in the page's editor.
    enum Language as "language" {
        JavaScript = ("js", "JavaScript"),
        Python = ("python", "Python"),
    }
}

choices! {
    /// How a program takes its board. That decides how points are written in messages about it.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Signature as "signature" {
        /// As the protocol has it: a point is `[x, y]`, and a cell holds its cost.
        #[default]
        Board = ("board", "search(board)"),
        /// As tutorials have it: a point is `(row, column)`, 1 is a wall, and there are no costs.
        Maze = ("maze", "search(maze, start, goal)"),
    }
}

choices! {
    /// The mistakes that a check can name.
    #[derive(Serialize, Deserialize)]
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
        StalePriority = ("stale-priority", "keeping a stale priority"),
        ReversedPath = ("reversed-path", "a path that runs backwards"),
        NeverEnds = ("never-ends", "never ending when there is no path"),
    }
}

/// A link has the ids between commas.
impl Value for Vec<Mistake> {
    fn read(_: &str, text: &str) -> Result<Self> {
        text.split(',').take(Mistake::ALL.len()).map(Mistake::parse).collect()
    }

    fn write(&self) -> String {
        self.iter().map(|mistake| mistake.id()).collect::<Vec<_>>().join(",")
    }

    fn form() -> Form {
        Form::Text("TEXT")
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
    /// The code ran, but is not of the form that can be checked.
    Slip(String),
    Hang {
        milliseconds: u32,
    },
    /// The program's output passed the limit.
    Flood,
    /// The program's memory passed the limit.
    Memory,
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
            (Some("slip"), _) => Ok(Self::Slip(message)),
            (Some("hang"), Some(milliseconds)) => Ok(Self::Hang { milliseconds }),
            (Some("flood"), _) => Ok(Self::Flood),
            (Some("memory"), _) => Ok(Self::Memory),
            _ => Err(error!("{key} {} is not a way in which a program fails", quoted(text))),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Crash { line: None, how } => format!("crash::{how}"),
            Self::Crash { line: Some(line), how } => format!("crash:{line}:{how}"),
            Self::Syntax { line, why } => format!("syntax:{line}:{why}"),
            Self::Slip(why) => format!("slip::{why}"),
            Self::Hang { milliseconds } => format!("hang:{milliseconds}"),
            Self::Flood => "flood".into(),
            Self::Memory => "memory".into(),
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
        /// The language of the code
        Language("check-language", "Language") language: Language = Language::JavaScript,
        /// The program
        Code("code", "Code") code: Option<CompressedText> = None,
        /// The program's answer for the board
        Output("output", "Output") output: Option<CompressedText> = None,
        /// Why the program gave no answer for the board
        Failure("failure", "Failure") failure: Option<Failure> = None,
        /// How the program took the board
        Signature("signature", "Signature") signature: Signature = Signature::Board,
        /// The mistakes that a check inferred from the program's other answers
        Mistakes("mistake", "Likely mistakes") mistakes: Vec<Mistake> = Vec::new(),
    }
}

impl Submission {
    /// This submission without what one run of it came to.
    pub fn without_reply(&self) -> Self {
        let Self { intent, heuristic, costs, language, .. } = *self;
        Self { intent, heuristic, costs, language, code: self.code.clone(), ..Self::default() }
    }

    /// Whether it holds anything that version 2 of links lacked.
    pub fn needs_version_3(&self) -> bool {
        let new_keys = [SubmissionKey::Failure, SubmissionKey::Language, SubmissionKey::Signature];
        let new_mistakes = [Mistake::StalePriority, Mistake::ReversedPath, Mistake::NeverEnds];
        new_keys.iter().any(|&key| !self.is_default(key))
            || self.mistakes.len() > 1
            || self.mistakes.iter().any(|mistake| new_mistakes.contains(mistake))
    }

    /// The fields that differ from their defaults, as a link writes them.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        self.pairs_where(|key| !self.is_default(key))
    }
}
