//! Successor rules: where a search may go from a cell, and at what cost. They keep the shape of
//! the board out of the search loop.

use std::rc::Rc;
use std::sync::Arc;

use super::memo::Memo;
use super::order::Order;
use super::stepper::Problem;
use crate::board::{Cell, Cost, Direction, Directions, End, Grid};

/// One or more moves in a straight line.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub to: Cell,
    pub way: Direction,
    pub cost: Cost,
}

pub trait Successors: 'static {
    /// Visits each edge out of `cell`, which the search entered going `arrived`.
    fn each(&self, cell: Cell, arrived: Option<Direction>, visit: impl FnMut(Edge));

    /// The cell one move before `cell` on an edge going `way`, and that move's cost.
    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost);
}

/// By direction of arrival and by legal moves: the neighbours that the parent reaches in one move.
/// Where all cells cost the same, two moves cannot beat that one, so they need no look. This about
/// halves the work of an expansion, and changes nothing else.
static NEARER_THE_PARENT: [[Directions; 256]; 8] = {
    let mut table = [[Directions(0); 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (back, legal) = (Direction::ALL[entry / 256].opposite(), Directions(entry as u8));
        let mut nearer = Directions(0).with(back);
        if back.is_diagonal() {
            nearer = nearer.with(back.parts()[0]).with(back.parts()[1]);
        } else {
            // Beside the parent on each hand. A legal move there shows that the cell is open and
            // that diagonals are allowed, so the parent can also cut across to the cell beside us.
            let corner = Direction::from_bits(back as u32 + 4);
            if legal.contains(corner) {
                nearer = nearer.with(corner).with(back.turned(1));
            }
            if legal.contains(corner.turned(3)) {
                nearer = nearer.with(corner.turned(3)).with(back.turned(3));
            }
        }
        table[entry / 256][entry % 256] = nearer;
        entry += 1;
    }
    table
};

thread_local!(static MOVES: Memo<[Directions]> = const { Memo::new() });

/// Single moves, at the board's costs.
pub struct Neighbours {
    grid: Arc<Grid>,
    moves: Rc<[Directions]>,
    has_costs: bool,
    order: Order,
    side: End,
    /// Each direction's difference in index, and its length.
    steps: [(i32, u32); 8],
}

impl Neighbours {
    pub fn new(problem: &Problem, side: End) -> Self {
        let steps =
            Direction::ALL.map(|way| (problem.grid.layout().offset(way), way.length() as u32));
        let moves = MOVES.with(|memo| memo.get(problem, |grid, rule| grid.all_moves(rule).into()));
        let (has_costs, order) = (problem.grid.has_costs(), problem.settings.order);
        Self { grid: problem.grid.clone(), moves, has_costs, order, side, steps }
    }

    /// A search from the goal follows moves backwards, so it pays for the cell that it leaves.
    #[inline]
    fn payee(&self, from: Cell, to: Cell) -> Cell {
        if self.side == End::Start { to } else { from }
    }
}

impl Successors for Neighbours {
    #[inline(always)]
    fn each(&self, cell: Cell, arrived: Option<Direction>, mut visit: impl FnMut(Edge)) {
        let (mut moves, has_costs) = (self.moves[cell.index()], self.has_costs);
        if let Some(arrived) = arrived.filter(|_| !has_costs) {
            moves.0 &= !NEARER_THE_PARENT[arrived as usize][usize::from(moves.0)].0;
        }
        while let Some(way) = self.order.take_first(&mut moves) {
            let (offset, mut cost) = self.steps[way as usize];
            let to = Cell(cell.0.wrapping_add_signed(offset));
            if has_costs {
                cost *= u32::from(self.grid.get(self.payee(cell, to)));
            }
            visit(Edge { to, way, cost: cost.into() });
        }
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        let before = self.grid.layout().next(cell, way.opposite());
        (before, self.grid.move_cost(way, self.payee(before, cell)))
    }
}
