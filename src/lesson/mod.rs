//! How a solver is explained and drawn: its words, its pseudocode and its legend.

mod figure;
pub mod legend;
mod settings;
mod solvers;

use Statement::{Arrive, Begin, Compare, ForEach, Queue, Repeat, RunOut, Skip, Take};
pub use figure::Figure;
pub use legend::{LegendEntry, Swatch};

#[derive(Debug, Clone, Copy)]
pub struct Lesson {
    pub summary: &'static str,
    /// Why the solver's path may cost more than the cheapest. A solver that guarantees the cheapest
    /// has none.
    pub caveat: Option<&'static str>,
    /// A warning for someone who matches the solver's `order` option to a course's.
    pub order_note: Option<&'static str>,
    pub sort_key: SortKey,
    /// The pseudocode, tagged so that the line at work can be marked.
    pub code: fn() -> Vec<CodeLine>,
    /// What the colours mean.
    pub legend: &'static [LegendEntry],
    /// Whether the solver keeps a stack, rather than a queue.
    pub has_stack: bool,
    /// Whether every step chooses from the queue, so that a learner can be asked which.
    pub suits_quiz: bool,
    /// Whether the edge to each cell is drawn.
    pub draws_edges: bool,
}

impl Lesson {
    pub const VISITED: LegendEntry = (Swatch::Visited, "Visited, early to late");
    pub const WAITING: LegendEntry = (Swatch::Waiting, "Waiting");

    /// Whether the solver queues cells that lie several moves away in a line.
    pub fn jumps(&self) -> bool {
        self.draws_edges && !self.has_stack
    }

    /// The lesson of a best-first search.
    pub const fn with_queue(
        sort_key: SortKey,
        summary: &'static str,
        code: fn() -> Vec<CodeLine>,
    ) -> Self {
        Self {
            summary,
            caveat: None,
            order_note: None,
            sort_key,
            code,
            legend: &[Self::VISITED, Self::WAITING],
            has_stack: false,
            suits_quiz: true,
            draws_edges: false,
        }
    }

    /// The lesson of a search that follows one route.
    pub const fn with_stack(summary: &'static str, code: fn() -> Vec<CodeLine>) -> Self {
        Self {
            legend: &[(Swatch::Stack, "Stack, shallow to deep"), (Swatch::Abandoned, "Backed out")],
            has_stack: true,
            suits_quiz: false,
            ..Self::with_queue(SortKey::Route, summary, code)
        }
    }

    /// The lesson of a walker inside the maze, who knows only where they have been.
    pub const fn on_foot(summary: &'static str, code: fn() -> Vec<CodeLine>) -> Self {
        Self {
            legend: &[
                (Swatch::Stack, "Route so far"),
                (Swatch::Abandoned, "Left behind"),
                (Swatch::Jump, "Walked"),
            ],
            draws_edges: true,
            ..Self::with_stack(summary, code)
        }
    }
}

/// What a solver orders its cells by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SortKey {
    F,
    G,
    /// A g that is counted from the goals.
    ToGoal,
    H,
    /// The order of arrival, which is that of a g that counts moves.
    Moves,
    /// No order: the solver follows one route.
    Route,
}

impl SortKey {
    /// The figures that a solver with this order uses.
    pub fn figures(self) -> &'static [Figure] {
        match self {
            Self::F => &[Figure::G, Figure::H, Figure::F],
            Self::H => &[Figure::G, Figure::H],
            Self::G | Self::ToGoal | Self::Moves | Self::Route => &[Figure::G],
        }
    }
}

pub type CodeLine = (Statement, String);

/// What a line of pseudocode does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Statement {
    Begin,
    Take,
    Arrive,
    Skip,
    Compare,
    Queue,
    Meet,
    /// Ends a search from both ends with its best path.
    Settle,
    /// Ends a search that has nothing left to try.
    RunOut,
    Push,
    Pop,
    Deepen,
    SeekWall,
    GiveUp,
    TurnBack,
    Fill,
    /// The head of the loop over a cell's edges. It is never marked as the line at work.
    ForEach,
    /// The head of the main loop. It is never marked as the line at work.
    Repeat,
}

pub fn lines(code: &[(Statement, &str)]) -> Vec<CodeLine> {
    code.iter().map(|&(statement, text)| (statement, text.to_owned())).collect()
}

/// The best-first loop: which cell it takes, what it tries from there, and when it queues one.
pub fn best_first(take: &str, successor: &str, better: &str) -> Vec<CodeLine> {
    lines(&[
        (Begin, "put the start in the queue"),
        (Repeat, "while the queue has cells:"),
        (Take, &format!("  take the one {take}")),
        (Arrive, "  if it is the goal: done"),
        (ForEach, &format!("  for each {successor}:")),
        (Skip, "    if it is expanded: skip it"),
        (Compare, &format!("    if it is {better}:")),
        (Queue, "      note it, and queue it"),
        (RunOut, "there is no path"),
    ])
}
