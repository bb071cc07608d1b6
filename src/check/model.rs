//! Best-first search as people write it, with a switch for each thing that they get wrong. A model
//! can run by itself, or follow the expansions that a program lists.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use crate::board::{Board, Cell, Diagonal, Direction};
use crate::search::Heuristic;

/// Costs and priorities that are closer than this are tied.
pub const TOLERANCE: f64 = 1e-6;

#[derive(Clone)]
pub struct Model {
    pub rule: Diagonal,
    pub move_cost: MoveCost,
    pub diagonal_length: f64,
    pub estimator: Estimator,
    pub weight: f64,
    pub priority: Priority,
    pub update: Update,
    /// Whether an expanded cell is opened again when a cheaper path to it is found.
    pub reopens: bool,
    /// Whether the search stops as soon as the goal is queued.
    pub stops_early: bool,
}

/// What the queue is ordered by.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    CostAndEstimate,
    EstimateAlone,
    /// f is stored as g, so the estimates of all the cells on a path add up.
    SummedEstimates,
}

/// What changes when a cheaper path to an open cell is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Update {
    /// Its cost, its parent and its priority.
    All,
    /// Its cost and its parent. It keeps its place in the queue.
    NotPriority,
    Nothing,
}

/// What a move costs, for each unit of its length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveCost {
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
    /// An estimate for each cell of the layout.
    Table(std::rc::Rc<[f64]>),
}

/// The ways in which programs happen to break ties.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TieBreak {
    LargerG,
    SmallerG,
    Oldest,
    Newest,
    ByColumn,
    ByRow,
    /// In no order that makes sense, as a heap or a set has it. Each number gives another.
    Scrambled(u8),
}

impl TieBreak {
    pub const ALL: [Self; 6] =
        [Self::LargerG, Self::SmallerG, Self::Oldest, Self::Newest, Self::ByColumn, Self::ByRow];

    /// Those that make sense, and as many that do not.
    pub fn with_scrambled() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain((0..6).map(Self::Scrambled))
    }
}

impl Model {
    pub fn astar(rule: Diagonal, estimator: Estimator) -> Self {
        Self {
            rule,
            move_cost: MoveCost::CellEntered,
            diagonal_length: SQRT_2,
            estimator,
            weight: 1.0,
            priority: Priority::CostAndEstimate,
            update: Update::All,
            reopens: false,
            stops_early: false,
        }
    }

    pub fn estimate(&self, board: &Board, cell: Cell) -> f64 {
        let at = board.layout().point(cell);
        let goal = board.goal();
        let (dx, dy) = (f64::from(at.x.abs_diff(goal.x)), f64::from(at.y.abs_diff(goal.y)));
        let distance = match &self.estimator {
            Estimator::Named(Heuristic::Manhattan) => dx + dy,
            Estimator::Named(Heuristic::Euclidean) => (dx * dx + dy * dy).sqrt(),
            Estimator::Named(Heuristic::Octile) => dx.max(dy) + (SQRT_2 - 1.0) * dx.min(dy),
            Estimator::Named(Heuristic::Chebyshev) => dx.max(dy),
            Estimator::Named(_) => 0.0,
            Estimator::Squared => dx * dx + dy * dy,
            Estimator::Table(table) => table[cell.index()],
        };
        self.weight * distance
    }

    /// Each cell that one move reaches, with the move's cost.
    pub fn moves<'a>(
        &'a self,
        board: &'a Board,
        from: Cell,
    ) -> impl Iterator<Item = (Cell, f64)> + 'a {
        board.grid.moves(from, self.rule).iter().map(move |direction| {
            let to = board.layout().next(from, direction);
            (to, self.cost(board, from, direction, to))
        })
    }

    fn cost(&self, board: &Board, from: Cell, direction: Direction, to: Cell) -> f64 {
        let rate = match self.move_cost {
            MoveCost::CellEntered => board.grid.get(to),
            MoveCost::CellLeft => board.grid.get(from),
            MoveCost::One => 1,
            MoveCost::Nothing => 0,
        };
        let length = if direction.is_diagonal() { self.diagonal_length } else { 1.0 };
        let surcharge =
            if self.priority == Priority::SummedEstimates { self.estimate(board, to) } else { 0.0 };
        f64::from(rate) * length + surcharge
    }

    /// The cost of a legal path as far as each of its cells.
    pub fn costs_along(&self, board: &Board, path: &[Cell]) -> Vec<f64> {
        let moves = path.windows(2).scan(0.0, |sum, pair| {
            let direction = board.layout().direction_between(pair[0], pair[1])?;
            *sum += self.cost(board, pair[0], direction, pair[1]);
            Some(*sum)
        });
        std::iter::once(0.0).chain(moves).collect()
    }

    /// What a legal path costs by this model's own reckoning. Infinite for no path.
    pub fn path_cost(&self, board: &Board, path: &[Cell]) -> f64 {
        self.costs_along(board, path).pop().filter(|_| !path.is_empty()).unwrap_or(f64::INFINITY)
    }

    /// Runs the search. The path is empty if none is found.
    pub fn solve(&self, board: &Board, ties: TieBreak) -> Vec<Cell> {
        let mut frontier = ModelFrontier::new(self, board, ties);
        let goal = board.layout().cell(board.goal());
        while let Some(cell) = frontier.next_to_expand().filter(|&cell| cell != goal) {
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
    pub priority: f64,
    pub parent: Option<Cell>,
    /// The step that gave the cell this `g` and `parent`. Steps count from 1.
    pub reached_at: u32,
    /// The step that expanded the cell. `None` while it is open.
    pub expanded_at: Option<u32>,
}

/// The state of a model's search on one board.
pub struct ModelFrontier<'a> {
    model: &'a Model,
    board: &'a Board,
    ties: TieBreak,
    nodes: Vec<Option<Node>>,
    /// Each entry holds a priority, a rank among ties, and a cell. Stale entries stay until they
    /// come to the top.
    queue: BinaryHeap<Reverse<(i64, i64, u32)>>,
    /// How many entries have been pushed in all.
    queued: i64,
    steps: u32,
    /// Whether a cheaper path to an expanded cell has been found. From then on, searches that
    /// reopen cells differ from those that do not.
    pub could_reopen: bool,
}

impl<'a> ModelFrontier<'a> {
    pub fn new(model: &'a Model, board: &'a Board, ties: TieBreak) -> Self {
        let nodes = vec![None; board.layout().len()];
        let queue = BinaryHeap::new();
        let mut frontier =
            Self { model, board, ties, nodes, queue, queued: 0, steps: 0, could_reopen: false };
        frontier.enqueue(board.start_cell(), 0.0, None);
        frontier
    }

    pub fn node(&self, cell: Cell) -> Option<Node> {
        self.nodes[cell.index()]
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.node(cell).is_some_and(|node| node.expanded_at.is_none())
    }

    pub fn priority(&self, cell: Cell) -> f64 {
        self.node(cell).map_or(f64::INFINITY, |node| node.priority)
    }

    fn enqueue(&mut self, cell: Cell, g: f64, parent: Option<Cell>) {
        let to_integer = |number: f64| (number / TOLERANCE * 100.0).round() as i64;
        let estimate = self.model.estimate(self.board, cell);
        let priority = match self.model.priority {
            Priority::CostAndEstimate => g + estimate,
            Priority::EstimateAlone => estimate,
            Priority::SummedEstimates => g,
        };
        self.nodes[cell.index()] =
            Some(Node { g, priority, parent, reached_at: self.steps, expanded_at: None });
        self.queued += 1;
        let tie_rank = match self.ties {
            TieBreak::LargerG => -to_integer(g),
            TieBreak::SmallerG => to_integer(g),
            TieBreak::Oldest => self.queued,
            TieBreak::Newest => -self.queued,
            TieBreak::ByColumn => self.board.layout().point(cell).x.into(),
            TieBreak::ByRow => 0,
            // Multiplying by a large odd number, with overflow, mixes the order of the entries.
            TieBreak::Scrambled(variant) => (self.queued * (7919 + 104_729 * i64::from(variant)))
                .wrapping_mul(0x2545_f491_4f6c_dd1d),
        };
        self.queue.push(Reverse((to_integer(priority), tie_rank, cell.0)));
    }

    /// The open cell with the lowest priority.
    pub fn next_to_expand(&mut self) -> Option<Cell> {
        loop {
            let Reverse((.., cell)) = *self.queue.peek()?;
            if self.is_open(Cell(cell)) {
                return Some(Cell(cell));
            }
            self.queue.pop();
        }
    }

    /// Counts a step, and expands the cell if it is open.
    pub fn expand(&mut self, cell: Cell) {
        self.steps += 1;
        let Some(Node { g, expanded_at: expanded_at @ None, .. }) = &mut self.nodes[cell.index()]
        else {
            return;
        };
        *expanded_at = Some(self.steps);
        let g = *g;
        for (next, cost) in self.model.moves(self.board, cell) {
            self.reach(next, g + cost, cell);
        }
    }

    /// Takes note of a path of cost `g` to `cell`, whose last move is from `parent`.
    fn reach(&mut self, cell: Cell, g: f64, parent: Cell) {
        let parent = Some(parent);
        let Some(known) = self.node(cell) else { return self.enqueue(cell, g, parent) };
        if g >= known.g - TOLERANCE {
            return;
        }
        let is_closed = known.expanded_at.is_some();
        self.could_reopen |= is_closed;
        // An inconsistent estimate can reopen cells exponentially often.
        let may_reopen = self.model.reopens && (self.steps as usize) < 1000 + 4 * self.nodes.len();
        match self.model.update {
            _ if is_closed && !may_reopen => {}
            Update::Nothing => {}
            Update::NotPriority if !is_closed => {
                self.nodes[cell.index()] =
                    Some(Node { g, parent, reached_at: self.steps, ..known });
            }
            Update::All | Update::NotPriority => self.enqueue(cell, g, parent),
        }
    }

    /// The path from the start to a cell. Empty if the cell has not been reached.
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        let last = self.node(cell).map(|_| cell);
        let mut path: Vec<_> =
            std::iter::successors(last, |&cell| self.node(cell)?.parent).collect();
        path.reverse();
        path
    }
}
