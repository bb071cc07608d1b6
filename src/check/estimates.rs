//! Judging a heuristic alone. The program gives its estimate for every cell, and A* runs on those.

use super::fault::{Fault, FaultKind, apart};
use super::judge::{Judgement, Reply, judge_answer, unanswered};
use super::model::{Estimator, Model, ModelFrontier, Pays, ROUNDING, TieBreak};
use super::task::Task;
use crate::board::{Board, Cell, CellSet};
use crate::error::{Result, error};
use crate::format::protocol::{Answer, Coordinates};
use crate::search::Heuristic;
use crate::work::pause;

pub struct Audit {
    /// The cells whose estimate is above their true cost to the goal.
    pub too_high: CellSet,
    /// Those from which some move lowers the estimate by more than it costs.
    pub inconsistent: CellSet,
    /// What A* expands with it, with no estimate, and with Mazelab's own.
    pub expansions: [u64; 3],
}

/// A figure for each cell of the layout.
fn read(board: &Board, text: &str) -> Result<Vec<f64>> {
    #[derive(serde::Deserialize)]
    struct Estimates {
        estimates: Vec<Vec<Option<f64>>>,
    }
    let table: Estimates =
        serde_json::from_str(text).map_err(|_| error!("it is no table of estimates"))?;
    let mut figures = vec![0.0; board.layout().len()];
    for at in board.size().points().filter(|&at| board.cost(at).is_some()) {
        let figure = table.estimates.get(at.y as usize).and_then(|row| *row.get(at.x as usize)?);
        figures[board.layout().cell(at).index()] =
            figure.ok_or_else(|| error!("the estimate for {at} is not a number"))?;
    }
    Ok(figures)
}

/// Searches until `goal` is taken or nothing waits, and gives the cells that were expanded.
async fn run(frontier: &mut ModelFrontier<'_>, board: &Board, goal: Option<Cell>) -> Vec<Cell> {
    let mut expanded = Vec::new();
    while let Some(cell) =
        frontier.lowest().filter(|_| goal.is_none() || expanded.last() != goal.as_ref())
    {
        // An inconsistent estimate can reopen cells exponentially often.
        frontier.reopens = expanded.len() < 1000 + 4 * board.size().area();
        frontier.expand(cell);
        expanded.push(cell);
        if expanded.len().is_multiple_of(1024) {
            pause().await;
        }
    }
    expanded
}

async fn astar(model: &Model, board: &Board) -> Answer {
    let mut frontier = ModelFrontier::new(model, board, TieBreak::LargerG);
    let goal = board.layout().cell(board.goal());
    let expanded = run(&mut frontier, board, Some(goal)).await;
    let named = |cells: Vec<Cell>| {
        let points = cells.into_iter().map(|cell| board.layout().point(cell));
        points.map(|at| Coordinates(at.x as i32, at.y as i32)).collect()
    };
    Answer { path: named(frontier.path_to(goal)), expanded: named(expanded) }
}

pub async fn judge(task: Task, board: &Board, reply: &Reply) -> Judgement {
    let figures = match reply.read(|text| read(board, text)) {
        Ok(figures) => figures,
        Err(fault) => return unanswered(task, board, fault).await,
    };
    let own = Model::astar(task.diagonal, Estimator::Table(figures.into()));
    let blind = Model::astar(task.diagonal, Estimator::Named(Heuristic::Zero));
    // Seen from the goal, a move pays for the cell that it leaves.
    let backwards = Model { pays: Pays::CellLeft, ..blind.clone() };
    let reversed = Board::with_grid(board.grid.clone(), board.goal(), board.start());
    let mut truth = ModelFrontier::new(&backwards, &reversed, TieBreak::Oldest);
    let nearest_first = run(&mut truth, board, None).await;

    let mut too_high = CellSet::new(board.layout());
    let mut inconsistent = CellSet::new(board.layout());
    // A* compares estimates, so one below 0 at the goal is as if all the others were higher.
    let at_goal = own.estimate(board, board.layout().cell(board.goal())).min(0.0);
    let mut fault = None;
    for (place, &cell) in nearest_first.iter().enumerate() {
        let estimate = own.estimate(board, cell);
        let cost = truth.priority(cell);
        if estimate - at_goal > cost + ROUNDING {
            too_high.insert(cell);
            fault.get_or_insert_with(|| {
                let [estimate, cost] = apart(estimate - at_goal, cost);
                let at = board.layout().point(cell);
                let above = if at_goal < 0.0 { " more than at the goal" } else { "" };
                let text = format!(
                    "At {at} it gives {estimate}{above}, but the true cost to the goal is {cost}."
                );
                Fault::new(FaultKind::Overestimate, text).at(Some(at))
            });
        }
        if own
            .moves(board, cell)
            .any(|(next, step)| estimate > step + own.estimate(board, next) + ROUNDING)
        {
            inconsistent.insert(cell);
        }
        if place % 1024 == 1023 {
            pause().await;
        }
    }
    let answer = astar(&own, board).await;
    let [without, ours] = [astar(&blind, board).await, astar(&task.model(), board).await];
    let expansions = [&answer, &without, &ours].map(|answer| answer.expanded.len() as u64);
    let audit = Some(Audit { too_high, inconsistent, expansions });
    Judgement { fault, audit, ..judge_answer(task, board, answer).await }
}
