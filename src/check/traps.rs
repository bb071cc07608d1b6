//! Finding boards at random that have some property, such as that a mistake shows on them.

use std::ops::Range;

use super::judge::path_measure;
use super::model::{Model, TOLERANCE, TieBreak};
use super::task::Task;
use crate::board::{Board, Cell, FLOOR, WALL};
use crate::generate::Random;
use crate::trial::small_board::SmallBoard;
use crate::work::pause;

// The lengths of a random board's sides.
pub const SMALL: Range<u32> = 3..7;
pub const MEDIUM: Range<u32> = 7..14;
pub const LARGE: Range<u32> = 8..25;
/// The most cells that a small board has.
pub const SMALL_AREA: usize = 36;
const HIGHEST_COST: u8 = 9;
/// How many changes of one cell are tried on a trap, to make it catch more ways of breaking ties.
const MUTATIONS: u32 = 24;

pub struct BoardFinder {
    task: Task,
    random: Random,
}

impl BoardFinder {
    pub fn new(task: Task, seed: &str) -> Self {
        Self { task, random: Random::new(seed) }
    }

    pub fn random_board(&mut self, side_lengths: Range<u32>) -> SmallBoard {
        let highest_cost = self.random.pick(&[FLOOR, 3, HIGHEST_COST, HIGHEST_COST]);
        let highest_cost = highest_cost.filter(|_| self.task.has_costs).unwrap_or(FLOOR);
        self.with_far_ends(side_lengths, highest_cost)
    }

    /// A small board without costly cells, which has a path or lacks one.
    pub fn plain_board(&mut self, has_path: bool) -> SmallBoard {
        let model = self.task.model();
        loop {
            let small_board = self.with_far_ends(SMALL, FLOOR);
            if model.solve(&small_board.board(), TieBreak::Oldest).is_empty() != has_path {
                return small_board;
            }
        }
    }

    /// A board whose ends are far apart: close ones leave nothing to get wrong.
    fn with_far_ends(&mut self, side_lengths: Range<u32>, highest_cost: u8) -> SmallBoard {
        loop {
            let small_board =
                SmallBoard::random(&mut self.random, side_lengths.clone(), highest_cost);
            let [start, goal] = small_board.ends;
            let distance = (start.x.abs_diff(goal.x) + start.y.abs_diff(goal.y)) as usize;
            if 2 * distance >= small_board.rows.len() + small_board.rows[0].len() {
                return small_board;
            }
        }
    }

    /// Draws boards until `accepts` takes one, or the tries run out.
    pub async fn find(
        &mut self,
        tries: u32,
        mut draw: impl FnMut(&mut Self, u32) -> SmallBoard,
        mut accepts: impl FnMut(&SmallBoard) -> bool,
    ) -> Option<SmallBoard> {
        for attempt in 1..=tries {
            let small_board = draw(self, attempt);
            if accepts(&small_board) {
                return Some(small_board);
            } else if attempt.is_multiple_of(16) {
                pause().await;
            }
        }
        None
    }

    /// A board on which a model fails, with some way of breaking ties.
    pub async fn trap(
        &mut self,
        model: &Model,
        side_lengths: Range<u32>,
        tries: u32,
    ) -> Option<SmallBoard> {
        let task = self.task;
        let mut tie_breaks = TieBreak::ALL.chunks(1).cycle();
        let fails = |small_board: &SmallBoard| {
            failures(task, model, &small_board.board(), tie_breaks.next().unwrap_or(&[])) > 0
        };
        self.find(tries, |finder, _| finder.random_board(side_lengths.clone()), fails).await
    }

    /// Changes random cells, and keeps each change that does not lower the board's score.
    pub async fn improve<Score: Ord>(
        &mut self,
        mut best: SmallBoard,
        mutations: u32,
        score: impl Fn(&Board) -> Score,
    ) -> SmallBoard {
        let mut best_score = score(&best.board());
        for _ in 0..mutations {
            let mutated = self.mutated(best.clone());
            let score = score(&mutated.board());
            if score >= best_score {
                best = mutated;
                best_score = score;
            }
            pause().await;
        }
        best
    }

    /// Makes a trap catch a model under more ways of breaking ties.
    pub async fn strengthen(&mut self, model: &Model, trap: SmallBoard) -> SmallBoard {
        let task = self.task;
        self.improve(trap, MUTATIONS, |board| failures(task, model, board, &TieBreak::ALL)).await
    }

    /// A board with one cell drawn anew.
    fn mutated(&mut self, mut small_board: SmallBoard) -> SmallBoard {
        let values = [WALL, FLOOR, FLOOR + self.random.below(HIGHEST_COST.into()) as u8];
        let value = values[self.random.below(2 + usize::from(self.task.has_costs))];
        let y = self.random.below(small_board.rows.len());
        let x = self.random.below(small_board.rows[y].len());
        small_board.rows[y][x] = value;
        small_board
    }

    /// One of a board's eight mirror images, since a program's ties may lean any way.
    pub fn mirrored(&mut self, mut small_board: SmallBoard) -> SmallBoard {
        for _ in 0..2 {
            if self.random.chance(50) {
                small_board.rows.reverse();
                let last = small_board.rows.len() as u32 - 1;
                for end in &mut small_board.ends {
                    end.y = last - end.y;
                }
            }
            small_board = small_board.transposed();
        }
        if self.random.chance(50) { small_board.transposed() } else { small_board }
    }
}

/// A test of whether a path on the board is worse than the best.
pub fn suboptimal_on(task: Task, board: &Board) -> impl Fn(&[Cell]) -> bool {
    let least = path_measure(task, board, &task.model().solve(board, TieBreak::LargerG));
    move |path| least > 0.0 && path_measure(task, board, path) > least + TOLERANCE
}

/// Counts the tie-breaks under which a model's path is not the best.
fn failures(task: Task, model: &Model, board: &Board, ties: &[TieBreak]) -> usize {
    let is_suboptimal = suboptimal_on(task, board);
    ties.iter().filter(|&&ties| is_suboptimal(&model.solve(board, ties))).count()
}
