//! Judging what a program made of one board.

use std::sync::Arc;

use super::expansions::Follower;
use super::fault::{Fault, FaultKind, apart};
use super::legality::{fault_of_path, on_board};
use super::task::{Measure, Task};
use crate::board::{Board, Cell};
use crate::figures::{decimal, duration};
use crate::format::protocol::{Answer, Coordinates, LONGEST_OUTPUT};
use crate::scene::submission::{CompressedText, Failure, Submission};
use crate::search::{Problem, Search, Settings, SolverKind};

/// How one run of a program went.
#[derive(Debug, Clone, PartialEq)]
pub struct Reply {
    pub ending: Ending,
    /// Its standard error, or its console.
    pub log: String,
    pub milliseconds: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    Answered(Arc<str>),
    /// `line` is one of its code, from 1.
    Crashed {
        how: String,
        line: Option<u32>,
    },
    /// Its code never ran, so the board had no part in that.
    Unparsed {
        why: String,
        line: u32,
    },
    Hung,
    Flooded,
}

impl Reply {
    pub fn output(&self) -> Option<&Arc<str>> {
        if let Ending::Answered(text) = &self.ending { Some(text) } else { None }
    }

    /// A submission with this reply, as a link carries it. The log may be private, and stays out.
    pub fn put_in(&self, submission: Submission) -> Submission {
        let failure = match self.ending.clone() {
            Ending::Answered(text) => {
                return Submission { output: CompressedText::of(&text), ..submission };
            }
            Ending::Crashed { how, line } => Failure::Crash { line, how },
            Ending::Unparsed { why, line } => Failure::Syntax { line, why },
            Ending::Hung => Failure::Hang { milliseconds: self.milliseconds as u32 },
            Ending::Flooded => Failure::Flood,
        };
        Submission { failure: Some(failure), ..submission }
    }

    /// The reply that a link's submission carries, if any.
    pub fn carried_by(submission: &Submission) -> Option<Self> {
        let (ending, milliseconds) = match submission.failure.clone() {
            None => (Ending::Answered(submission.output.clone()?.0), 0),
            Some(Failure::Crash { line, how }) => (Ending::Crashed { how, line }, 0),
            Some(Failure::Syntax { line, why }) => (Ending::Unparsed { why, line }, 0),
            Some(Failure::Hang { milliseconds }) => (Ending::Hung, milliseconds),
            Some(Failure::Flood) => (Ending::Flooded, 0),
        };
        Some(Self { ending, log: String::new(), milliseconds: milliseconds.into() })
    }

    /// Its answer, or the fault that there is none.
    pub(super) fn read<T>(
        &self,
        read: impl Fn(&str) -> crate::error::Result<T>,
    ) -> Result<T, Fault> {
        let (kind, text) = match &self.ending {
            Ending::Answered(text) => match read(text) {
                Ok(answer) => return Ok(answer),
                Err(cause) => (FaultKind::Garbled, format!("Its answer cannot be read: {cause}.")),
            },
            Ending::Crashed { how, line } => {
                let place = line.map(|line| format!(" on line {line}")).unwrap_or_default();
                (FaultKind::Crash, format!("It crashed{place}: {}.", how.trim_end_matches('.')))
            }
            Ending::Unparsed { why, line } => {
                (FaultKind::Crash, format!("It cannot run, because of line {line}: {why}."))
            }
            Ending::Hung => {
                let time = duration(self.milliseconds);
                (FaultKind::Hang, format!("It gave no answer within {time}, and was stopped."))
            }
            Ending::Flooded => {
                let limit = LONGEST_OUTPUT >> 20;
                let text =
                    format!("Its output passed the limit of {limit} MiB, and it was stopped.");
                (FaultKind::Garbled, text)
            }
        };
        Err(Fault::new(kind, text))
    }
}

pub struct Judgement {
    pub answer: Option<Answer>,
    /// The cheapest path, or for breadth-first search one of fewest moves. Empty if there is none.
    pub best: Vec<Cell>,
    /// Its path, as far as that is on the board.
    pub path: Vec<Cell>,
    /// Whether that is all of it, and leads from start to goal by legal moves.
    pub is_legal: bool,
    pub fault: Option<Fault>,
    /// For a heuristic alone.
    pub audit: Option<super::estimates::Audit>,
}

impl Judgement {
    /// The first expansion that is wrong, from 1.
    pub fn wrong_step(&self) -> Option<u64> {
        self.fault.as_ref()?.step.map(u64::from)
    }

    pub fn kind(&self) -> Option<FaultKind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }
}

/// The reference search's path.
pub(super) async fn best_path(task: Task, board: &Board) -> Vec<Cell> {
    let is_by_moves = task.measure() == Some(Measure::Moves);
    let solver = if is_by_moves { SolverKind::Bfs } else { SolverKind::Dijkstra };
    let settings = Settings::default().with_solver(solver).with_diagonal(task.diagonal);
    let mut search = Search::for_problem(&Problem::new(board, &settings).await);
    search.finish().await;
    search.route().map(|route| route.cells).unwrap_or_default()
}

/// What a legal path comes to: its moves for breadth-first search, and otherwise its cost.
pub fn worth(task: Task, board: &Board, path: &[Cell]) -> f64 {
    match task.measure() {
        Some(Measure::Moves) => path.len().saturating_sub(1) as f64,
        _ => crate::board::in_moves(board.grid.path_cost(path)),
    }
}

pub async fn judge(task: Task, board: &Board, reply: &Reply) -> Judgement {
    if task.intent == crate::scene::submission::Intent::Heuristic {
        return super::estimates::judge(task, board, reply).await;
    }
    match reply.read(Answer::read) {
        Ok(answer) => judge_answer(task, board, answer).await,
        Err(fault) => unanswered(task, board, fault).await,
    }
}

pub(super) async fn unanswered(task: Task, board: &Board, fault: Fault) -> Judgement {
    let best = best_path(task, board).await;
    Judgement {
        answer: None,
        best,
        path: Vec::new(),
        is_legal: false,
        fault: Some(fault),
        audit: None,
    }
}

pub(super) async fn judge_answer(task: Task, board: &Board, answer: Answer) -> Judgement {
    let best = best_path(task, board).await;
    let cell = |&named: &Coordinates| Some(board.layout().cell(on_board(board, named)?));
    let path: Vec<_> = answer.path.iter().map_while(cell).collect();
    let illegal = fault_of_path(board, task.diagonal, &answer.path);
    let is_legal = illegal.is_none() && !path.is_empty();
    let of_path = match illegal {
        Some(fault) if best.is_empty() => Some(Fault {
            text: format!("No path exists, yet it gives one. {}", fault.text),
            ..fault
        }),
        illegal => illegal.or_else(|| shortfall(task, board, &path, &best)),
    };

    let model = task.model();
    let mut follower = Follower::new(task, &model, board);
    let of_steps = follower.follow(&answer.expanded).await.or_else(|| {
        let fault = of_path.as_ref().filter(|_| !answer.expanded.is_empty())?;
        if matches!(fault.kind, FaultKind::Dearer | FaultKind::Missed) {
            follower.blame(&path, &best)
        } else {
            step_of(board, &answer, fault)
        }
    });
    let fault = match (of_path, of_steps) {
        (Some(Fault { kind, text, .. }), Some(step)) => {
            Some(Fault { kind, text: format!("{text} {}", step.text), ..step })
        }
        (of_path, of_steps) => of_path.or(of_steps),
    };
    Judgement { answer: Some(answer), best, path, is_legal, fault, audit: None }
}

/// How a legal path, or the lack of one, falls short of the best.
fn shortfall(task: Task, board: &Board, path: &[Cell], best: &[Cell]) -> Option<Fault> {
    let [own, least] = [path, best].map(|path| worth(task, board, path));
    if path.is_empty() {
        let text = match (best.len(), task.measure()) {
            (0, _) => return None,
            (1, _) => {
                "It finds no path, but the start is the goal, so the path is that one cell.".into()
            }
            (_, Some(Measure::Moves)) => "It finds no path, but one exists.".into(),
            _ => format!("It finds no path, but one exists, costing {}.", decimal(least)),
        };
        return Some(Fault::new(FaultKind::Missed, text));
    }
    let measure = task.measure()?;
    let [more, less] = apart(own, least);
    let text = match measure {
        Measure::Cost => format!("Its path costs {more}, but the cheapest costs {less}."),
        Measure::Moves => format!("Its path makes {more} moves, where {less} would do."),
    };
    (own > least + super::model::ROUNDING).then(|| Fault::new(FaultKind::Dearer, text))
}

/// The step that expanded the cell at which a path goes wrong, or else the last.
fn step_of(board: &Board, answer: &Answer, fault: &Fault) -> Option<Fault> {
    let is_focus =
        |&named: &Coordinates| fault.focus.is_some() && on_board(board, named) == fault.focus;
    let place = answer.expanded.iter().position(is_focus).filter(|_| fault.kind != FaultKind::Ends);
    let step = place.map_or(answer.expanded.len(), |place| place + 1) as u32;
    let number = crate::figures::grouped(step.into());
    let text = match place {
        Some(_) => format!("It expands {} at step {number}.", fault.focus?),
        None => format!("It gives that path after step {number}."),
    };
    Some(Fault { text, step: Some(step), ..fault.clone() })
}
