//! How a game counts the player's steps. A tunnel is one step, and so is a costly cell. Between
//! thin walls, going from one room to the next is one step too.

use std::collections::VecDeque;

use crate::board::{Board, Cell, CellSet, Diagonal, Direction};
use crate::search::Route;
use crate::trial::Optimum;
use crate::work::pause;

/// How far one step goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    CellToCell,
    /// Between thin walls a doorway has no depth, so a step passes through it.
    RoomToRoom,
}

/// Whether a cell, entered in `direction`, is a doorway: a gap in a line of wall, from which the
/// player can only go straight on or back.
pub fn is_doorway(board: &Board, cell: Cell, direction: Direction) -> bool {
    if board.grid.lattice().is_some() {
        return false;
    }
    let at = board.layout().point(cell);
    let line = if direction.dx() == 0 { at.y } else { at.x };
    let onward = board.grid.moves(cell, Diagonal::Never).without(direction.opposite());
    line.is_multiple_of(2) && onward.iter().eq([direction]) && !board.is_goal(at)
}

impl Gait {
    pub fn new(board: &Board, has_thin_walls: bool) -> Self {
        if has_thin_walls && board.grid.lattice().is_none() {
            Self::RoomToRoom
        } else {
            Self::CellToCell
        }
    }

    /// How many cells a step crosses in a maze.
    pub fn cells(self) -> usize {
        match self {
            Self::CellToCell => 1,
            Self::RoomToRoom => 2,
        }
    }

    /// Whether a step that enters a cell goes on through it.
    pub fn passes(self, board: &Board, cell: Cell, direction: Direction) -> bool {
        self == Self::RoomToRoom && is_doorway(board, cell, direction)
    }

    /// The steps that a path of adjacent cells takes.
    pub fn steps(self, board: &Board, path: &[Cell]) -> usize {
        let ends_a_step = |pair: &&[Cell]| {
            let direction = board.grid.direction_between(pair[0], pair[1]);
            !direction.is_some_and(|direction| self.passes(board, pair[1], direction))
        };
        path.windows(2).filter(ends_a_step).count()
    }

    /// A route of the fewest steps from a cell to a goal, by breadth-first search.
    pub async fn best_route(self, board: &Board, from: Cell) -> Optimum {
        const CELLS_BETWEEN_PAUSES: usize = 1 << 12;
        let grid = &board.grid;
        let mut parents = vec![from; board.layout().len()];
        let mut reached = CellSet::new(board.layout());
        reached.insert(from);
        let mut queue = VecDeque::from([from]);
        let mut expanded = 0_usize;
        while let Some(cell) = queue.pop_front() {
            if board.is_goal(board.layout().point(cell)) {
                let parent = |&cell: &Cell| (cell != from).then(|| parents[cell.index()]);
                let mut path: Vec<_> = std::iter::successors(Some(cell), parent).collect();
                path.reverse();
                return Optimum::Cheapest(Route::from_cells(grid, path));
            }
            for direction in grid.moves(cell, Diagonal::Never).iter() {
                let mut last = cell;
                let mut next = grid.next(cell, direction);
                if !reached.contains(next) && self.passes(board, next, direction) {
                    reached.insert(next);
                    parents[next.index()] = cell;
                    last = next;
                    next = grid.next(next, direction);
                }
                if !reached.contains(next) {
                    reached.insert(next);
                    parents[next.index()] = last;
                    queue.push_back(next);
                }
            }
            expanded += 1;
            if expanded.is_multiple_of(CELLS_BETWEEN_PAUSES) {
                pause().await;
            }
        }
        Optimum::Sealed(reached)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Random;
    use crate::testing::random_board;
    use crate::work::finish;

    /// Lowers each cell's count of steps until none falls further.
    fn fewest_by_relaxing(gait: Gait, board: &Board) -> Option<usize> {
        let grid = &board.grid;
        let mut steps = vec![None::<usize>; board.layout().len()];
        steps[board.start_cell().index()] = Some(0);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for cell in grid.cells_inside() {
                let Some(so_far) = steps[cell.index()] else { continue };
                for direction in grid.moves(cell, Diagonal::Never).iter() {
                    let next = grid.next(cell, direction);
                    let offer = so_far + gait.steps(board, &[cell, next]);
                    if steps[next.index()].is_none_or(|known| offer < known) {
                        steps[next.index()] = Some(offer);
                        has_changed = true;
                    }
                }
            }
        }
        board.goals().iter().filter_map(|&goal| steps[board.layout().cell(goal).index()]).min()
    }

    #[test]
    fn no_walk_takes_fewer_steps_than_the_best_route() {
        let mut random = Random::new("steps");
        for _ in 0..500 {
            let board = random_board(&mut random, 12, true);
            for gait in [Gait::CellToCell, Gait::RoomToRoom] {
                let best = finish(gait.best_route(&board, board.start_cell()));
                let steps = best.cheapest().map(|route| gait.steps(&board, &route.cells));
                assert_eq!(steps, fewest_by_relaxing(gait, &board), "{gait:?} {board:?}");
            }
        }
    }
}
