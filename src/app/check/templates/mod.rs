//! Code to start from. Each works as it stands.

use crate::options::{Choice, choices};
use crate::scene::submission::{CompressedText, Intent, Submission};

choices! {
    enum Template as "template" {
        Bfs = ("bfs", "BFS"),
        AStar = ("astar", "A*"),
        Heuristic = ("heuristic", "Heuristic"),
    }
}

impl Template {
    pub fn code(self) -> String {
        let with_helpers = |search| format!("{search}\n{}", include_str!("neighbours.js"));
        match self {
            Self::Bfs => with_helpers(include_str!("bfs.js")),
            Self::AStar => with_helpers(include_str!("astar.js")),
            Self::Heuristic => include_str!("heuristic.js").into(),
        }
    }

    /// Whether code is a template's, unchanged.
    pub fn has(code: &str) -> bool {
        Self::ALL.iter().any(|template| template.code() == code)
    }

    /// The first line of some code that no template has.
    pub fn first_own_line(code: &str) -> Option<String> {
        let templates: String = Self::ALL.iter().map(|template| template.code()).collect();
        let line = code.lines().map(str::trim).find(|line| !templates.contains(line))?;
        Some(line.chars().take(120).collect())
    }

    pub fn program(self) -> Submission {
        let intent = match self {
            Self::Bfs => Intent::Bfs,
            Self::AStar => Intent::AStar,
            Self::Heuristic => Intent::Heuristic,
        };
        Submission {
            intent,
            code: Some(CompressedText(self.code().into())),
            ..Submission::default()
        }
    }
}
