//! Judging what a program made of one board.

use serde::{Deserialize, Serialize};

use super::estimates::{self, Audit};
use super::expansions::ExpansionChecker;
use super::fault::{Fault, FaultKind, format_apart};
use super::legality::{path_fault, point_on_board};
use super::model::TOLERANCE;
use super::reply::Reply;
use super::task::{Measure, Task};
use crate::board::{Board, Cell, FLOOR, in_moves};
use crate::figures::{decimal, grouped};
use crate::format::protocol::{Answer, Coordinates};
use crate::scene::submission::{Intent, Signature};
use crate::search::{Problem, Search, Settings, SolverKind};
use crate::trial::small_board::SmallBoard;

#[derive(Serialize, Deserialize)]
pub struct Judgement {
    /// `None` if the program gave no answer that can be read.
    pub answer: Option<Answer>,
    /// The cheapest path, or for breadth-first search one of fewest moves. Empty if there is none.
    pub best_path: Vec<Cell>,
    /// The program's path, up to the first cell that is off the board.
    pub path: Vec<Cell>,
    /// Whether the program's whole path leads from start to goal by legal moves.
    pub is_legal: bool,
    pub fault: Option<Fault>,
    /// Present when the program is only a heuristic.
    pub audit: Option<Audit>,
}

impl Judgement {
    /// The program's whole path, legal or not. Empty if it gave none.
    pub(super) fn claimed_path(&self) -> &[Coordinates] {
        self.answer.as_ref().map_or(&[], |answer| &answer.path)
    }

    /// The first wrong expansion, counted from 1.
    pub fn wrong_step(&self) -> Option<u64> {
        self.fault.as_ref()?.step.map(u64::from)
    }

    pub fn kind(&self) -> Option<FaultKind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }
}

/// The reference search's path.
async fn best_path(task: Task, board: &Board) -> Vec<Cell> {
    let is_by_moves = task.measure() == Some(Measure::Moves);
    let solver = if is_by_moves { SolverKind::Bfs } else { SolverKind::Dijkstra };
    let settings = Settings::default().with_solver(solver).with_diagonal(task.diagonal);
    let mut search = Search::for_problem(&Problem::new(board, &settings).await);
    search.finish().await;
    search.route().map(|route| route.cells).unwrap_or_default()
}

/// A legal path's number of moves for breadth-first search, and otherwise its cost.
pub fn path_measure(task: Task, board: &Board, path: &[Cell]) -> f64 {
    match task.measure() {
        Some(Measure::Moves) => path.len().saturating_sub(1) as f64,
        _ => in_moves(board.grid.path_cost(path)),
    }
}

/// The board as a program with this signature sees it.
pub(super) fn as_given(board: &Board, signature: Signature) -> Board {
    if signature == Signature::Board {
        return board.clone();
    }
    let mut plain = SmallBoard::from_board(board);
    for cell in plain.rows.iter_mut().flatten() {
        *cell = FLOOR.min(*cell);
    }
    plain.board()
}

pub async fn judge(task: Task, board: &Board, reply: &Reply) -> Judgement {
    let task = task.with_signature(reply.signature);
    let board = &as_given(board, reply.signature);
    if task.intent == Intent::Heuristic {
        return judge_heuristic(task, board, reply).await;
    }
    match reply.parse(Answer::read) {
        Ok(answer) => judge_answer(task, board, answer).await,
        Err(fault) => unanswered(task, board, fault).await,
    }
}

async fn judge_heuristic(task: Task, board: &Board, reply: &Reply) -> Judgement {
    let table = match reply.parse(|text| estimates::parse(board, text)) {
        Ok(table) => table,
        Err(fault) => return unanswered(task, board, fault).await,
    };
    let estimates::Evaluation { audit, fault, answer } =
        estimates::evaluate(task, board, table).await;
    Judgement { fault, audit: Some(audit), ..judge_answer(task, board, answer).await }
}

async fn unanswered(task: Task, board: &Board, fault: Fault) -> Judgement {
    let best = best_path(task, board).await;
    Judgement {
        answer: None,
        best_path: best,
        path: Vec::new(),
        is_legal: false,
        fault: Some(fault),
        audit: None,
    }
}

pub(super) async fn judge_answer(task: Task, board: &Board, answer: Answer) -> Judgement {
    let best = best_path(task, board).await;
    let to_cell =
        |&coordinates: &Coordinates| Some(board.layout().cell(point_on_board(board, coordinates)?));
    let path: Vec<_> = answer.path.iter().map_while(to_cell).collect();
    let illegal = path_fault(task, board, &answer.path);
    let is_legal = illegal.is_none() && !path.is_empty();
    let fault_in_path = match illegal {
        Some(fault) if best.is_empty() => Some(Fault {
            text: format!("No path exists, yet it gives one. {}", fault.text),
            ..fault
        }),
        illegal => illegal.or_else(|| shortfall(task, board, &path, &best)),
    };

    let model = task.model();
    let mut checker = ExpansionChecker::new(task, &model, board);
    let mut fault_in_steps = checker.first_fault(&answer.expanded).await;
    // If every expansion was allowed but the path is wrong, find the step that led to that path.
    if fault_in_steps.is_none()
        && !answer.expanded.is_empty()
        && let Some(fault) = &fault_in_path
    {
        fault_in_steps = match fault.kind {
            FaultKind::Suboptimal | FaultKind::MissedPath => {
                checker.step_that_lost_best_path(&path, &best)
            }
            _ => step_of_illegal_path(task, board, &answer, fault),
        };
    }
    let fault = match (fault_in_path, fault_in_steps) {
        (Some(Fault { kind, text, .. }), Some(step)) => {
            Some(Fault { kind, text: format!("{text} {}", step.text), ..step })
        }
        (None, None) => checker.unlisted_expansion(&path),
        (fault_in_path, fault_in_steps) => fault_in_path.or(fault_in_steps),
    };
    Judgement { answer: Some(answer), best_path: best, path, is_legal, fault, audit: None }
}

/// How a legal path, or the lack of one, falls short of the best.
fn shortfall(task: Task, board: &Board, path: &[Cell], best: &[Cell]) -> Option<Fault> {
    let [actual, least] = [path, best].map(|path| path_measure(task, board, path));
    if path.is_empty() {
        let text = match (best.len(), task.measure()) {
            (0, _) => return None,
            (1, _) => {
                "It finds no path, but the start is the goal, so the path is that one cell.".into()
            }
            (_, Some(Measure::Moves)) => "It finds no path, but one exists.".into(),
            _ => format!("It finds no path, but one exists, costing {}.", decimal(least)),
        };
        return Some(Fault::new(FaultKind::MissedPath, text));
    }
    let measure = task.measure()?;
    let [more, less] = format_apart(actual, least);
    let text = match measure {
        Measure::Cost => format!("Its path costs {more}, but the cheapest costs {less}."),
        Measure::Moves => format!("Its path makes {more} moves, where {less} would do."),
    };
    (actual > least + TOLERANCE).then(|| Fault::new(FaultKind::Suboptimal, text))
}

/// The step that expanded the cell at which a path goes wrong, or else the last step.
fn step_of_illegal_path(
    task: Task,
    board: &Board,
    answer: &Answer,
    fault: &Fault,
) -> Option<Fault> {
    let is_focus = |&coordinates: &Coordinates| {
        fault.focus.is_some() && point_on_board(board, coordinates) == fault.focus
    };
    let index =
        answer.expanded.iter().position(is_focus).filter(|_| fault.kind != FaultKind::WrongEnds);
    let step = index.map_or(answer.expanded.len(), |index| index + 1) as u32;
    let number = grouped(step.into());
    let text = match index {
        Some(_) => format!("It expands {} at step {number}.", task.show(fault.focus?)),
        None => format!("It gives that path after step {number}."),
    };
    Some(Fault { text, step: Some(step), ..fault.clone() })
}
