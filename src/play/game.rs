//! One attempt to walk from the start to the goal.

use super::gait::{Gait, is_doorway};
use crate::board::{Board, Cell, CellSet, Diagonal, Direction, Lattice, Point};

/// How far the player sees through fog, in cells.
const SIGHT: u32 = 4;

pub struct Game {
    board: Board,
    pub gait: Gait,
    /// Every cell stood on, in order, from the start.
    trail: Vec<Cell>,
    explored: CellSet,
    /// The cells that have been within sight, for the fog.
    seen: CellSet,
    walked: String,
    /// How many of the moves entered a doorway.
    doorways: usize,
    /// The clock's reading when the time played was zero. Set by the first move.
    began_at: Option<f64>,
    milliseconds: f64,
}

impl Game {
    pub fn new(board: &Board, gait: Gait) -> Self {
        let mut game = Self {
            board: board.clone(),
            trail: Vec::new(),
            explored: CellSet::new(board.layout()),
            seen: CellSet::new(board.layout()),
            walked: String::new(),
            gait,
            doorways: 0,
            began_at: None,
            milliseconds: 0.0,
        };
        game.enter(board.start_cell());
        game
    }

    fn enter(&mut self, cell: Cell) {
        self.trail.push(cell);
        self.explored.insert(cell);
        if let Some(lattice) = self.board.grid.lattice() {
            return self.reveal_rooms(lattice);
        }
        let Point { x, y } = self.position();
        let around = |at: u32| at.saturating_sub(SIGHT)..=at + SIGHT;
        for point in around(y).flat_map(|y| around(x).map(move |x| Point::new(x, y))) {
            let is_near =
                point.x.abs_diff(x).pow(2) + point.y.abs_diff(y).pow(2) <= SIGHT * (SIGHT + 1);
            if is_near && self.board.size().contains(point) {
                self.seen.insert(self.board.layout().cell(point));
            }
        }
    }

    /// Reveals the nearby rooms of a shape. Sight covers as many rooms as between thin walls, where
    /// a room is two cells.
    fn reveal_rooms(&mut self, lattice: Lattice) {
        let here = lattice.centre(self.position());
        let grid = &self.board.grid;
        let mut near = vec![self.cell()];
        let mut index = 0;
        while let Some(&room) = near.get(index) {
            self.seen.insert(room);
            let ports = lattice.ports(grid.layout().point(room));
            for next in ports.into_iter().filter_map(|port| grid.beyond(room, port)) {
                let (x, y) = lattice.centre(grid.layout().point(next));
                if (x - here.0).hypot(y - here.1) < 2.6 && !near.contains(&next) {
                    near.push(next);
                }
            }
            index += 1;
        }
    }

    /// Repeats the moves that [`Self::walked`] spelled, which took `milliseconds`.
    pub fn resume(&mut self, walked: &str, milliseconds: f64, now: f64) {
        for direction in walked.chars().filter_map(Direction::from_letter) {
            self.began_at.get_or_insert(now - milliseconds);
            self.walk(direction, now);
        }
    }

    /// Moves the player, unless a wall is in the way or the game is over.
    pub fn walk(&mut self, direction: Direction, now: f64) -> bool {
        let open = self.board.grid.moves(self.cell(), Diagonal::Never);
        if self.board.is_goal(self.position()) || !open.contains(direction) {
            return false;
        }
        let next = self.board.grid.next(self.cell(), direction);
        self.enter(next);
        self.walked.push(direction.letter());
        self.doorways += usize::from(is_doorway(&self.board, next, direction));
        let began_at = *self.began_at.get_or_insert(now);
        self.milliseconds = now - began_at;
        true
    }

    pub fn keep_time(&mut self, now: f64) {
        if let Some(began_at) = self.began_at.filter(|_| !self.has_arrived()) {
            self.milliseconds = now - began_at;
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn explored(&self) -> &CellSet {
        &self.explored
    }

    pub fn seen(&self) -> &CellSet {
        &self.seen
    }

    pub fn cell(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    pub fn position(&self) -> Point {
        self.board.layout().point(self.cell())
    }

    /// Whether the player has walked to a goal. Beginning on one does not count.
    pub fn has_arrived(&self) -> bool {
        self.board.is_goal(self.position()) && self.moves() > 0
    }

    pub fn is_timing(&self) -> bool {
        self.began_at.is_some() && !self.has_arrived()
    }

    pub fn trail(&self) -> &[Cell] {
        &self.trail
    }

    /// The moves so far, a letter each.
    pub fn walked(&self) -> &str {
        &self.walked
    }

    /// The number of moves from cell to cell. One step may be two moves.
    pub fn moves(&self) -> usize {
        self.walked.len()
    }

    /// The number of steps, which the player is shown as their moves.
    pub fn steps(&self) -> usize {
        match self.gait {
            Gait::CellToCell => self.moves(),
            Gait::RoomToRoom => self.moves() - self.doorways,
        }
    }

    pub fn milliseconds(&self) -> f64 {
        self.milliseconds
    }
}
