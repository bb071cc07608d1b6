//! Code to start from. Each works as it stands.

use crate::options::choices;
use crate::scene::submission::{Intent, Packed, Submission};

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

    pub fn program(self) -> Submission {
        let intent = match self {
            Self::Bfs => Intent::Bfs,
            Self::AStar => Intent::AStar,
            Self::Heuristic => Intent::Heuristic,
        };
        Submission { intent, code: Some(Packed(self.code().into())), ..Submission::default() }
    }
}
