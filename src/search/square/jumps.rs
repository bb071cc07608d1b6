//! The successor rule of jump point search, on a square grid whose open cells all cost the same.

use std::sync::Arc;

use super::pruning::{self, Pruning};
use super::stops::{Spot, Stops};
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
    /// The first goal. Any others are stops.
    goal: Spot,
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
        let goal = stops.spot(grid.layout().point(goals.first));
        Self { grid, rule, pruning: Pruning::of(rule), stops, goals, goal }
    }

    /// The number of moves from `cell` to the next jump point in `way`. The first must be legal.
    #[inline(always)]
    fn jump(&self, cell: Cell, from: Spot, way: Direction) -> Option<u32> {
        // Each direction gets a loop of its own, in which the branches are constants.
        match pruning::branches(self.rule, way) {
            None => self.stops.run(from, way, self.goal),
            Some([Up, _]) => self.sweep(cell, from, way, [Up, Right]),
            Some([Right, Down]) => self.sweep(cell, from, way, [Right, Down]),
            Some([Down, _]) => self.sweep(cell, from, way, [Down, Left]),
            Some([Left, _]) => self.sweep(cell, from, way, [Left, Up]),
            Some(_) => self.sweep(cell, from, way, [Right, Left]),
        }
    }

    /// Moves on until a move is forced, or a straight run along a branch would find a jump point.
    #[inline(always)]
    fn sweep(
        &self,
        mut cell: Cell,
        mut spot: Spot,
        way: Direction,
        branches: [Direction; 2],
    ) -> Option<u32> {
        let stops = &*self.stops;
        let stride = stops.stride(way);
        let mut moves = 0;
        loop {
            cell = self.grid.layout().next(cell, way);
            spot = spot.moved(stride);
            moves += 1;
            if self.goals.contains(cell)
                || stops.run(spot, branches[0], self.goal).is_some()
                || stops.run(spot, branches[1], self.goal).is_some()
            {
                return Some(moves);
            }
            let around = self.grid.surroundings(cell);
            if self.pruning.forced(way, around) != Directions::default() {
                return Some(moves);
            }
            if !self.rule.moves(around).contains(way) {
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
        let from = self.stops.spot(layout.point(cell));
        let arrived = (g.cost() > 0).then(|| nodes.way(cell));
        let mut ways = self.pruning.ways_on(arrived, self.grid.surroundings(cell));
        while let Some(way) = ways.take_first() {
            if let Some(moves) = self.jump(cell, from, way) {
                let to = layout.ahead(cell, way, moves);
                let cost = way.length() * Cost::from(moves);
                relax(nodes, Edge::new(way, to, cost));
            }
        }
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        (self.grid.layout().next(cell, way.opposite()), way.length())
    }
}
