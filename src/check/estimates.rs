//! Judging a heuristic alone. The program gives its estimate for every cell, and A* runs on those.

use serde::{Deserialize, Serialize};

use super::fault::{Fault, FaultKind, format_apart};
use super::model::{Estimator, Model, ModelFrontier, MoveCost, TOLERANCE, TieBreak};
use super::task::Task;
use crate::board::{Board, Cell, CellSet};
use crate::error::{Result, error};
use crate::format::protocol::Answer;
use crate::search::Heuristic;
use crate::work::pause;

#[derive(Serialize, Deserialize)]
pub struct Audit {
    /// The cells whose estimate is above their true cost to the goal.
    pub too_high: CellSet,
    /// The cells from which some move lowers the estimate by more than it costs.
    pub inconsistent: CellSet,
    /// How many cells A* expands with the program's estimates, with none, and with Mazelab's own.
    pub expansions: [u64; 3],
}

pub(super) struct Evaluation {
    pub audit: Audit,
    /// The overestimate that is nearest to the goal.
    pub fault: Option<Fault>,
    /// What A* answers with the program's estimates.
    pub answer: Answer,
}

/// Reads the program's output as an estimate for each cell of the layout.
pub(super) fn parse(board: &Board, text: &str) -> Result<Vec<f64>> {
    #[derive(serde::Deserialize)]
    struct Estimates {
        estimates: Vec<Vec<Option<f64>>>,
    }
    let table: Estimates =
        serde_json::from_str(text).map_err(|_| error!("it is no table of estimates"))?;
    let mut estimates = vec![0.0; board.layout().len()];
    for at in board.size().points().filter(|&at| board.cost(at).is_some()) {
        let estimate =
            table.estimates.get(at.y as usize).and_then(|row| *row.get(at.x as usize)?);
        estimates[board.layout().cell(at).index()] =
            estimate.ok_or_else(|| error!("the estimate for {at} is not a number"))?;
    }
    Ok(estimates)
}

/// Searches until `goal` is expanded or no cell is open, and returns the cells that were expanded.
async fn run(frontier: &mut ModelFrontier<'_>, goal: Option<Cell>) -> Vec<Cell> {
    let mut expanded = Vec::new();
    while let Some(cell) = frontier.next_to_expand() {
        frontier.expand(cell);
        expanded.push(cell);
        if Some(cell) == goal {
            break;
        }
        if expanded.len().is_multiple_of(1024) {
            pause().await;
        }
    }
    expanded
}

pub(super) async fn astar(model: &Model, board: &Board) -> Answer {
    let mut frontier = ModelFrontier::new(model, board, TieBreak::LargerG);
    let goal = board.layout().cell(board.goal());
    let expanded = run(&mut frontier, Some(goal)).await;
    let coordinates = |cells: Vec<Cell>| {
        cells.into_iter().map(|cell| board.layout().point(cell).into()).collect()
    };
    Answer { path: coordinates(frontier.path_to(goal)), expanded: coordinates(expanded) }
}

/// Compares the estimates with the true costs to the goal, and runs A* on them.
pub(super) async fn evaluate(task: Task, board: &Board, estimates: Vec<f64>) -> Evaluation {
    let submitted =
        Model { reopens: true, ..Model::astar(task.diagonal, Estimator::Table(estimates.into())) };
    let dijkstra = Model::astar(task.diagonal, Estimator::Named(Heuristic::Zero));
    // Seen from the goal, a move pays for the cell that it leaves.
    let backwards = Model { move_cost: MoveCost::CellLeft, ..dijkstra.clone() };
    let reversed = Board::with_grid(board.grid.clone(), board.goal(), board.start());
    let mut from_goal = ModelFrontier::new(&backwards, &reversed, TieBreak::Oldest);
    let nearest_first = run(&mut from_goal, None).await;

    let mut too_high = CellSet::new(board.layout());
    let mut inconsistent = CellSet::new(board.layout());
    // A* compares estimates, so one below 0 at the goal is as if all the others were higher.
    let at_goal = submitted.estimate(board, board.layout().cell(board.goal())).min(0.0);
    let mut fault = None;
    for (index, &cell) in nearest_first.iter().enumerate() {
        let estimate = submitted.estimate(board, cell);
        let cost = from_goal.priority(cell);
        if estimate - at_goal > cost + TOLERANCE {
            too_high.insert(cell);
            fault.get_or_insert_with(|| {
                let [estimate, cost] = format_apart(estimate - at_goal, cost);
                let at = board.layout().point(cell);
                let above = if at_goal < 0.0 { " more than at the goal" } else { "" };
                let text = format!(
                    "At {at} it gives {estimate}{above}, but the true cost to the goal is {cost}."
                );
                Fault::new(FaultKind::Overestimate, text).with_focus(Some(at))
            });
        }
        if submitted
            .moves(board, cell)
            .any(|(next, step)| estimate > step + submitted.estimate(board, next) + TOLERANCE)
        {
            inconsistent.insert(cell);
        }
        if index % 1024 == 1023 {
            pause().await;
        }
    }
    let answer = astar(&submitted, board).await;
    let without_estimate = astar(&dijkstra, board).await;
    let reference = astar(&task.model(), board).await;
    let expansions =
        [&answer, &without_estimate, &reference].map(|answer| answer.expanded.len() as u64);
    Evaluation { audit: Audit { too_high, inconsistent, expansions }, fault, answer }
}
