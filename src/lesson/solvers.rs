//! The lesson of each solver.

use super::Statement::{
    Arrive, Begin, Compare, Deepen, Fill, ForEach, GiveUp, Pop, Push, Queue, Repeat, RunOut,
    SeekWall, Skip, Take, TurnBack,
};
use super::{Lesson, SortKey, Swatch, best_first, lines};
use crate::search::{Solver, SolverKind};

impl Solver {
    pub fn lesson(&self) -> &'static Lesson {
        match self.kind {
            SolverKind::AStar | SolverKind::Quickest => &ASTAR,
            SolverKind::Dijkstra => &DIJKSTRA,
            SolverKind::Bfs => &BFS,
            SolverKind::Dfs => &DFS,
            SolverKind::Greedy => &GREEDY,
            SolverKind::Ida => &IDA,
            SolverKind::Jps => &JPS,
            SolverKind::Theta => &THETA,
            SolverKind::Flow => &FLOW,
            SolverKind::WallFollower => &WALL_FOLLOWER,
            SolverKind::Tremaux => &TREMAUX,
            SolverKind::DeadEndFill => &DEAD_END_FILL,
        }
    }
}

static ASTAR: Lesson = Lesson::with_queue(
    SortKey::F,
    "Takes the cell with the lowest cost so far plus estimate to the goal.",
    || best_first("with lowest f", "neighbour", "new, or cheaper"),
);

static DIJKSTRA: Lesson = Lesson::with_queue(
    SortKey::G,
    "Takes the cell with the lowest cost so far, so it spreads evenly by cost.",
    || best_first("with lowest g", "neighbour", "new, or cheaper"),
);

static BFS: Lesson = Lesson {
    caveat: Some("Breadth-first search counts moves, not what they cost."),
    ..Lesson::with_queue(
        SortKey::Moves,
        "Takes the cell that has waited longest, so it spreads one move at a time.",
        || best_first("queued first", "neighbour", "new"),
    )
};

static DFS: Lesson = Lesson {
    caveat: Some(
        "Depth-first search keeps the first path it meets, and promises nothing about cost.",
    ),
    order_note: Some(
        "It pushes one neighbour at a time, so the first is explored first. If your course pushes \
         them all at once, reverse its order.",
    ),
    ..Lesson::with_stack(
        "Follows one way as far as it goes, then backs up and tries the next.",
        || {
            lines(&[
                (Begin, "push the start"),
                (Repeat, "while the stack has cells:"),
                (Arrive, "  if the top is the goal: done"),
                (Push, "  push a new neighbour of it"),
                (Pop, "  or, if there is none, pop"),
                (RunOut, "there is no path"),
            ])
        },
    )
};

static GREEDY: Lesson = Lesson {
    caveat: Some("Greedy search follows the estimate alone, and promises nothing about cost."),
    ..Lesson::with_queue(
        SortKey::H,
        "Takes the cell that looks nearest the goal, whatever it cost to get there.",
        || best_first("with lowest h", "neighbour", "new, or cheaper"),
    )
};

static IDA: Lesson = Lesson {
    sort_key: SortKey::F,
    legend: &[
        (Swatch::Depth, "Depth, shallow to deep"),
        (Swatch::Held, "Darker: held by more branches"),
        (Swatch::Branch, "Current path"),
    ],
    ..Lesson::with_stack(
        "Searches depth-first up to a threshold on cost plus estimate, raising it each round.",
        || {
            lines(&[
                (Deepen, "set the threshold"),
                (Begin, "push the start"),
                (Repeat, "while the stack has cells:"),
                (Arrive, "  if the top is the goal: done"),
                (Push, "  push a neighbour whose f fits"),
                (Pop, "  or, if there is none, pop"),
                (RunOut, "if none was cut off: no path"),
                (Repeat, "otherwise begin again"),
            ])
        },
    )
};

static JPS: Lesson = Lesson {
    legend: &[Lesson::VISITED, Lesson::WAITING, (Swatch::Jump, "Jump")],
    draws_edges: true,
    ..Lesson::with_queue(
        SortKey::F,
        "A* that jumps along straight lines, stopping only where a wall opens a new way.",
        || best_first("with lowest f", "jump point", "new, or cheaper"),
    )
};

static THETA: Lesson = Lesson::with_queue(
    SortKey::F,
    "A* at any angle: it goes straight from an earlier cell whenever no wall is in the way.",
    || {
        let mut code = best_first("with lowest f", "neighbour", "new, or cheaper");
        code.insert(6, (ForEach, "    try it from the parent too".into()));
        code
    },
);

static FLOW: Lesson = Lesson {
    legend: &[
        (Swatch::Visited, "Distance to go, near to far"),
        Lesson::WAITING,
        (Swatch::FlowArrow, "Next move"),
    ],
    ..Lesson::with_queue(
        SortKey::ToGoal,
        "Spreads from the goal over the whole board, and leaves every cell an arrow to follow.",
        || {
            lines(&[
                (Begin, "put every goal in the queue"),
                (Repeat, "while the queue has cells:"),
                (Take, "  take the one with lowest g"),
                (ForEach, "  for each neighbour:"),
                (Skip, "    if it is expanded: skip it"),
                (Compare, "    if it is new, or cheaper:"),
                (Queue, "      point it here; queue it"),
                (Arrive, "follow the arrows from the start"),
            ])
        },
    )
};

static WALL_FOLLOWER: Lesson = Lesson {
    caveat: Some("The wall follower goes where the wall leads, and promises nothing about cost."),
    ..Lesson::on_foot(
        "Keeps its left hand on the wall, by straight moves. Sure only in a maze without loops.",
        || {
            lines(&[
                (Begin, "stand at the start"),
                (RunOut, "if walled in: no path"),
                (Repeat, "repeat:"),
                (Arrive, "  if this is the goal: done"),
                (SeekWall, "  until at a wall: go straight"),
                (GiveUp, "  if in a circle: give up"),
                (Push, "  go on, left hand on the wall"),
                (Pop, "  drop any loop that it closes"),
            ])
        },
    )
};

static TREMAUX: Lesson = Lesson {
    caveat: Some("Trémaux keeps the first path it meets, and promises nothing about cost."),
    ..Lesson::on_foot(
        "Chalks each passage that it walks, and never walks one more than twice.",
        || {
            lines(&[
                (Begin, "stand at the start"),
                (Repeat, "repeat:"),
                (Arrive, "  if this is the goal: done"),
                (RunOut, "  if all is chalked: no path"),
                (Push, "  walk and chalk a new passage"),
                (TurnBack, "    if it meets chalk: return"),
                (Pop, "  or, if there is none, go back"),
            ])
        },
    )
};

static DEAD_END_FILL: Lesson = Lesson {
    caveat: Some("Dead-end filling counts moves, not what they cost."),
    legend: &[(Swatch::Filled, "Filled dead end"), Lesson::VISITED, Lesson::WAITING],
    suits_quiz: false,
    ..Lesson::with_queue(
        SortKey::Moves,
        "Fills every dead end back to its junction, then takes the shortest way left.",
        || {
            let filling = [(Repeat, "while there is a dead end:"), (Fill, "  fill it")];
            [lines(&filling), best_first("queued first", "unfilled neighbour", "new")].concat()
        },
    )
};
