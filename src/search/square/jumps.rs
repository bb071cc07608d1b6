//! The successor rule of jump point search, on a square grid whose open cells all cost the same.

use std::sync::Arc;

use super::pruning::{self, Pruning};
use super::stops::{BitIndex, Stops};
use crate::board::Direction::{Down, Left, Right, Up};
use crate::board::{Cell, Cost, Diagonal, Direction, Directions, Grid};
use crate::search::best_first::{Edge, NodeView, PackedG, Successors};
use crate::search::problem::Problem;
use crate::search::tables::Tables;
use crate::search::targets::Targets;

pub struct Jumps {
    grid: Arc<Grid>,
    rule: Diagonal,
    pruning: &'static Pruning,
    stops: Arc<Stops>,
    goals: Targets,
    /// The first goal. Any other goals are added to `stops`.
    goal: BitIndex,
}

impl Jumps {
    pub fn new(problem: &Problem, tables: &mut Tables) -> Self {
        let grid = problem.grid.clone();
        let rule = problem.options.diagonal;
        let mut stops =
            tables.derived(&grid, rule, || Arc::new(Stops::new(&grid, rule.cuts_corners())));
        let goals = problem.goals.clone();
        for &other in goals.others() {
            Arc::make_mut(&mut stops).add(grid.layout().point(other));
        }
        let goal = stops.bit_index(grid.layout().point(goals.first));
        Self { grid, rule, pruning: Pruning::for_rule(rule), stops, goals, goal }
    }

    /// The number of moves from `cell` to the next jump point in `direction`. The first move must
    /// be legal.
    #[inline(always)]
    fn jump(&self, cell: Cell, from: BitIndex, direction: Direction) -> Option<u32> {
        // Each direction gets a loop of its own, in which the branches are constants.
        match pruning::branches(self.rule, direction) {
            None => self.stops.run(from, direction, self.goal),
            Some([Up, _]) => self.sweep(cell, from, direction, [Up, Right]),
            Some([Right, Down]) => self.sweep(cell, from, direction, [Right, Down]),
            Some([Down, _]) => self.sweep(cell, from, direction, [Down, Left]),
            Some([Left, _]) => self.sweep(cell, from, direction, [Left, Up]),
            Some(_) => self.sweep(cell, from, direction, [Right, Left]),
        }
    }

    /// Moves on until a move is forced, or a straight run along a branch would find a jump point.
    #[inline(always)]
    fn sweep(
        &self,
        mut cell: Cell,
        mut bit_index: BitIndex,
        direction: Direction,
        branches: [Direction; 2],
    ) -> Option<u32> {
        let stops = &*self.stops;
        let stride = stops.stride(direction);
        let mut moves = 0;
        loop {
            cell = self.grid.layout().next(cell, direction);
            bit_index = bit_index.moved(stride);
            moves += 1;
            if self.goals.contains(cell)
                || stops.run(bit_index, branches[0], self.goal).is_some()
                || stops.run(bit_index, branches[1], self.goal).is_some()
            {
                return Some(moves);
            }
            let around = self.grid.surroundings(cell);
            if self.pruning.forced(direction, around) != Directions::default() {
                return Some(moves);
            }
            if !self.rule.moves(around).contains(direction) {
                return None;
            }
        }
    }
}

impl Successors for Jumps {
    #[inline(always)]
    fn generate(
        &mut self,
        cell: Cell,
        g: PackedG,
        _: bool,
        nodes: &mut NodeView,
        mut relax: impl FnMut(&mut NodeView, Edge),
    ) {
        let layout = self.grid.layout();
        let from = self.stops.bit_index(layout.point(cell));
        let arrived = (g.cost() > 0).then(|| nodes.direction(cell));
        let mut directions = self.pruning.directions_to_try(arrived, self.grid.surroundings(cell));
        while let Some(direction) = directions.take_first() {
            if let Some(moves) = self.jump(cell, from, direction) {
                let to = layout.ahead(cell, direction, moves);
                let cost = direction.length() * Cost::from(moves);
                relax(nodes, Edge::new(direction, to, cost));
            }
        }
    }

    fn step_back(&self, cell: Cell, direction: Direction) -> (Cell, Cost) {
        (self.grid.layout().next(cell, direction.opposite()), direction.length())
    }
}
