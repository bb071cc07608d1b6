//! Each solver in a few lines of pseudocode, tagged so that the line at work can be marked.

/// What a line does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Begin,
    Take,
    Arrive,
    Compare,
    Queue,
    Push,
    Pop,
    Deepen,
    TurnBack,
    Fill,
    /// A line that is never the one at work, such as the head of a loop.
    Frame,
}

use Deed::{Arrive, Begin, Compare, Deepen, Fill, Frame, Pop, Push, Queue, Take, TurnBack};

pub type Code = &'static [(Deed, &'static str)];

macro_rules! best_first {
    ($take:literal, $each:literal, $better:literal) => {
        &[
            (Begin, "put the start in the queue"),
            (Frame, "while the queue has cells:"),
            (Take, concat!("  take ", $take)),
            (Arrive, "  if it is the goal: done"),
            (Frame, concat!("  for each ", $each, ":")),
            (Compare, concat!("    if ", $better, ":")),
            (Queue, "      note it, and queue it"),
        ]
    };
}

pub const ASTAR: Code = best_first!("the one with lowest f", "neighbour", "this way is cheaper");
pub const DIJKSTRA: Code = best_first!("the one with lowest g", "neighbour", "this way is cheaper");
pub const GREEDY: Code = best_first!("the one with lowest h", "neighbour", "this way is cheaper");
pub const BFS: Code = best_first!("the one queued first", "neighbour", "it is new");
pub const JPS: Code = best_first!("the one with lowest f", "jump point", "this way is cheaper");

pub const DFS: Code = &[
    (Begin, "begin with the start"),
    (Frame, "while the stack has cells:"),
    (Arrive, "  if the top is the goal: done"),
    (Push, "  push a new neighbour of it"),
    (Pop, "  or, if there is none, pop"),
];

pub const IDA: Code = &[
    (Begin, "threshold = h of the start"),
    (Frame, "repeat, from the start:"),
    (Arrive, "  if the top is the goal: done"),
    (Push, "  push a neighbour whose f fits"),
    (Pop, "  or, if there is none, pop"),
    (Deepen, "  if empty: raise the threshold"),
];

pub const WALL_FOLLOWER: Code = &[
    (Begin, "walk to a wall"),
    (Frame, "until back where that was:"),
    (Arrive, "  if this is the goal: done"),
    (Push, "  take the leftmost way on"),
    (Pop, "  drop any loop that it closes"),
];

pub const TREMAUX: Code = &[
    (Begin, "stand at the start"),
    (Frame, "repeat:"),
    (Arrive, "  if this is the goal: done"),
    (Push, "  walk and chalk a new passage"),
    (TurnBack, "    if it meets chalk: return"),
    (Pop, "  or, if there is none, go back"),
];

pub const DEAD_END_FILL: Code = &[
    (Begin, "while there is a dead end:"),
    (Fill, "  fill it"),
    (Take, "search the rest breadth-first"),
    (Arrive, "  until the goal is reached"),
];
