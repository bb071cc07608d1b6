//! The wall follower: walk ahead to a wall, then keep the left hand on it. One step is one move.
//!
//! The walker's next move depends only on its cell and heading, and no two such states lead to the
//! same state. So if it never finds the goal it comes back to where it first touched the wall, and
//! gives up.

use super::walk::Walk;
use crate::board::{Cell, Diagonal, Direction};
use crate::search::event::{Event, Outcome, PopReason, PushReason, Stop};
use crate::search::problem::Problem;
use crate::search::solver::{Edges, Guarantee, Solver};
use crate::search::solvers::SolverKind;
use crate::search::stepper::{Algorithm, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::Listener;

pub static WALL_FOLLOWER: Solver = Solver {
    kind: SolverKind::WallFollower,
    id: "wall-follower",
    name: "Wall follower",
    options: &[],
    edges: Edges::Moves,
    guarantee: Guarantee::PathWithoutLoops,
    revisits_cells: false,
    start,
};

fn start(problem: &Problem, _: &mut Tables) -> Box<dyn Stepper> {
    erase(WallFollower { walk: Walk::new(problem), heading: Direction::Right, first_move: None })
}

struct WallFollower {
    walk: Walk,
    /// The direction of the next move.
    heading: Direction,
    /// The first move that was made with a hand on the wall.
    first_move: Option<(Cell, Direction)>,
}

impl WallFollower {
    /// Chooses the next move, or says why there is no point in one.
    fn turn(&mut self, cell: Cell) -> Option<Stop> {
        let grid = &self.walk.problem.grid;
        let open = grid.moves(cell, Diagonal::Never);
        let ports = grid.ports(cell);
        let behind = match self.first_move {
            Some(_) => ports.iter().position(|&direction| direction == self.heading.opposite()),
            None => ports.iter().position(|&direction| !open.contains(direction)),
        };
        let Some(behind) = behind else {
            // With no wall in reach, the walker goes straight on. Among rooms that is down, or
            // outwards.
            if grid.lattice().is_some() {
                self.heading = open.iter().max_by_key(|&direction| grid.next(cell, direction))?;
            }
            return None;
        };
        let mut clockwise = (1..=ports.len()).map(|turn| ports[(behind + turn) % ports.len()]);
        let Some(direction) = clockwise.find(|&direction| open.contains(direction)) else {
            return Some(Stop::WalledIn);
        };
        self.heading = direction;
        let is_circling = self.first_move == Some((cell, direction));
        self.first_move.get_or_insert((cell, direction));
        is_circling.then_some(Stop::Circled)
    }
}

impl Algorithm for WallFollower {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let problem = &self.walk.problem;
        let (cell, direction, why) = match self.walk.end() {
            Some((from, _)) => {
                let why =
                    self.first_move.map_or(PushReason::SeekingWall, |_| PushReason::AlongWall);
                (problem.grid.next(from, self.heading), Some(self.heading), why)
            }
            None => (problem.start, None, PushReason::Start),
        };
        if self.walk.passes(cell) {
            self.walk.retreat(cell, PopReason::Loop, listener);
        } else {
            self.walk.advance(cell, direction, why, listener);
        }
        let stop =
            if self.walk.problem.goals.contains(cell) { Stop::AtGoal } else { self.turn(cell)? };
        Some(stop.report(listener))
    }

    fn path(&self) -> Vec<Cell> {
        self.walk.path()
    }

    fn stats(&self) -> Stats {
        self.walk.stats
    }
}
