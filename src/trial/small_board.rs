//! A small board that is easy to vary and to cut down.

use std::ops::Range;

use crate::board::{Board, FLOOR, Point, WALL};
use crate::generate::Random;

#[derive(Clone, PartialEq)]
pub struct SmallBoard {
    pub rows: Vec<Vec<u8>>,
    /// The start and the goal.
    pub ends: [Point; 2],
}

impl SmallBoard {
    pub fn random(random: &mut Random, sides: Range<u32>, highest_cost: u8) -> Self {
        let width = random.within(sides.clone());
        let height = random.within(sides);
        let wall_percent = random.below(35);
        let mut cell = || match (random.chance(wall_percent), random.chance(50)) {
            (true, _) => WALL,
            (false, true) => FLOOR,
            (false, false) => FLOOR + random.below(highest_cost.into()) as u8,
        };
        let rows = (0..height).map(|_| (0..width).map(|_| cell()).collect()).collect();
        Self {
            rows,
            ends: [(); 2].map(|()| Point::new(random.within(0..width), random.within(0..height))),
        }
    }

    pub fn from_board(board: &Board) -> Self {
        let rows = board.grid.rows().map(<[u8]>::to_vec).collect();
        Self { rows, ends: [board.start(), board.goal()] }
    }

    /// This board with x and y swapped.
    pub fn transposed(&self) -> Self {
        let column = |x| self.rows.iter().map(|row| row[x]).collect();
        let rows = (0..self.rows[0].len()).map(column).collect();
        Self { rows, ends: self.ends.map(|end| Point::new(end.y, end.x)) }
    }

    pub fn board(&self) -> Board {
        let (width, height) = (self.rows[0].len() as u32, self.rows.len() as u32);
        Board::new(width, height, &self.rows.concat(), self.ends[0], self.ends[1])
            .expect("the ends are on it")
    }

    /// Every board one step simpler: without a row or a column, or with one cell plainer.
    pub fn simplifications(&self) -> Vec<Self> {
        let mut boards = Vec::new();
        let mut add = |change: &dyn Fn(&mut Self)| {
            let mut simpler = self.clone();
            change(&mut simpler);
            boards.push(simpler);
        };
        let (width, height) = (self.rows[0].len(), self.rows.len());
        // An end on the removed row or column moves to the one before it.
        let close_up =
            |at: &mut u32, removed: usize| *at -= u32::from(*at as usize >= removed.max(1));
        for y in (0..height).filter(|_| height > 1) {
            add(&|small_board| {
                small_board.rows.remove(y);
                for end in &mut small_board.ends {
                    close_up(&mut end.y, y);
                }
            });
        }
        for x in (0..width).filter(|_| width > 1) {
            add(&|small_board| {
                for row in &mut small_board.rows {
                    row.remove(x);
                }
                for end in &mut small_board.ends {
                    close_up(&mut end.x, x);
                }
            });
        }
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let value = self.rows[y][x];
            for plainer in [FLOOR, value / 2, value.saturating_sub(1)] {
                if plainer != WALL && plainer != value {
                    add(&|small_board| small_board.rows[y][x] = plainer);
                }
            }
        }
        boards
    }
}
