//! Dead-end filling: fill each dead end back to its junction, a cell a step, then search what is
//! left breadth-first. Without loops, what is left is the path itself. No route that is worth
//! taking enters a dead end, so the path has the fewest moves.

use std::rc::Rc;

use super::Outcome;
use super::best_first::BestFirst;
use super::bfs;
use super::queue::Line;
use super::records::{Borrowed, Reach};
use super::stepper::{Algorithm, Event, Frontier, Problem, Stepper, Tally, erase};
use super::successors::{Edge, Neighbours, Successors};
use crate::board::{Cell, CellSet, Cost, Direction, End};
use crate::work::Listener;

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    let filled = Rc::new(CellSet::new(problem.grid.layout()));
    erase(Filling {
        problem: problem.clone(),
        filled,
        count: 0,
        scanned: 0,
        onward: None,
        search: None,
    })
}

struct Filling {
    problem: Problem,
    filled: Rc<CellSet>,
    count: u64,
    /// Cells before this one have been looked at once.
    scanned: u32,
    /// The way out of the cell filled last, which may now be a dead end itself.
    onward: Option<Cell>,
    search: Option<BestFirst<Line, Unfilled>>,
}

impl Filling {
    fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let Problem { grid, settings, .. } = &self.problem;
        let beside = grid
            .moves(cell, settings.diagonal)
            .iter()
            .map(move |way| grid.layout().next(cell, way));
        beside.filter(|&next| !self.filled.contains(next))
    }

    fn is_dead_end(&self, cell: Cell) -> bool {
        self.problem.grid.is_open(cell)
            && !self.filled.contains(cell)
            && ![self.problem.start, self.problem.goal].contains(&cell)
            && self.exits(cell).nth(1).is_none()
    }

    fn next_dead_end(&mut self) -> Option<Cell> {
        if let Some(cell) = self.onward.filter(|&cell| self.is_dead_end(cell)) {
            return Some(cell);
        }
        let cells = self.problem.grid.layout().len() as u32;
        self.scanned = (self.scanned..cells).find(|&index| self.is_dead_end(Cell(index)))?;
        Some(Cell(self.scanned))
    }
}

impl Algorithm for Filling {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        if self.search.is_none()
            && self.problem.start != self.problem.goal
            && let Some(cell) = self.next_dead_end()
        {
            Rc::make_mut(&mut self.filled).insert(cell);
            let onward = self.exits(cell).next();
            (self.onward, self.count) = (onward, self.count + 1);
            listener.hear(Event::Filled { cell });
            return None;
        }
        let begin = || {
            let moves = Unfilled(
                Neighbours::counting_moves(&self.problem, End::Start),
                self.filled.clone(),
            );
            BestFirst::new(&self.problem, End::Start, bfs::BY_MOVES, Line::default(), moves)
        };
        self.search.get_or_insert_with(begin).step(listener)
    }

    fn path(&self) -> Vec<Cell> {
        self.search.as_ref().map(Algorithm::path).unwrap_or_default()
    }

    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        self.search.as_ref()?.frontier(side)
    }

    fn tally(&self) -> Tally {
        let tally = self.search.as_ref().map(Algorithm::tally).unwrap_or_default();
        Tally { expanded: tally.expanded + self.count, ..tally }
    }
}

/// Filled cells are left out, but are not walls: a diagonal move may still pass them.
struct Unfilled(Neighbours, Rc<CellSet>);

impl Successors for Unfilled {
    fn generate(
        &self,
        cell: Cell,
        reach: Reach,
        records: &mut Borrowed,
        mut relax: impl FnMut(&mut Borrowed, Edge),
    ) {
        self.0.generate(cell, reach, records, |records, edge| {
            if !self.1.contains(edge.to) {
                relax(records, edge);
            }
        });
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        self.0.step_back(cell, way)
    }
}
