//! Replaying the expansions that a program lists, up to the first that is wrong.
//!
//! Among tied cells, any may go next. A cell may be listed again, as a stale entry of a queue is.
//! The goal may be left out, or be listed as soon as it is reached.

use std::iter::zip;

use super::fault::{Fault, FaultKind, format_apart};
use super::legality::{are_wrapped_neighbours, is_just_off_board, point_on_board};
use super::model::{Model, ModelFrontier, TOLERANCE, TieBreak};
use super::task::Task;
use crate::board::{Board, Cell, Point};
use crate::figures::grouped;
use crate::format::protocol::Coordinates;
use crate::scene::submission::Intent;
use crate::work::pause;

pub struct ExpansionChecker<'a> {
    task: Task,
    model: &'a Model,
    board: &'a Board,
    frontier: ModelFrontier<'a>,
    steps: u32,
    /// The cells that a depth-first search may still continue from. The first stack is for a search
    /// that marks a cell on expanding it, the second for one that marks it on first sight. Both
    /// variants are taught.
    dfs_stacks: [Vec<Cell>; 2],
}

impl<'a> ExpansionChecker<'a> {
    pub fn new(task: Task, model: &'a Model, board: &'a Board) -> Self {
        let frontier = ModelFrontier::new(model, board, TieBreak::Oldest);
        Self { task, model, board, frontier, steps: 0, dfs_stacks: Default::default() }
    }

    pub async fn first_fault(&mut self, expanded: &[Coordinates]) -> Option<Fault> {
        for &coordinates in expanded {
            self.steps += 1;
            if let Err(fault) = self.expand(coordinates) {
                return Some(Fault { step: Some(self.steps), ..fault });
            }
            if self.steps.is_multiple_of(1024) {
                pause().await;
            }
        }
        None
    }

    fn expand(&mut self, coordinates: Coordinates) -> Result<(), Fault> {
        let board = self.board;
        let step = self.steps;
        let task = self.task;
        let point = point_on_board(self.board, coordinates);
        let fault = |kind, text: &str| {
            let step = grouped(step.into());
            let at = task.show(coordinates);
            Err(Fault::new(kind, format!("At step {step} it expands {at}, {text}."))
                .with_focus(point))
        };
        let Some(point) = point else {
            let is_edge = is_just_off_board(board, coordinates);
            let kind = if is_edge { FaultKind::CrossesEdge } else { FaultKind::Unreached };
            return fault(kind, "which is off the board");
        };
        let cell = board.layout().cell(point);
        let goal = board.layout().cell(board.goal());
        if board.cost(point).is_none() {
            return fault(FaultKind::Unreached, "which is a wall");
        } else if self.frontier.node(cell).is_none() {
            let is_source = |from| {
                are_wrapped_neighbours(board, from, point)
                    && self.is_expanded(board.layout().cell(from))
            };
            let is_edge = board.size().points().any(is_source);
            let kind = if is_edge { FaultKind::CrossesEdge } else { FaultKind::Unreached };
            let text = format!("but a search begins at the start, {}", task.show(board.start()));
            return fault(kind, if step == 1 { &text } else { "which no legal move has reached" });
        }
        if self.frontier.is_open(cell) && cell != goal && !self.is_expanded(goal) {
            if let Some(text) = self.why_out_of_turn(cell) {
                return fault(FaultKind::OutOfTurn, &text);
            }
            for stack in &mut self.dfs_stacks {
                stack.push(cell);
            }
        }
        self.frontier.expand(cell);
        Ok(())
    }

    /// A task that names an estimate needs the expansions, since only their order shows which
    /// estimate was used. Every cell of the path but the goal must be among them.
    pub fn unlisted_expansion(&self, path: &[Cell]) -> Option<Fault> {
        self.task.heuristic?;
        let (_goal, before_goal) = path.split_last()?;
        let unlisted = *before_goal.iter().find(|&&cell| !self.is_expanded(cell))?;
        let lack = if self.steps == 0 {
            "It lists no expansions".into()
        } else {
            format!("Its expansions lack {}, which is on its path", self.show(unlisted))
        };
        let text = format!(
            r#"{lack}, so nothing shows which estimate it uses. Give {{"path": …, "expanded": …}}, with the cells in the order in which they leave the queue."#
        );
        Some(Fault::new(FaultKind::Unlisted, text))
    }

    fn is_expanded(&self, cell: Cell) -> bool {
        self.frontier.node(cell).is_some_and(|node| node.expanded_at.is_some())
    }

    fn why_out_of_turn(&mut self, cell: Cell) -> Option<String> {
        if self.task.intent == Intent::Dfs {
            return self.why_not_deepest(cell);
        }
        // An estimate that is too high can call for reopening, and a search may do that or not.
        let is_any_order_allowed = self.task.is_inadmissible_astar() && self.frontier.could_reopen;
        if is_any_order_allowed || !self.task.fixes_order() {
            return None;
        }
        let lowest = self.frontier.next_to_expand()?;
        let [actual, least] = [cell, lowest].map(|cell| self.frontier.priority(cell));
        let label = match self.task.intent {
            Intent::Bfs => "depth",
            Intent::Dijkstra => "g =",
            Intent::Greedy => "h =",
            _ => "f =",
        };
        (actual > least + TOLERANCE).then(|| {
            let [actual, least] = format_apart(actual, least);
            let lowest = self.show(lowest);
            format!("with {label} {actual}, while {lowest} waits with {label} {least}")
        })
    }

    fn why_not_deepest(&mut self, cell: Cell) -> Option<String> {
        let Self { task, model, board, frontier, dfs_stacks, .. } = self;
        let goal = board.layout().cell(board.goal());
        let mut deepest = None;
        for (stack, marks_on_sight) in dfs_stacks.iter_mut().zip([false, true]) {
            let unvisited_neighbours = |top: Cell| {
                let frontier = &*frontier;
                model.moves(board, top).map(|(next, _)| next).filter(move |&next| {
                    let is_child = frontier.node(next).is_some_and(|node| node.parent == Some(top));
                    next != goal && frontier.is_open(next) && (is_child || !marks_on_sight)
                })
            };
            while stack.pop_if(|top| unvisited_neighbours(*top).next().is_none()).is_some() {}
            let top = *stack.last()?;
            if unvisited_neighbours(top).any(|next| next == cell) {
                return None;
            }
            deepest = deepest.or(Some(board.layout().point(top)));
        }
        Some(format!("though it could still go deeper from {}", task.show(deepest?)))
    }

    /// The earliest step that led to a worse path than `best`, or to none, in a search whose every
    /// expansion was allowed.
    pub fn step_that_lost_best_path(&self, path: &[Cell], best: &[Cell]) -> Option<Fault> {
        let causes = [
            self.ignored_shortcut(path),
            self.expanded_too_soon(best),
            self.stopped_too_soon(best),
        ];
        causes.into_iter().flatten().min_by_key(|fault| fault.step)
    }

    /// The first cell of `path` that the search reached more cheaply than the path does.
    fn ignored_shortcut(&self, path: &[Cell]) -> Option<Fault> {
        zip(path, self.model.costs_along(self.board, path)).find_map(|(&cell, cost)| {
            let node = self.frontier.node(cell).filter(|node| node.g < cost - TOLERANCE)?;
            let [cost, g] = format_apart(cost, node.g);
            let from = self.show(node.parent?);
            let to = self.show(cell);
            let step = grouped(node.reached_at.into());
            let text = format!(
                "At step {step} it expands {from}, which reaches {to} for {g}. Yet its path pays {cost} to get there."
            );
            Some(self.suboptimal_step(node.reached_at, cell, text))
        })
    }

    /// The first cell of `best` that was expanded before its cheapest path was found.
    fn expanded_too_soon(&self, best: &[Cell]) -> Option<Fault> {
        zip(best, self.model.costs_along(self.board, best)).find_map(|(&cell, cost)| {
            let node = self.frontier.node(cell).filter(|node| node.g > cost + TOLERANCE)?;
            let [g, cost] = format_apart(node.g, cost);
            let step = node.expanded_at?;
            let number = grouped(step.into());
            let at = self.show(cell);
            let is_expanded_later = |cell: &&Cell| {
                let node = self.frontier.node(**cell);
                node.is_some_and(|node| node.expanded_at.is_none_or(|other| other > step))
            };
            let waiting = self.show(*best.iter().find(is_expanded_later)?);
            let text = format!(
                "At step {number} it expands {at} at a cost of {g}, while {waiting} still waits, which leads there for {cost}."
            );
            Some(self.suboptimal_step(step, cell, text))
        })
    }

    /// The first cell of `best` that was never expanded.
    fn stopped_too_soon(&self, best: &[Cell]) -> Option<Fault> {
        let cell = *best.iter().find(|&&cell| !self.is_expanded(cell))?;
        let step = grouped(self.steps.into());
        let at = self.show(cell);
        let role =
            if self.point(cell) == self.board.goal() { "the goal" } else { "on the best path" };
        let text = format!("It stops after step {step}, while {at}, {role}, still waits.");
        Some(self.suboptimal_step(self.steps, cell, text))
    }

    fn suboptimal_step(&self, step: u32, cell: Cell, text: String) -> Fault {
        Fault { kind: FaultKind::Suboptimal, text, step: Some(step), focus: Some(self.point(cell)) }
    }

    fn show(&self, cell: Cell) -> String {
        self.task.show(self.point(cell))
    }

    fn point(&self, cell: Cell) -> Point {
        self.board.layout().point(cell)
    }
}
