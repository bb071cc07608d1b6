//! Following the expansions that a program lists, to the first that is wrong.
//!
//! Any of tied cells may go next. A cell may be listed again, as a stale entry of a queue is. The
//! goal may be left out, or be listed as soon as it is reached.

use super::fault::{Fault, FaultKind, apart};
use super::legality::{are_joined_round, is_just_off, on_board};
use super::model::{Model, ModelFrontier, ROUNDING, TieBreak};
use super::task::Task;
use crate::board::{Board, Cell};
use crate::figures::grouped;
use crate::format::protocol::Coordinates;
use crate::scene::submission::Intent;
use crate::work::pause;

pub struct Follower<'a> {
    task: Task,
    model: &'a Model,
    board: &'a Board,
    frontier: ModelFrontier<'a>,
    steps: u32,
    /// The cells that a depth-first search may still go on from, if it marks a cell when it takes
    /// it, and if it marks it when it first sees it. Both ways are taught.
    stacks: [Vec<Cell>; 2],
}

impl<'a> Follower<'a> {
    pub fn new(task: Task, model: &'a Model, board: &'a Board) -> Self {
        let frontier = ModelFrontier::new(model, board, TieBreak::Oldest);
        Self { task, model, board, frontier, steps: 0, stacks: Default::default() }
    }

    pub async fn follow(&mut self, expanded: &[Coordinates]) -> Option<Fault> {
        for &named in expanded {
            self.steps += 1;
            if let Err(fault) = self.take(named) {
                return Some(Fault { step: Some(self.steps), ..fault });
            }
            if self.steps.is_multiple_of(1024) {
                pause().await;
            }
        }
        None
    }

    fn take(&mut self, named: Coordinates) -> Result<(), Fault> {
        let board = self.board;
        let step = self.steps;
        let point = on_board(self.board, named);
        let fault = |kind, text: &str| {
            let step = grouped(step.into());
            Err(Fault::new(kind, format!("At step {step} it expands {named}, {text}.")).at(point))
        };
        let Some(point) = point else {
            let is_edge = is_just_off(board, named);
            let kind = if is_edge { FaultKind::Edge } else { FaultKind::Unreached };
            return fault(kind, "which is off the board");
        };
        let cell = board.layout().cell(point);
        let goal = board.layout().cell(board.goal());
        if board.cost(point).is_none() {
            return fault(FaultKind::Unreached, "which is a wall");
        } else if self.frontier.node(cell).is_none() {
            let is_source = |from| {
                are_joined_round(board, from, point) && self.is_expanded(board.layout().cell(from))
            };
            let is_edge = board.size().points().any(is_source);
            let kind = if is_edge { FaultKind::Edge } else { FaultKind::Unreached };
            let text = format!("but a search begins at the start, {}", board.start());
            return fault(kind, if step == 1 { &text } else { "which no legal move has reached" });
        }
        if self.frontier.is_waiting(cell) && cell != goal && !self.is_expanded(goal) {
            if let Some(text) = self.why_not_yet(cell) {
                return fault(FaultKind::OutOfTurn, &text);
            }
            self.stacks.iter_mut().for_each(|stack| stack.push(cell));
        }
        self.frontier.expand(cell);
        Ok(())
    }

    fn is_expanded(&self, cell: Cell) -> bool {
        self.frontier.node(cell).is_some_and(|node| node.expanded.is_some())
    }

    fn why_not_yet(&mut self, cell: Cell) -> Option<String> {
        if self.task.intent == Intent::Dfs {
            return self.why_not_deepest(cell);
        }
        // An estimate that is too high can call for reopening, and a search may do that or not.
        let is_free = self.task.is_misled() && self.frontier.could_reopen;
        let lowest = self.frontier.lowest().filter(|_| self.task.fixes_order() && !is_free)?;
        let [own, least] = [cell, lowest].map(|cell| self.frontier.priority(cell));
        let figure = match self.task.intent {
            Intent::Bfs => "depth",
            Intent::Dijkstra => "g =",
            Intent::Greedy => "h =",
            _ => "f =",
        };
        (own > least + ROUNDING).then(|| {
            let [own, least] = apart(own, least);
            let lowest = self.board.layout().point(lowest);
            format!("with {figure} {own}, while {lowest} waits with {figure} {least}")
        })
    }

    fn why_not_deepest(&mut self, cell: Cell) -> Option<String> {
        let Self { model, board, frontier, stacks, .. } = self;
        let goal = board.layout().cell(board.goal());
        let mut open = None;
        for (stack, marks_on_sight) in stacks.iter_mut().zip([false, true]) {
            let onward = |top: Cell| {
                let frontier = &*frontier;
                model.moves(board, top).map(|(next, _)| next).filter(move |&next| {
                    let is_its_own = frontier.node(next).is_some_and(|it| it.parent == Some(top));
                    next != goal && frontier.is_waiting(next) && (is_its_own || !marks_on_sight)
                })
            };
            while stack.pop_if(|top| onward(*top).next().is_none()).is_some() {}
            let top = *stack.last()?;
            if onward(top).any(|next| next == cell) {
                return None;
            }
            open = open.or(Some(board.layout().point(top)));
        }
        Some(format!("though it could still go deeper from {}", open?))
    }

    /// The step that led to a worse path than `best`, or to none, in a search whose every expansion
    /// was allowed.
    pub fn blame(&self, path: &[Cell], best: &[Cell]) -> Option<Fault> {
        let point = |cell| self.board.layout().point(cell);
        let fault = |step: u32, cell, text: String| Fault {
            step: Some(step),
            focus: Some(point(cell)),
            ..Fault::new(FaultKind::Dearer, text)
        };
        let along = |path| std::iter::zip(path, self.model.costs_along(self.board, path));
        let ignored = along(path).find_map(|(&cell, cost)| {
            let node = self.frontier.node(cell).filter(|node| node.g < cost - ROUNDING)?;
            let [cost, g] = apart(cost, node.g);
            let from = point(node.parent?);
            let to = point(cell);
            let step = grouped(node.found.into());
            let text = format!(
                "At step {step} it expands {from}, which reaches {to} for {g}. Yet its path pays {cost} to get there."
            );
            Some(fault(node.found, cell, text))
        });
        let passed_over = along(best).find(|&(&cell, _)| !self.is_expanded(cell));
        let too_soon = along(best).find_map(|(&cell, cost)| {
            let node = self.frontier.node(cell).filter(|node| node.g > cost + ROUNDING)?;
            let [g, cost] = apart(node.g, cost);
            let step = node.expanded?;
            let number = grouped(step.into());
            let at = point(cell);
            let is_later = |cell: &&Cell| self.frontier.node(**cell).is_some_and(|it| it.expanded.is_none_or(|own| own > step));
            let waiting = point(*best.iter().find(is_later)?);
            let text = format!(
                "At step {number} it expands {at} at a cost of {g}, while {waiting} still waits, which leads there for {cost}."
            );
            Some(fault(step, cell, text))
        });
        let stopped = passed_over.map(|(&cell, _)| {
            let step = grouped(self.steps.into());
            let at = point(cell);
            let role = if at == self.board.goal() { "the goal" } else { "on the best path" };
            fault(
                self.steps,
                cell,
                format!("It stops after step {step}, while {at}, {role}, still waits."),
            )
        });
        [ignored, too_soon, stopped].into_iter().flatten().min_by_key(|fault| fault.step)
    }
}
