//! Dijkstra's algorithm without a goal, and without a fixed order: the cost of every cell within the
//! budget, for a range or a flow field.
//!
//! A bucket is narrower than any move. So no cell in the lowest bucket can improve another there, and
//! all of them are settled in whatever order they lie (Dinitz, 1978).

use super::best_first::{Edge, NodeTable, Successors};
use super::problem::Problem;
use super::ring::Ring;
use super::square::Neighbours;
use super::tables::Tables;
use crate::board::{Cell, Cost, Direction, End, STRAIGHT};

/// A bucket spans 2 to this power of cost.
const SPAN_BITS: u32 = STRAIGHT.ilog2();

pub struct Spread {
    moves: Neighbours,
    nodes: NodeTable,
    open: Ring<Cell>,
    budget: Cost,
}

impl Spread {
    /// A spread from the problem's start, or backwards from its goals.
    pub fn new(problem: &Problem, side: End, tables: &mut Tables) -> Self {
        let mut nodes = NodeTable::blank_for(&problem.grid, tables);
        let mut open = Ring::starting_at(0);
        let (roots, _) = problem.ends(side);
        for root in roots.iter() {
            nodes.improve(root, nodes.root_g(), Direction::Up);
            open.push(0, root);
        }
        let moves = Neighbours::new(problem, side, tables);
        Self { moves, nodes, open, budget: problem.options.budget.cost() }
    }

    /// Tells `visit` each cell of the lowest bucket, with its cost and the direction in which the
    /// spread came to it. Returns whether there was a bucket left.
    #[inline]
    pub fn settle_bucket(&mut self, mut visit: impl FnMut(Cell, Cost, Direction)) -> bool {
        let Self { moves, nodes, open, budget } = self;
        let has_bucket = open.advance();
        let mut nodes = nodes.view();
        let dearest = nodes.root_g().plus(*budget);
        while let Some(cell) = open.pop_from_bucket() {
            let Some(g) = nodes.close(cell) else { continue };
            visit(cell, g.cost(), nodes.direction(cell));
            moves.generate(
                cell,
                g,
                false,
                &mut nodes,
                #[inline(always)]
                |nodes, Edge { direction, to, cost, .. }| {
                    let g = g.plus(cost);
                    if nodes.would_improve(to, g) && g.is_within(dearest) {
                        nodes.improve(to, g, direction);
                        open.push(g.cost() >> SPAN_BITS, to);
                    }
                },
            );
        }
        has_bucket
    }

    pub fn has_reached(&self, cell: Cell) -> bool {
        self.nodes.cost(cell).is_some()
    }

    pub fn recycle(self, tables: &mut Tables) {
        tables.keep_spare(self.nodes);
    }
}
