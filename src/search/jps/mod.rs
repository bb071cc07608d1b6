//! Jump point search: A* with a successor rule that skips the cells where nothing can change.
//!
//! Open ground has many equally cheap routes. Of those the search follows only the ones that take
//! their diagonal moves first (without diagonals, their vertical moves). Such a route turns
//! another way only beside a wall, at a *forced* move, so the search jumps straight on to the next
//! cell that has one. All of this rests on every open cell costing the same.

mod pruning;
mod scan;

use std::sync::Arc;

use super::astar;
use super::best_first::BestFirst;
use super::queue::Heap;
use super::stepper::{Problem, Stepper, erase};
use super::successors::{Edge, Successors};
use crate::board::{Cell, Cost, Diagonal, Direction, Directions, End, Grid};
use scan::Scanner;

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    let (grid, rule) = (problem.grid.clone(), problem.settings.diagonal);
    // Built here, so that the first step is no slower than the others.
    grid.lines();
    let jumps = Jumps { grid, rule, goal: problem.goal };
    erase(BestFirst::new(problem, End::Start, astar::PLAIN, Heap::default(), jumps))
}

struct Jumps {
    grid: Arc<Grid>,
    rule: Diagonal,
    goal: Cell,
}

impl Jumps {
    /// The number of moves from `cell` to the next jump point in `way`. The first must be legal.
    #[inline]
    fn jump(&self, scanner: &Scanner, mut cell: Cell, way: Direction) -> Option<u32> {
        let layout = self.grid.layout();
        let mut spot = scanner.spot(layout.point(cell));
        let Some([first, second]) = pruning::branches(self.rule, way) else {
            return scanner.scan(spot, way);
        };
        let mut moves = 0;
        loop {
            (cell, spot, moves) = (layout.next(cell, way), scanner.next(spot, way), moves + 1);
            let around = self.grid.surroundings(cell);
            if cell == self.goal
                || pruning::forced(self.rule, way, around) != Directions::default()
                || scanner.scan(spot, first).is_some()
                || scanner.scan(spot, second).is_some()
            {
                return Some(moves);
            }
            if !self.rule.moves(around).contains(way) {
                return None;
            }
        }
    }
}

impl Successors for Jumps {
    #[inline]
    fn each(&self, cell: Cell, arrived: Option<Direction>, mut visit: impl FnMut(Edge)) {
        let layout = self.grid.layout();
        let scanner = Scanner::new(self.grid.lines(), self.rule, layout.point(self.goal));
        for way in pruning::ways_on(self.rule, arrived, self.grid.surroundings(cell)).iter() {
            if let Some(moves) = self.jump(&scanner, cell, way) {
                let cost = way.length() * Cost::from(moves);
                visit(Edge { to: layout.ahead(cell, way, moves), way, cost });
            }
        }
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        (self.grid.layout().next(cell, way.opposite()), way.length())
    }
}
