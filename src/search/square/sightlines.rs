//! The successor rule of Theta*: a neighbour that the expanded cell's parent can see is reached
//! straight from there.

use std::sync::Arc;

use super::Neighbours;
use super::sight::WallCounts;
use crate::board::{Cell, Cost, Direction, End, Grid, Layout, STRAIGHT};
use crate::search::best_first::{Edge, NodeView, PackedG, Successors};
use crate::search::problem::Problem;
use crate::search::tables::Tables;

/// The distance between two cells' centres.
pub fn length(layout: &Layout, from: Cell, to: Cell) -> f64 {
    let from = layout.point(from);
    let to = layout.point(to);
    f64::from(from.x.abs_diff(to.x).pow(2) + from.y.abs_diff(to.y).pow(2)).sqrt()
}

/// Each cell's parent. Only a queued cell's entry is ever read, so the table needs no clearing.
struct Parents(Vec<Cell>);

pub struct Sightlines {
    grid: Arc<Grid>,
    moves: Neighbours,
    parents: Parents,
    walls: Arc<WallCounts>,
}

impl Sightlines {
    pub fn new(problem: &Problem, tables: &mut Tables) -> Self {
        let mut parents = tables.take_spare().unwrap_or(Parents(Vec::new()));
        parents.0.resize(problem.grid.layout().len(), Cell(0));
        parents.0[problem.start.index()] = problem.start;
        let moves = Neighbours::new(problem, End::Start, tables);
        let grid = problem.grid.clone();
        let walls = tables.derived(&grid, (), || Arc::new(WallCounts::new(&grid)));
        Self { grid, moves, parents, walls }
    }
}

/// The [`length`] of a line as a cost, rounded to the nearest. For a line of moves in one
/// direction, that is exactly what the moves cost.
fn cost(layout: &Layout, from: Cell, to: Cell) -> Cost {
    (length(layout, from, to) * STRAIGHT as f64 + 0.5) as Cost
}

impl Successors for Sightlines {
    fn generate(
        &mut self,
        cell: Cell,
        g: PackedG,
        wants_all: bool,
        nodes: &mut NodeView,
        mut relax: impl FnMut(&mut NodeView, Edge),
    ) {
        let Self { grid, moves, parents: Parents(parents), walls } = self;
        let parent = parents[cell.index()];
        let parent_g = nodes.root_g().plus(nodes.cost(parent).unwrap_or_default());
        moves.generate(cell, g, true, nodes, |nodes, by_move| {
            let cost = cost(grid.layout(), parent, by_move.to);
            let direct = parent_g.plus(cost);
            let indirect = g.plus(by_move.cost);
            let is_worth_testing = wants_all || nodes.would_improve(by_move.to, direct);
            let is_shortcut = parent != cell
                && direct.cost() <= indirect.cost()
                && is_worth_testing
                && walls.has_line_of_sight(grid, parent, by_move.to);
            let (from, g, edge) = if is_shortcut {
                (parent, direct, Edge { cost, shortcut: Some((parent, parent_g)), ..by_move })
            } else {
                (cell, indirect, by_move)
            };
            if nodes.would_improve(edge.to, g) {
                parents[edge.to.index()] = from;
            }
            relax(nodes, edge);
        });
    }

    fn step_back(&self, cell: Cell, _: Direction) -> (Cell, Cost) {
        let parent = self.parents.0[cell.index()];
        (parent, cost(self.grid.layout(), parent, cell))
    }

    fn recycle(self, tables: &mut Tables) {
        tables.keep_spare(self.parents);
    }
}
