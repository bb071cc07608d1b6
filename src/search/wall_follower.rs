//! The wall follower: walk ahead to a wall, then keep the left hand on it. One step is one move.
//!
//! Its next move depends only on its cell and heading, and no two of those lead to the same one.
//! So if it never finds the goal it comes back to where it first touched the wall, and gives up.

use super::Outcome;
use super::stepper::{Algorithm, Event, Problem, Stepper, Tally, erase};
use super::walk::Walk;
use crate::board::{Cell, Diagonal, Direction};
use crate::work::Listener;

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    let walk = Walk::new(problem.grid.layout());
    erase(WallFollower {
        problem: problem.clone(),
        walk,
        heading: Direction::Right,
        first_move: None,
    })
}

struct WallFollower {
    problem: Problem,
    walk: Walk,
    /// The direction of the next move.
    heading: Direction,
    /// The first move that was made with a hand on the wall.
    first_move: Option<(Cell, Direction)>,
}

impl WallFollower {
    /// Chooses the next move, or the outcome if there is no point in one.
    fn turn(&mut self, cell: Cell) -> Option<Outcome> {
        let open = self.problem.grid.moves(cell, Diagonal::Never);
        let leftmost = if self.first_move.is_some() {
            self.heading.turned(3)
        } else {
            // With no wall in reach, it walks straight on.
            Direction::STRAIGHT.into_iter().find(|&way| !open.contains(way))?
        };
        let Some(way) = (0..4).map(|turn| leftmost.turned(turn)).find(|&way| open.contains(way))
        else {
            return Some(Outcome::NoPath);
        };
        self.heading = way;
        let is_circling = self.first_move == Some((cell, way));
        self.first_move.get_or_insert((cell, way));
        is_circling.then_some(Outcome::GaveUp)
    }
}

impl Algorithm for WallFollower {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let (cell, way) = match self.walk.end() {
            Some((from, _)) => {
                (self.problem.grid.layout().next(from, self.heading), Some(self.heading))
            }
            None => (self.problem.start, None),
        };
        self.walk.go(cell, way, listener);
        if cell == self.problem.goal { Some(Outcome::Found) } else { self.turn(cell) }
    }

    fn path(&self) -> Vec<Cell> {
        self.walk.path()
    }

    fn tally(&self) -> Tally {
        self.walk.tally
    }
}
