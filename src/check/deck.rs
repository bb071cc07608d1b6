//! The boards of a check: edge cases, traps on which known mistakes fail, and random boards.

use std::collections::VecDeque;
use std::ops::Range;

use super::judge::path_measure;
use super::mistakes::mistake_models;
use super::model::{Model, TOLERANCE, TieBreak};
use super::task::Task;
use crate::board::{FLOOR, Point, WALL};
use crate::generate::Random;
use crate::trial::small_board::SmallBoard;
use crate::work::pause;

/// Spaces separate the rows. `*` is both the start and the goal.
const EDGE_CASES: [&str; 18] = [
    "S.. .#. ..G",
    // Not square, and neither end where x and y agree.
    "..#G S...",
    "S.#. .... #..# ...G",
    // No path, unless a search wraps round an edge or squeezes between two walls.
    "S.#.G",
    ".#G S#. .#.",
    "S.# .#. #.G",
    "S#.. .#.. .... ##.G",
    "*",
    "SG",
    // A legal detour, and a shorter path over the edge or past a corner.
    "S.#.G ..#.. ..#.. .....",
    "S.. ... ##. ... G..",
    "S# .G",
    "S9G ...",
    ".#. #S# .#G",
    ".3. .*# ...",
    "S..#. ...#. ####G",
    "G . . S",
    // A search first reaches the middle row by the longer of two paths, and must then improve it. Few
    // random boards without costs need that.
    ".S. .#. ... ##. G..",
];

// The lengths of a random board's sides.
const SMALL: Range<u32> = 3..7;
const MEDIUM: Range<u32> = 7..14;
const LARGE: Range<u32> = 8..25;
const HIGHEST_COST: u8 = 9;
/// How many small boards are tried for a mistake's first trap, and for each later one.
const FIRST_TRIES: u32 = 20_000;
const LATER_TRIES: u32 = 300;
/// Some mistakes need room to show. A mistake that this many medium boards do not show is taken to
/// be harmless under the task's rules.
const MEDIUM_TRIES: u32 = 1500;
/// How many changes of one cell are tried on a trap, to make it catch more ways of breaking ties.
const MUTATIONS: u32 = 24;

pub struct Deck {
    task: Task,
    random: Random,
    board_count: u32,
    dealt: u32,
    edge_cases: std::slice::Iter<'static, &'static str>,
    /// The models of mistakes, which take turns, each with the last trap that was found for it.
    mistakes_to_trap: VecDeque<(Model, Option<SmallBoard>)>,
    /// The models for which no small trap was found.
    without_small_trap: VecDeque<Model>,
}

impl Deck {
    pub fn new(task: Task, seed: &str, board_count: u32) -> Self {
        let mistakes = mistake_models(task).into_iter().filter(|mistake| mistake.needs_traps);
        let mistakes_to_trap = mistakes.map(|mistake| (mistake.model, None)).collect();
        let random = Random::new(seed);
        let edge_cases = EDGE_CASES.iter();
        Self {
            task,
            random,
            board_count,
            dealt: 0,
            edge_cases,
            mistakes_to_trap,
            without_small_trap: VecDeque::new(),
        }
    }

    /// The next board, or `None` after the last. The kinds of board take turns, so that a short
    /// check has some of each. Larger boards come last.
    pub async fn deal(&mut self) -> Option<SmallBoard> {
        let index = self.dealt;
        self.dealt += 1;
        if index >= self.board_count {
            return None;
        } else if index.is_multiple_of(2)
            && let Some(rows) = self.edge_cases.next()
        {
            return Some(self.parse_edge_case(rows));
        } else if index >= self.board_count - self.board_count / 8 {
            return Some(self.random_board(LARGE));
        } else if index >= self.board_count - self.board_count / 4
            && let Some(trap) = self.medium_trap().await
        {
            return Some(trap);
        } else if index % 4 != 2
            && let Some(trap) = self.small_trap().await
        {
            return Some(trap);
        }
        Some(self.random_board(SMALL))
    }

    fn parse_edge_case(&self, rows: &str) -> SmallBoard {
        let mut small_board = SmallBoard { rows: Vec::new(), ends: [Point::new(0, 0); 2] };
        for (y, line) in (0..).zip(rows.split(' ')) {
            let mut row = Vec::new();
            for (x, symbol) in (0..).zip(line.bytes()) {
                if matches!(symbol, b'S' | b'*') {
                    small_board.ends[0] = Point::new(x, y);
                }
                if matches!(symbol, b'G' | b'*') {
                    small_board.ends[1] = Point::new(x, y);
                }
                row.push(match symbol {
                    b'#' => WALL,
                    b'2'..=b'9' if self.task.has_costs => symbol - b'0',
                    _ => FLOOR,
                });
            }
            small_board.rows.push(row);
        }
        small_board
    }

    /// A board whose ends are far apart: close ones leave nothing to get wrong.
    fn random_board(&mut self, side_lengths: Range<u32>) -> SmallBoard {
        let highest_cost = self
            .random
            .pick(&[FLOOR, 3, HIGHEST_COST, HIGHEST_COST])
            .filter(|_| self.task.has_costs);
        loop {
            let small_board = SmallBoard::random(
                &mut self.random,
                side_lengths.clone(),
                highest_cost.unwrap_or(FLOOR),
            );
            let [start, goal] = small_board.ends;
            let distance = (start.x.abs_diff(goal.x) + start.y.abs_diff(goal.y)) as usize;
            if 2 * distance >= small_board.rows.len() + small_board.rows[0].len() {
                return small_board;
            }
        }
    }

    async fn small_trap(&mut self) -> Option<SmallBoard> {
        while let Some((model, last)) = self.mistakes_to_trap.pop_front() {
            let tries = if last.is_some() { LATER_TRIES } else { FIRST_TRIES };
            if let Some(found) = self.find_trap(&model, SMALL, tries).await.or(last) {
                let trap = self.strengthen_trap(&model, found).await;
                self.mistakes_to_trap.push_back((model, Some(trap.clone())));
                return Some(self.mirror_randomly(trap));
            }
            self.without_small_trap.push_back(model);
        }
        None
    }

    async fn medium_trap(&mut self) -> Option<SmallBoard> {
        while let Some(model) = self.without_small_trap.pop_front() {
            if let Some(found) = self.find_trap(&model, MEDIUM, MEDIUM_TRIES).await {
                let trap = self.strengthen_trap(&model, found).await;
                self.without_small_trap.push_back(model);
                return Some(trap);
            }
        }
        None
    }

    async fn find_trap(
        &mut self,
        model: &Model,
        side_lengths: Range<u32>,
        attempts: u32,
    ) -> Option<SmallBoard> {
        let task = self.task;
        let mut ties = TieBreak::ALL.chunks(1).cycle();
        self.find_board(side_lengths, attempts, |small_board| {
            failures(task, model, small_board, ties.next().unwrap_or(&[])) > 0
        })
        .await
    }

    /// A board on which one of two models is right and the other wrong, however they break ties.
    pub async fn distinguishing_board(&mut self, models: &[Model; 2]) -> Option<SmallBoard> {
        let task = self.task;
        let distinguishes = |small_board: &SmallBoard| {
            let count =
                |ties| models.each_ref().map(|model| failures(task, model, small_board, ties));
            let differ = |ties: &'static [_]| {
                count(ties) == [0, ties.len()] || count(ties) == [ties.len(), 0]
            };
            // The first try is quick, and rules most boards out.
            differ(&[TieBreak::Oldest]) && differ(&TieBreak::ALL)
        };
        self.find_board(MEDIUM, MEDIUM_TRIES, distinguishes).await
    }

    async fn find_board(
        &mut self,
        side_lengths: Range<u32>,
        tries: u32,
        mut accepts: impl FnMut(&SmallBoard) -> bool,
    ) -> Option<SmallBoard> {
        for attempt in 1..=tries {
            let small_board = self.random_board(side_lengths.clone());
            if accepts(&small_board) {
                return Some(small_board);
            } else if attempt.is_multiple_of(16) {
                pause().await;
            }
        }
        None
    }

    /// Changes random cells, and keeps each change that makes the model fail no less often.
    async fn strengthen_trap(&mut self, model: &Model, mut trap: SmallBoard) -> SmallBoard {
        let mut most_failures = failures(self.task, model, &trap, &TieBreak::ALL);
        for _ in 0..MUTATIONS {
            let mut mutated = trap.clone();
            let row = &mut mutated.rows[self.random.below(trap.rows.len())];
            let values = [WALL, FLOOR, FLOOR + self.random.below(HIGHEST_COST.into()) as u8];
            row[self.random.below(trap.rows[0].len())] =
                values[self.random.below(2 + usize::from(self.task.has_costs))];
            let count = failures(self.task, model, &mutated, &TieBreak::ALL);
            if count >= most_failures {
                trap = mutated;
                most_failures = count;
            }
            pause().await;
        }
        trap
    }

    /// One of the small board's eight mirror images, since a program's ties may lean any way.
    fn mirror_randomly(&mut self, mut small_board: SmallBoard) -> SmallBoard {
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

/// Counts the tie-breaks under which a model's path is not the best.
fn failures(task: Task, model: &Model, small_board: &SmallBoard, ties: &[TieBreak]) -> usize {
    let board = small_board.board();
    let measure = |model: &Model, ties| path_measure(task, &board, &model.solve(&board, ties));
    let least = measure(&task.model(), TieBreak::LargerG);
    ties.iter().filter(|&&ties| least > 0.0 && measure(model, ties) > least + TOLERANCE).count()
}
