//! The table of solvers. Menus, links, the command and the tests all read it.

use super::code::{self, Code};
use super::stepper::{Problem, Stepper};
use super::{Searcher, astar, bfs, dead_end_fill, dfs, greedy, ida, jps, tremaux, wall_follower};
use crate::choice::Choice;

#[derive(Debug)]
pub struct Solver {
    pub id: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
    /// The keys of the settings that it takes.
    pub options: &'static [&'static str],
    /// What it guarantees, given an estimate that is never too high.
    pub guarantee: Guarantee,
    /// Why its path may cost more than the cheapest, if it does not promise otherwise.
    pub caveat: &'static str,
    /// What someone who matches its `order` to a course's must know.
    pub order_note: Option<&'static str>,
    pub needs_even_costs: bool,
    pub style: Style,
    pub key: SortKey,
    pub code: Code,
    pub(super) start: fn(&Problem, &mut Searcher) -> Box<dyn Stepper>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guarantee {
    Cheapest,
    FewestMoves,
    /// A legal path, whenever one exists.
    AnyPath,
    /// The path of a maze without loops. Elsewhere it may give up.
    PathWithoutLoops,
}

/// What a solver orders its cells by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SortKey {
    F,
    G,
    H,
    /// When they were reached, which is by a g that counts moves.
    Moves,
    /// Nothing: it follows one route.
    Route,
}

/// How a solver works, as far as drawing it and counting its steps go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Queue,
    /// A queue whose cells are reached by long jumps.
    Jumps,
    Stack,
    /// A stack that comes back to the same cells, round after round.
    Recursion,
    /// Someone inside the maze, who knows only where they have been.
    Walk,
    /// Filling cells in, then a queue.
    Filling,
}

impl Style {
    /// Every other style has a queue.
    pub fn has_stack(self) -> bool {
        matches!(self, Self::Stack | Self::Recursion | Self::Walk)
    }
}

pub static ASTAR: Solver = Solver {
    id: "astar",
    name: "A*",
    summary: "Takes the cell with the lowest cost so far plus estimate to the goal.",
    options: &["heuristic", "weight", "diagonal", "bidirectional", "ties", "order"],
    guarantee: Guarantee::Cheapest,
    caveat: "",
    order_note: None,
    needs_even_costs: false,
    style: Style::Queue,
    key: SortKey::F,
    code: code::ASTAR,
    start: astar::start,
};

pub static DIJKSTRA: Solver = Solver {
    id: "dijkstra",
    name: "Dijkstra",
    summary: "Takes the cell with the lowest cost so far, so it spreads evenly by cost.",
    options: &["diagonal", "bidirectional", "ties", "order"],
    key: SortKey::G,
    code: code::DIJKSTRA,
    // It takes no heuristic, and A* without one is Dijkstra's algorithm.
    ..ASTAR
};

pub static BFS: Solver = Solver {
    id: "bfs",
    name: "Breadth-first search",
    summary: "Takes the cell that has waited longest, so it spreads one move at a time.",
    options: &["diagonal", "bidirectional", "order"],
    guarantee: Guarantee::FewestMoves,
    caveat: "Breadth-first search counts moves, not what they cost.",
    order_note: None,
    needs_even_costs: false,
    style: Style::Queue,
    key: SortKey::Moves,
    code: code::BFS,
    start: bfs::start,
};

static DFS: Solver = Solver {
    id: "dfs",
    name: "Depth-first search",
    summary: "Follows one way as far as it goes, then backs up and tries the next.",
    options: &["diagonal", "order"],
    guarantee: Guarantee::AnyPath,
    caveat: "Depth-first search keeps the first path it meets, and promises nothing about cost.",
    order_note: Some(
        "It pushes one neighbour at a time, so the first is explored first. If your course pushes \
         them all at once, reverse its order.",
    ),
    needs_even_costs: false,
    style: Style::Stack,
    key: SortKey::Route,
    code: code::DFS,
    start: dfs::start,
};

static GREEDY: Solver = Solver {
    id: "greedy",
    name: "Greedy best-first",
    summary: "Takes the cell that looks nearest the goal, whatever it cost to get there.",
    options: &["heuristic", "diagonal", "bidirectional", "ties", "order"],
    guarantee: Guarantee::AnyPath,
    caveat: "Greedy search follows the estimate alone, and promises nothing about cost.",
    order_note: None,
    needs_even_costs: false,
    style: Style::Queue,
    key: SortKey::H,
    code: code::GREEDY,
    start: greedy::start,
};

pub static IDA: Solver = Solver {
    id: "ida",
    name: "IDA*",
    summary: "Searches depth-first up to a threshold on cost plus estimate, raising it each round.",
    options: &["heuristic", "diagonal", "time-limit", "order"],
    guarantee: Guarantee::Cheapest,
    caveat: "",
    order_note: None,
    needs_even_costs: false,
    style: Style::Recursion,
    key: SortKey::F,
    code: code::IDA,
    start: ida::start,
};

static JPS: Solver = Solver {
    id: "jps",
    name: "Jump point search",
    summary: "A* that jumps along straight lines, stopping only where a wall opens a new way.",
    options: &["heuristic", "diagonal", "ties"],
    guarantee: Guarantee::Cheapest,
    caveat: "",
    order_note: None,
    needs_even_costs: true,
    style: Style::Jumps,
    key: SortKey::F,
    code: code::JPS,
    start: jps::start,
};

static WALL_FOLLOWER: Solver = Solver {
    id: "wall-follower",
    name: "Wall follower",
    summary: "Keeps its left hand on the wall, by straight moves. Sure only in a maze without loops.",
    options: &[],
    guarantee: Guarantee::PathWithoutLoops,
    caveat: "The wall follower goes where the wall leads, and promises nothing about cost.",
    order_note: None,
    needs_even_costs: false,
    style: Style::Walk,
    key: SortKey::Route,
    code: code::WALL_FOLLOWER,
    start: wall_follower::start,
};

static TREMAUX: Solver = Solver {
    id: "tremaux",
    name: "Trémaux",
    summary: "Chalks each passage that it walks, and never walks one more than twice.",
    options: &["diagonal"],
    guarantee: Guarantee::AnyPath,
    caveat: "Trémaux keeps the first path it meets, and promises nothing about cost.",
    order_note: None,
    needs_even_costs: false,
    style: Style::Walk,
    key: SortKey::Route,
    code: code::TREMAUX,
    start: tremaux::start,
};

static DEAD_END_FILL: Solver = Solver {
    id: "dead-end-fill",
    name: "Dead-end filling",
    summary: "Fills every dead end back to its junction, then takes the shortest way left.",
    options: &["diagonal"],
    guarantee: Guarantee::FewestMoves,
    caveat: "Dead-end filling counts moves, not what they cost.",
    order_note: None,
    needs_even_costs: false,
    style: Style::Filling,
    key: SortKey::Moves,
    code: code::DEAD_END_FILL,
    start: dead_end_fill::start,
};

impl PartialEq for Solver {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Choice for &'static Solver {
    const KEY: &'static str = "solver";
    const ALL: &'static [Self] = &[
        &ASTAR,
        &DIJKSTRA,
        &BFS,
        &DFS,
        &GREEDY,
        &IDA,
        &JPS,
        &WALL_FOLLOWER,
        &TREMAUX,
        &DEAD_END_FILL,
    ];

    fn id(self) -> &'static str {
        self.id
    }

    fn label(self) -> &'static str {
        self.name
    }
}
