//! Code to start from. All but the starter work as they stand.

use crate::options::{Choice, choices};
use crate::scene::submission::{CompressedText, Intent, Language, Submission};
use crate::search::Heuristic;

choices! {
    enum Template as "template" {
        Starter = ("starter", "Starter"),
        Bfs = ("bfs", "BFS"),
        AStar = ("astar", "A*"),
        Heuristic = ("heuristic", "Heuristic"),
    }
}

impl Template {
    pub fn code(self, language: Language) -> String {
        let [javascript, python] = match self {
            Self::Starter => [include_str!("starter.js"), include_str!("starter.py")],
            Self::Bfs => [include_str!("bfs.js"), include_str!("bfs.py")],
            Self::AStar => [include_str!("astar.js"), include_str!("astar.py")],
            Self::Heuristic => [include_str!("heuristic.js"), include_str!("heuristic.py")],
        };
        let (own_code, helpers) = match language {
            Language::JavaScript => (javascript, concat!("\n", include_str!("neighbours.js"))),
            Language::Python => (python, concat!("\n\n", include_str!("neighbours.py"))),
        };
        if self == Self::Heuristic { own_code.into() } else { format!("{own_code}{helpers}") }
    }

    /// The template whose code this is, unchanged, in either language.
    pub fn find(code: &str) -> Option<Self> {
        let has_code =
            |template: &Self| Language::ALL.iter().any(|&language| template.code(language) == code);
        Self::ALL.iter().copied().find(has_code)
    }

    /// The first line of a program that no template has.
    pub fn first_own_line(program: &Submission) -> Option<String> {
        let templates: String =
            Self::ALL.iter().map(|template| template.code(program.language)).collect();
        let code = &program.code.as_ref()?.0;
        let line = code.lines().map(str::trim).find(|line| !templates.contains(line))?;
        Some(line.chars().take(120).collect())
    }

    /// The program that takes the place of `current`. The starter keeps the task that a teacher has set.
    pub fn program(self, current: &Submission) -> Submission {
        let intent = match self {
            Self::Starter if current.intent != Intent::Heuristic => current.intent,
            Self::Starter | Self::AStar => Intent::AStar,
            Self::Bfs => Intent::Bfs,
            Self::Heuristic => Intent::Heuristic,
        };
        Submission {
            intent,
            heuristic: if self == Self::Starter { current.heuristic } else { Heuristic::Auto },
            code: Some(CompressedText(self.code(current.language).into())),
            ..current.without_reply()
        }
    }
}
