//! What the inspector should show, worked out a second time from the manual's rules: by
//! coordinates, with plain lists, and sharing no code with the solvers.

use std::collections::HashMap;

use crate::board::{Board, Cell, Diagonal, Point};
use crate::figures::decimal;
use crate::options::OptionTable;
use crate::search::tests::oracle;
use crate::search::{OptionKey, Settings};

pub const STRAIGHT: u64 = 470_832;
const DIAGONAL: u64 = 665_857;

pub type Step = (i32, i32);

#[derive(Clone, Copy)]
pub struct Entry {
    pub g: u64,
    pub parent: Option<Point>,
    pub moves: u32,
    pub state: &'static str,
}

/// A sentence: some of its words, all of its cells and numbers, and some words of its line of code.
#[derive(Clone)]
pub struct Says {
    pub words: &'static str,
    pub figures: Vec<String>,
    pub line: &'static str,
}

/// A row of a table: the side, the cell and its g.
pub type Row = (usize, Point, u64);

/// One step, or one part of a step.
#[derive(Clone, Default)]
pub struct Screen {
    pub says: Vec<Says>,
    /// From the start, and from the goal.
    pub cells: [HashMap<Point, Entry>; 2],
    pub tables: Vec<Vec<Row>>,
    /// The row that stands out, by the indices of its table and of itself.
    pub marked: Option<(usize, usize)>,
}

/// For each step, the whole and then its parts.
pub type Lesson = Vec<Vec<Screen>>;

macro_rules! says {
    ($line:expr, $words:expr $(, $figure:expr)*) => {
        Says { line: $line, words: $words, figures: vec![$($figure.to_string()),*] }
    };
}
pub(super) use says;

impl Says {
    pub fn and(mut self, figures: impl IntoIterator<Item = impl ToString>) -> Self {
        self.figures.extend(figures.into_iter().map(|figure| figure.to_string()));
        self
    }
}

pub fn shown(cost: u64) -> String {
    decimal(cost as f64 / STRAIGHT as f64)
}

pub fn shown_hundredths(cost: u64) -> String {
    decimal(cost as f64 / STRAIGHT as f64 / 100.0)
}

pub fn beside(at: Point, (dx, dy): Step) -> Point {
    Point::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy))
}

pub struct Rules<'a> {
    pub board: &'a Board,
    /// The settings in effect.
    pub settings: Settings,
    /// The distances from each landmark.
    landmarks: Vec<HashMap<Point, u64>>,
}

impl<'a> Rules<'a> {
    pub fn new(board: &'a Board, settings: &Settings, landmarks: &[Cell]) -> Self {
        let mut rules = Self { board, settings: settings.normalised(), landmarks: Vec::new() };
        for landmark in landmarks.iter().map(|&cell| board.layout().point(cell)) {
            let edges = |&from: &Point| -> Vec<_> {
                let edge = |step| {
                    (
                        beside(from, step),
                        rules.cost(step, from).min(rules.cost(step, beside(from, step))),
                    )
                };
                rules.moves(from, "urdl").into_iter().map(edge).collect()
            };
            let all = pathfinding::prelude::dijkstra_all(&landmark, edges);
            rules.landmarks.push(all.into_iter().map(|(to, (_, cost))| (to, cost)).collect());
        }
        rules
    }

    pub fn is(&self, solvers: &[&str]) -> bool {
        solvers.contains(&self.settings.solver.id)
    }

    pub fn end(&self, side: usize) -> Point {
        [self.board.start(), self.board.goal()][side]
    }

    pub fn allows(&self, from: Point, step: Step) -> bool {
        oracle::move_cost(self.board, self.settings.options.diagonal, from, beside(from, step))
            .is_some()
    }

    /// The legal moves, in an order such as `urdl`.
    pub fn moves(&self, from: Point, order: &str) -> Vec<Step> {
        let straight = order.chars().map(|letter| match letter {
            'u' => (0, -1),
            'r' => (1, 0),
            'd' => (0, 1),
            _ => (-1, 0),
        });
        let diagonal = straight.clone().map(|(dx, dy)| (dx - dy, dx + dy));
        straight.chain(diagonal).filter(|&step| self.allows(from, step)).collect()
    }

    pub fn cost(&self, (dx, dy): Step, entered: Point) -> u64 {
        if self.is(&["bfs", "dead-end-fill"]) {
            return STRAIGHT;
        }
        let length = if dx * dy == 0 { STRAIGHT } else { DIAGONAL };
        length * u64::from(self.board.cost(entered).unwrap())
    }

    pub fn h(&self, side: usize, at: Point) -> u64 {
        let target = self.end(1 - side);
        let (dx, dy) = (u64::from(at.x.abs_diff(target.x)), u64::from(at.y.abs_diff(target.y)));
        let octile = DIAGONAL * dx.min(dy) + STRAIGHT * dx.abs_diff(dy);
        match self.settings.options.write(OptionKey::Heuristic).as_str() {
            "landmarks" => {
                let is_straight = self.settings.options.diagonal == Diagonal::Never;
                let bound = |far: &HashMap<Point, u64>| {
                    far.get(&at).unwrap_or(&0).abs_diff(*far.get(&target).unwrap_or(&0))
                };
                self.landmarks
                    .iter()
                    .map(bound)
                    .fold(if is_straight { STRAIGHT * (dx + dy) } else { octile }, u64::max)
            }
            "manhattan" => STRAIGHT * (dx + dy),
            "octile" => octile,
            "chebyshev" => STRAIGHT * dx.max(dy),
            "euclidean" => ((dx * dx + dy * dy) * STRAIGHT * STRAIGHT).isqrt(),
            _ => 0,
        }
    }

    /// The priority, in hundredths.
    pub fn priority(&self, (side, at, g): Row) -> u64 {
        let g = if self.is(&["greedy"]) { 0 } else { g };
        100 * g + u64::from(self.settings.options.weight.0) * self.h(side, at)
    }

    /// g, and then h and f where the solver has them.
    pub fn columns(&self, row @ (side, at, g): Row) -> Vec<String> {
        let count = if self.is(&["astar", "jps", "ida", "theta"]) {
            3
        } else {
            1 + usize::from(self.is(&["greedy"]))
        };
        [shown(g), shown(self.h(side, at)), shown_hundredths(self.priority(row))][..count].to_vec()
    }

    /// The numbers in the figure that the solver goes by.
    pub fn sum(&self, row: Row) -> Vec<String> {
        let mut figures = self.columns(row);
        if figures.len() < 3 {
            return figures.split_off(figures.len() - 1);
        }
        if self.settings.options.weight.0 != 100 {
            figures.insert(1, self.settings.options.write(OptionKey::Weight));
        }
        figures
    }

    pub fn arrival(&self) -> Says {
        says!("goal: done", "reached the goal", self.board.goal())
    }
}
