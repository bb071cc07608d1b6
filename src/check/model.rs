//! Best-first search as people write it, with a switch for each thing that they get wrong. A model
//! can run by itself, or follow the expansions that a program lists.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use crate::board::{Board, Cell, Diagonal, Direction};
use crate::search::Heuristic;

/// Figures that are closer than this are tied.
pub const ROUNDING: f64 = 1e-6;

#[derive(Clone)]
pub struct Model {
    pub rule: Diagonal,
    pub pays: Pays,
    pub diagonal_length: f64,
    pub estimate: Estimator,
    pub weight: f64,
    /// Whether a cheaper way to a waiting cell replaces the first.
    pub improves: bool,
    /// Whether it stops as soon as the goal is queued.
    pub stops_early: bool,
}

/// What a move costs, for each unit of its length.
#[derive(Clone, Copy)]
pub enum Pays {
    CellEntered,
    CellLeft,
    One,
    Nothing,
}

#[derive(Clone)]
pub enum Estimator {
    Named(Heuristic),
    /// Euclidean, without the root.
    Squared,
    /// A figure for each cell of the layout.
    Table(std::rc::Rc<[f64]>),
}

/// The ways in which programs happen to break ties.
#[derive(Clone, Copy)]
pub enum TieBreak {
    LargerG,
    SmallerG,
    Oldest,
    Newest,
    ByColumn,
    ByRow,
}

impl TieBreak {
    pub const ALL: [Self; 6] =
        [Self::LargerG, Self::SmallerG, Self::Oldest, Self::Newest, Self::ByColumn, Self::ByRow];
}

impl Model {
    pub fn astar(rule: Diagonal, estimate: Estimator) -> Self {
        Self {
            rule,
            pays: Pays::CellEntered,
            diagonal_length: SQRT_2,
            estimate,
            weight: 1.0,
            improves: true,
            stops_early: false,
        }
    }

    pub fn estimate(&self, board: &Board, cell: Cell) -> f64 {
        let at = board.layout().point(cell);
        let goal = board.goal();
        let (dx, dy) = (f64::from(at.x.abs_diff(goal.x)), f64::from(at.y.abs_diff(goal.y)));
        self.weight
            * match &self.estimate {
                Estimator::Named(Heuristic::Manhattan) => dx + dy,
                Estimator::Named(Heuristic::Euclidean) => (dx * dx + dy * dy).sqrt(),
                Estimator::Named(Heuristic::Octile) => {
                    dx.max(dy) + (self.diagonal_length - 1.0) * dx.min(dy)
                }
                Estimator::Named(Heuristic::Chebyshev) => dx.max(dy),
                Estimator::Named(_) => 0.0,
                Estimator::Squared => dx * dx + dy * dy,
                Estimator::Table(table) => table[cell.index()],
            }
    }

    /// Each cell that one move reaches, with the move's cost.
    pub fn moves<'a>(
        &'a self,
        board: &'a Board,
        from: Cell,
    ) -> impl Iterator<Item = (Cell, f64)> + 'a {
        board.grid.moves(from, self.rule).iter().map(move |way| {
            let to = board.layout().next(from, way);
            (to, self.cost(board, from, way, to))
        })
    }

    fn cost(&self, board: &Board, from: Cell, way: Direction, to: Cell) -> f64 {
        let rate = match self.pays {
            Pays::CellEntered => board.grid.get(to),
            Pays::CellLeft => board.grid.get(from),
            Pays::One => 1,
            Pays::Nothing => 0,
        };
        f64::from(rate) * if way.is_diagonal() { self.diagonal_length } else { 1.0 }
    }

    /// The cost of a legal path as far as each of its cells.
    pub fn costs_along(&self, board: &Board, path: &[Cell]) -> Vec<f64> {
        let moves = path.windows(2).scan(0.0, |sum, pair| {
            *sum += self.cost(
                board,
                pair[0],
                board.layout().direction_between(pair[0], pair[1])?,
                pair[1],
            );
            Some(*sum)
        });
        std::iter::once(0.0).chain(moves).collect()
    }

    /// The path that it finds, or an empty one.
    pub fn solve(&self, board: &Board, ties: TieBreak) -> Vec<Cell> {
        let mut frontier = ModelFrontier::new(self, board, ties);
        let goal = board.layout().cell(board.goal());
        while let Some(cell) = frontier.lowest().filter(|&cell| cell != goal) {
            frontier.expand(cell);
            if self.stops_early && frontier.node(goal).is_some() {
                break;
            }
        }
        frontier.path_to(goal)
    }
}

/// What a search knows of a cell that it has reached.
#[derive(Clone, Copy)]
pub struct Node {
    pub g: f64,
    pub parent: Option<Cell>,
    /// The step that found this way to it. Steps count from 1.
    pub found: u32,
    pub expanded: Option<u32>,
}

pub struct ModelFrontier<'a> {
    model: &'a Model,
    board: &'a Board,
    ties: TieBreak,
    nodes: Vec<Option<Node>>,
    /// Each entry's priority, its place among ties, and its cell. Stale ones stay until they are met.
    queue: BinaryHeap<Reverse<(i64, i64, u32)>>,
    queued: i64,
    steps: u32,
    /// Whether an expanded cell waits again when a cheaper way to it is found.
    pub reopens: bool,
    /// Whether such a way has been found. Searches that reopen and those that do not then part ways.
    pub could_reopen: bool,
}

impl<'a> ModelFrontier<'a> {
    pub fn new(model: &'a Model, board: &'a Board, ties: TieBreak) -> Self {
        let nodes = vec![None; board.layout().len()];
        let queue = BinaryHeap::new();
        let mut frontier = Self {
            model,
            board,
            ties,
            nodes,
            queue,
            queued: 0,
            steps: 0,
            reopens: false,
            could_reopen: false,
        };
        frontier.queue(board.start_cell(), 0.0, None);
        frontier
    }

    pub fn node(&self, cell: Cell) -> Option<Node> {
        self.nodes[cell.index()]
    }

    pub fn is_waiting(&self, cell: Cell) -> bool {
        self.node(cell).is_some_and(|node| node.expanded.is_none())
    }

    pub fn priority(&self, cell: Cell) -> f64 {
        self.node(cell).map_or(f64::INFINITY, |node| node.g) + self.model.estimate(self.board, cell)
    }

    fn queue(&mut self, cell: Cell, g: f64, parent: Option<Cell>) {
        let whole = |figure: f64| (figure / ROUNDING * 100.0).round() as i64;
        self.nodes[cell.index()] = Some(Node { g, parent, found: self.steps, expanded: None });
        self.queued += 1;
        let place = match self.ties {
            TieBreak::LargerG => -whole(g),
            TieBreak::SmallerG => whole(g),
            TieBreak::Oldest => self.queued,
            TieBreak::Newest => -self.queued,
            TieBreak::ByColumn => self.board.layout().point(cell).x.into(),
            TieBreak::ByRow => 0,
        };
        self.queue.push(Reverse((whole(self.priority(cell)), place, cell.0)));
    }

    /// The waiting cell whose turn it is.
    pub fn lowest(&mut self) -> Option<Cell> {
        loop {
            let Reverse((.., cell)) = *self.queue.peek()?;
            if self.is_waiting(Cell(cell)) {
                return Some(Cell(cell));
            }
            self.queue.pop();
        }
    }

    /// Makes a step. It changes nothing unless the cell is waiting.
    pub fn expand(&mut self, cell: Cell) {
        self.steps += 1;
        let Some(Node { g, expanded: expanded @ None, .. }) = &mut self.nodes[cell.index()] else {
            return;
        };
        *expanded = Some(self.steps);
        let g = *g;
        for (next, cost) in self.model.moves(self.board, cell) {
            let known = self.node(next);
            let is_cheaper = known.is_some_and(|known| g + cost < known.g - ROUNDING);
            let is_closed = known.is_some_and(|known| known.expanded.is_some());
            self.could_reopen |= is_cheaper && is_closed;
            if known.is_none() || is_cheaper && self.model.improves && (self.reopens || !is_closed)
            {
                self.queue(next, g + cost, Some(cell));
            }
        }
    }

    /// It is empty if the cell has not been reached.
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let last = self.node(cell).map(|_| cell);
        let mut path: Vec<_> =
            std::iter::successors(last, |&cell| self.node(cell)?.parent).collect();
        path.reverse();
        path
    }
}
