//! The boards of a check: edge cases, traps on which known mistakes fail, and random boards.

use std::collections::VecDeque;
use std::ops::Range;

use super::judge::worth;
use super::model::{Model, ROUNDING, TieBreak};
use super::suspects::suspects;
use super::task::Task;
use crate::board::{FLOOR, Point, WALL};
use crate::generate::Random;
use crate::trial::sketch::Sketch;
use crate::work::pause;

/// Rows stand between spaces. `*` is both ends.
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
    // A way round, and a shorter one over the edge or past a corner.
    "S.#.G ..#.. ..#.. .....",
    "S.. ... ##. ... G..",
    "S# .G",
    "S9G ...",
    ".#. #S# .#G",
    ".3. .*# ...",
    "S..#. ...#. ####G",
    "G . . S",
    // The first way into the middle row is the longer. Few random boards show that without costs.
    ".S. .#. ... ##. G..",
];

const SMALL: Range<u32> = 3..7;
const MEDIUM: Range<u32> = 7..14;
const LARGE: Range<u32> = 8..25;
const DEAREST: u8 = 9;
/// How many small boards are tried for a mistake's first trap, and for each later one.
const FIRST_TRIES: u32 = 20_000;
const LATER_TRIES: u32 = 300;
/// Some mistakes need room to show. One that so many larger boards do not show is taken to be
/// harmless under the rules.
const ROOMY_TRIES: u32 = 1500;
/// The changes that are tried on a trap, to make it catch more ways of breaking ties.
const CHANGES: u32 = 24;

pub struct Deck {
    task: Task,
    random: Random,
    size: u32,
    dealt: u32,
    edge_cases: std::slice::Iter<'static, &'static str>,
    /// The wrong searches, in turn, each with the last trap that was found for it.
    quarry: VecDeque<(Model, Option<Sketch>)>,
    /// Those for which no small trap was found.
    elusive: VecDeque<Model>,
}

impl Deck {
    pub fn new(task: Task, seed: &str, size: u32) -> Self {
        let hunted = suspects(task).into_iter().filter(|suspect| suspect.is_hunted);
        let quarry = hunted.map(|suspect| (suspect.model, None)).collect();
        let random = Random::new(seed);
        let edge_cases = EDGE_CASES.iter();
        Self { task, random, size, dealt: 0, edge_cases, quarry, elusive: VecDeque::new() }
    }

    /// The kinds take turns, so that a short check has some of each. Larger boards come last.
    pub async fn deal(&mut self) -> Option<Sketch> {
        let place = self.dealt;
        self.dealt += 1;
        if place >= self.size {
            return None;
        } else if place.is_multiple_of(2)
            && let Some(rows) = self.edge_cases.next()
        {
            return Some(self.drawn(rows));
        } else if place >= self.size - self.size / 8 {
            return Some(self.random_board(LARGE));
        } else if place >= self.size - self.size / 4
            && let Some(trap) = self.roomy_trap().await
        {
            return Some(trap);
        } else if place % 4 != 2
            && let Some(trap) = self.small_trap().await
        {
            return Some(trap);
        }
        Some(self.random_board(SMALL))
    }

    fn drawn(&self, rows: &str) -> Sketch {
        let mut ends = [Point::new(0, 0); 2];
        let mut read = |at, symbol| {
            for (end, mark) in ends.iter_mut().zip([b'S', b'G']) {
                *end = if [mark, b'*'].contains(&symbol) { at } else { *end };
            }
            match symbol {
                b'#' => WALL,
                b'2'..=b'9' if self.task.has_costs => symbol - b'0',
                _ => FLOOR,
            }
        };
        let row = |(y, row): (u32, &str)| {
            (0..).zip(row.bytes()).map(|(x, symbol)| read(Point::new(x, y), symbol)).collect()
        };
        let rows = (0..).zip(rows.split(' ')).map(row).collect();
        Sketch { rows, ends }
    }

    /// Ends that lie close together leave nothing to get wrong.
    fn random_board(&mut self, sides: Range<u32>) -> Sketch {
        let dearest =
            self.random.pick(&[FLOOR, 3, DEAREST, DEAREST]).filter(|_| self.task.has_costs);
        loop {
            let sketch = Sketch::random(&mut self.random, sides.clone(), dearest.unwrap_or(FLOOR));
            let [start, goal] = sketch.ends;
            let apart = (start.x.abs_diff(goal.x) + start.y.abs_diff(goal.y)) as usize;
            if 2 * apart >= sketch.rows.len() + sketch.rows[0].len() {
                return sketch;
            }
        }
    }

    async fn small_trap(&mut self) -> Option<Sketch> {
        while let Some((model, last)) = self.quarry.pop_front() {
            let tries = if last.is_some() { LATER_TRIES } else { FIRST_TRIES };
            if let Some(found) = self.trap(&model, SMALL, tries).await.or(last) {
                let trap = self.sharpened(&model, found).await;
                self.quarry.push_back((model, Some(trap.clone())));
                return Some(self.turned(trap));
            }
            self.elusive.push_back(model);
        }
        None
    }

    async fn roomy_trap(&mut self) -> Option<Sketch> {
        while let Some(model) = self.elusive.pop_front() {
            if let Some(found) = self.trap(&model, MEDIUM, ROOMY_TRIES).await {
                let trap = self.sharpened(&model, found).await;
                self.elusive.push_back(model);
                return Some(trap);
            }
        }
        None
    }

    async fn trap(&mut self, model: &Model, sides: Range<u32>, attempts: u32) -> Option<Sketch> {
        let task = self.task;
        let mut ties = TieBreak::ALL.chunks(1).cycle();
        self.hunt(sides, attempts, |sketch| {
            failures(task, model, sketch, ties.next().unwrap_or(&[])) > 0
        })
        .await
    }

    /// A board on which one of two models is right and the other wrong, however they break ties.
    pub async fn telling_apart(&mut self, models: &[Model; 2]) -> Option<Sketch> {
        let task = self.task;
        let is_telling = |sketch: &Sketch| {
            let count = |ties| models.each_ref().map(|model| failures(task, model, sketch, ties));
            let differ = |ties: &'static [_]| {
                count(ties) == [0, ties.len()] || count(ties) == [ties.len(), 0]
            };
            // The first try is quick, and rules most boards out.
            differ(&[TieBreak::Oldest]) && differ(&TieBreak::ALL)
        };
        self.hunt(MEDIUM, ROOMY_TRIES, is_telling).await
    }

    async fn hunt(
        &mut self,
        sides: Range<u32>,
        tries: u32,
        mut is_wanted: impl FnMut(&Sketch) -> bool,
    ) -> Option<Sketch> {
        for attempt in 1..=tries {
            let sketch = self.random_board(sides.clone());
            if is_wanted(&sketch) {
                return Some(sketch);
            } else if attempt.is_multiple_of(16) {
                pause().await;
            }
        }
        None
    }

    async fn sharpened(&mut self, model: &Model, mut trap: Sketch) -> Sketch {
        let mut most = failures(self.task, model, &trap, &TieBreak::ALL);
        for _ in 0..CHANGES {
            let mut changed = trap.clone();
            let row = &mut changed.rows[self.random.below(trap.rows.len())];
            let values = [WALL, FLOOR, FLOOR + self.random.below(DEAREST.into()) as u8];
            row[self.random.below(trap.rows[0].len())] =
                values[self.random.below(2 + usize::from(self.task.has_costs))];
            let count = failures(self.task, model, &changed, &TieBreak::ALL);
            if count >= most {
                trap = changed;
                most = count;
            }
            pause().await;
        }
        trap
    }

    /// One of its eight mirror images, since a program's ties may lean any way.
    fn turned(&mut self, mut sketch: Sketch) -> Sketch {
        for _ in 0..2 {
            if self.random.chance(50) {
                sketch.rows.reverse();
                let last = sketch.rows.len() as u32 - 1;
                sketch.ends.iter_mut().for_each(|end| end.y = last - end.y);
            }
            sketch = sketch.swapped();
        }
        if self.random.chance(50) { sketch.swapped() } else { sketch }
    }
}

/// Under how many of these ways to break ties a model's path is not the best.
fn failures(task: Task, model: &Model, sketch: &Sketch, ties: &[TieBreak]) -> usize {
    let board = sketch.board();
    let result = |model: &Model, ties| worth(task, &board, &model.solve(&board, ties));
    let least = result(&task.model(), TieBreak::LargerG);
    ties.iter().filter(|&&ties| least > 0.0 && result(model, ties) > least + ROUNDING).count()
}
