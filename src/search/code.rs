//! Each solver in a few lines of pseudocode, tagged so that the line at work can be marked.

use super::Settings;
use super::bidirectional::Criterion;

/// What a line does.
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
    /// The head of the loop over a cell's edges, which is never the line at work.
    Each,
    /// The head of the main loop, likewise.
    Repeat,
}

use Statement::{
    Arrive, Begin, Compare, Deepen, Each, Fill, GiveUp, Meet, Pop, Push, Queue, Repeat, RunOut,
    SeekWall, Settle, Skip, Take, TurnBack,
};

pub type Line = (Statement, &'static str);
pub type Code = &'static [Line];

macro_rules! best_first {
    ($take:literal, $each:literal, $better:literal $(, after $($first:expr),+)?) => {
        &[
            $($($first,)+)?
            (Begin, "put the start in the queue"),
            (Repeat, "while the queue has cells:"),
            (Take, concat!("  take the one ", $take)),
            (Arrive, "  if it is the goal: done"),
            (Each, concat!("  for each ", $each, ":")),
            (Skip, "    if it is expanded: skip it"),
            (Compare, concat!("    if it is ", $better, ":")),
            (Queue, "      note it, and queue it"),
            (RunOut, "there is no path"),
        ]
    };
}

pub const ASTAR: Code = best_first!("with lowest f", "neighbour", "new, or cheaper");
pub const DIJKSTRA: Code = best_first!("with lowest g", "neighbour", "new, or cheaper");
pub const GREEDY: Code = best_first!("with lowest h", "neighbour", "new, or cheaper");
pub const BFS: Code = best_first!("queued first", "neighbour", "new");
pub const JPS: Code = best_first!("with lowest f", "jump point", "new, or cheaper");

pub const DEAD_END_FILL: Code = best_first!(
    "queued first",
    "unfilled neighbour",
    "new",
    after(Repeat, "while there is a dead end:"),
    (Fill, "  fill it")
);

pub const DFS: Code = &[
    (Begin, "push the start"),
    (Repeat, "while the stack has cells:"),
    (Arrive, "  if the top is the goal: done"),
    (Push, "  push a new neighbour of it"),
    (Pop, "  or, if there is none, pop"),
    (RunOut, "there is no path"),
];

pub const IDA: Code = &[
    (Deepen, "set the threshold"),
    (Begin, "push the start"),
    (Repeat, "while the stack has cells:"),
    (Arrive, "  if the top is the goal: done"),
    (Push, "  push a neighbour whose f fits"),
    (Pop, "  or, if there is none, pop"),
    (RunOut, "if none was cut off: no path"),
    (Repeat, "otherwise begin again"),
];

pub const WALL_FOLLOWER: Code = &[
    (Begin, "stand at the start"),
    (RunOut, "if walled in: no path"),
    (Repeat, "repeat:"),
    (Arrive, "  if this is the goal: done"),
    (SeekWall, "  until at a wall: go straight"),
    (GiveUp, "  if in a circle: give up"),
    (Push, "  go on, left hand on the wall"),
    (Pop, "  drop any loop that it closes"),
];

pub const TREMAUX: Code = &[
    (Begin, "stand at the start"),
    (Repeat, "repeat:"),
    (Arrive, "  if this is the goal: done"),
    (RunOut, "  if all is chalked: no path"),
    (Push, "  walk and chalk a new passage"),
    (TurnBack, "    if it meets chalk: return"),
    (Pop, "  or, if there is none, go back"),
];

impl Settings {
    /// The solver's pseudocode. From both ends, its expansion stands in another loop.
    pub(crate) fn code(&self) -> Vec<Line> {
        let (settings, code) = (self.effective(), self.solver.code);
        if !settings.bidirectional {
            return code.to_vec();
        }
        let before =
            [(Begin, "queue S and G, one on each side"), (Repeat, "repeat, each side in turn:")];
        let expansion =
            code.iter().filter(|(deed, _)| matches!(deed, Take | Each | Skip | Compare | Queue));
        let settle = match Criterion::of(&settings) {
            Criterion::HeadsAddUp => "  if lowest g + g ≥ best: done",
            Criterion::HeadReaches => "  if a lowest f ≥ best: done",
            Criterion::FirstContact => "  if they have met: done",
        };
        let after = [
            (Meet, "      if met: keep the best path"),
            (Settle, settle),
            (RunOut, "  if a queue is empty: stop"),
        ];
        before.into_iter().chain(expansion.copied()).chain(after).collect()
    }
}
