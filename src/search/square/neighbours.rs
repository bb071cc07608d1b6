//! The successor rule for single moves, on any shape and with any costs.

use std::sync::Arc;

use crate::board::{Cell, Cost, Diagonal, Direction, Directions, End, Grid, STRAIGHT, WALL};
use crate::search::best_first::{Edge, NodeView, PackedG, Successors};
use crate::search::order::NeighbourOrder;
use crate::search::problem::Problem;
use crate::search::tables::{Derived, Tables};

/// The legal moves out of each cell.
pub fn move_masks(problem: &Problem, tables: &mut Tables) -> Arc<[Directions]> {
    let grid = &problem.grid;
    let rule = problem.options.diagonal;
    tables.derived(grid, rule, || grid.all_moves(rule).into())
}

impl Derived for [Directions] {
    type Key = Diagonal;

    fn follow_edit(&mut self, rule: Diagonal, grid: &Grid, cell: Cell, old: u8) -> bool {
        if grid.is_open(cell) != (old != WALL) {
            for near in grid.neighbourhood(cell) {
                self[near.index()] = grid.moves(near, rule);
            }
        }
        true
    }
}

pub struct Neighbours {
    grid: Arc<Grid>,
    moves: Arc<[Directions]>,
    order: NeighbourOrder,
    /// The layout's stride on squares, whose neighbours lie at fixed offsets. `None` on other
    /// shapes.
    stride: Option<usize>,
    side: End,
    /// Each direction's difference in index, and its length.
    steps: [(i32, u32); 8],
    pays_for_cells: bool,
}

impl Neighbours {
    /// Moves at the board's costs.
    pub fn new(problem: &Problem, side: End, tables: &mut Tables) -> Self {
        let lengths = Direction::ALL.map(|direction| problem.grid.length(direction));
        let pays_for_cells = problem.grid.has_costs();
        Self { pays_for_cells, ..Self::with_lengths(problem, side, lengths, tables) }
    }

    /// Moves that all cost the same.
    pub fn counting_moves(problem: &Problem, side: End, tables: &mut Tables) -> Self {
        Self::with_lengths(problem, side, [STRAIGHT; 8], tables)
    }

    fn with_lengths(problem: &Problem, side: End, lengths: [Cost; 8], tables: &mut Tables) -> Self {
        let layout = problem.grid.layout();
        let step =
            |direction: Direction| (layout.offset(direction), lengths[direction as usize] as u32);
        Self {
            grid: problem.grid.clone(),
            moves: move_masks(problem, tables),
            order: problem.options.order,
            stride: problem.grid.lattice().is_none().then(|| layout.stride()),
            side,
            steps: Direction::ALL.map(step),
            pays_for_cells: false,
        }
    }

    #[inline(always)]
    fn cost(&self, from: Cell, direction: Direction, to: Cell) -> Cost {
        let (_, length) = self.steps[direction as usize];
        if !self.pays_for_cells {
            return length.into();
        }
        // A search from the goal follows moves backwards, so it pays for the cell that it leaves.
        let paid_for = if self.side == End::Start { to } else { from };
        (length * u32::from(self.grid.get(paid_for))).into()
    }
}

impl Successors for Neighbours {
    /// No move costs less than its length, so most neighbours are ruled out in one sweep, which is
    /// far quicker than a branch for each.
    #[inline(always)]
    fn generate(
        &mut self,
        cell: Cell,
        g: PackedG,
        wants_all: bool,
        nodes: &mut NodeView,
        mut relax: impl FnMut(&mut NodeView, Edge),
    ) {
        let diagonal = Cost::from(self.steps[Direction::UpRight as usize].1);
        let mut directions = self.moves[cell.index()];
        if let Some(stride) = self.stride.filter(|_| !wants_all) {
            let straight = g.plus(STRAIGHT);
            let diagonal = g.plus(diagonal);
            directions.0 &= improvable_around(nodes.words(), cell, stride, straight, diagonal).0;
        }
        while let Some(direction) = self.order.take_first(&mut directions) {
            let to = match self.stride {
                Some(_) => Cell(cell.0.wrapping_add_signed(self.steps[direction as usize].0)),
                None => self.grid.next(cell, direction),
            };
            relax(nodes, Edge::new(direction, to, self.cost(cell, direction, to)));
        }
    }

    fn step_back(&self, cell: Cell, direction: Direction) -> (Cell, Cost) {
        let before = self.grid.next(cell, direction.opposite());
        (before, self.cost(before, direction, cell))
    }
}

/// Which of a cell's eight neighbours the g of a `straight` or a `diagonal` move would improve,
/// found without a branch.
#[inline(always)]
fn improvable_around(
    words: &[PackedG],
    cell: Cell,
    stride: usize,
    straight: PackedG,
    diagonal: PackedG,
) -> Directions {
    let row = |middle: usize| *words[middle - 1..].first_chunk::<3>().expect("the frame is there");
    let [up_left, up, up_right] = row(cell.index() - stride);
    let [down_left, down, down_right] = row(cell.index() + stride);
    let [left, _, right] = row(cell.index());
    let bits = |better: PackedG, [a, b, c, d]: [PackedG; 4]| {
        u32::from(better > a)
            | u32::from(better > b) << 1
            | u32::from(better > c) << 2
            | u32::from(better > d) << 3
    };
    let corners = bits(diagonal, [up_right, down_right, down_left, up_left]);
    Directions((bits(straight, [up, right, down, left]) | corners << 4) as u8)
}
