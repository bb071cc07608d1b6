//! The successor rule of jump point search, on a square grid whose open cells all cost the same.

use std::sync::Arc;

use super::pruning::{self, Pruning};
use super::stops::{BitIndex, Stops};
use crate::board::Direction::{Down, Left, Right, Up};
use crate::board::{Cell, Cost, Diagonal, Direction, Directions, Grid, STRAIGHT};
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
    /// The first goal. Any other goals are added to `stops`, which is then borrowed from the tables.
    goal: BitIndex,
    /// The budget allows no jump of more moves than this.
    longest: u32,
}

impl Jumps {
    pub fn new(problem: &Problem, tables: &mut Tables) -> Self {
        let grid = problem.grid.clone();
        let rule = problem.options.diagonal;
        let goals = problem.goals.clone();
        let make = || Stops::new(&grid, rule.cuts_corners());
        let stops = if goals.others().is_empty() {
            tables.derived(&grid, rule, || Arc::new(make()))
        } else {
            let mut stops = tables.remove(&grid, rule).unwrap_or_else(make);
            for &other in goals.others() {
                stops.add(grid.layout().point(other));
            }
            Arc::new(stops)
        };
        let goal = stops.bit_index(grid.layout().point(goals.first));
        let longest = (problem.options.budget.cost() / STRAIGHT) as u32;
        Self { grid, rule, pruning: Pruning::for_rule(rule), stops, goals, goal, longest }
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
            if !self.rule.moves(around).contains(direction) || moves >= self.longest {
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

    fn recycle(mut self, tables: &mut Tables) {
        if let Some(stops) =
            Arc::get_mut(&mut self.stops).filter(|_| !self.goals.others().is_empty())
        {
            for &other in self.goals.others() {
                stops.remove(self.grid.layout().point(other), self.rule.cuts_corners());
            }
            tables.insert(&self.grid, self.rule, self.stops);
        }
    }
}
