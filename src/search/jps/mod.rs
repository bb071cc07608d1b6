//! Jump point search: A* with a successor rule that skips the cells where nothing can change.
//!
//! Open ground has many equally cheap routes. Of those the search follows only the ones that take
//! their diagonal moves first (without diagonals, their vertical moves). Such a route turns
//! another way only beside a wall, at a *forced* move, so the search jumps straight on to the next
//! cell that has one. All of this rests on every open cell costing the same.

mod pruning;
mod stops;

use std::sync::Arc;

use pruning::Pruning;
use stops::Spot;
pub use stops::Stops;

use super::Searcher;
use super::best_first::BestFirst;
use super::queue::{BucketQueue, Heap};
use super::rating::Priority;
use super::records::{NodeView, PackedG};
use super::stepper::{Problem, Stepper, erase};
use super::successors::{Edge, Successors};
use crate::board::Direction::{Down, Left, Right, Up};
use crate::board::{Cell, Cost, Diagonal, Direction, Directions, End, Grid};

pub fn start(problem: &Problem, searcher: &mut Searcher) -> Box<dyn Stepper> {
    let (grid, rule) = (problem.grid.clone(), problem.settings.diagonal);
    let stops = searcher.stops(problem);
    let goal = stops.spot(grid.layout().point(problem.goal));
    let jumps = Jumps { grid, rule, pruning: Pruning::of(rule), stops, goal };
    if BucketQueue::suits(problem) {
        let ring = searcher.empty_ring(problem, End::Start);
        erase(BestFirst::new(problem, End::Start, Priority::PLAIN, ring, jumps, searcher))
    } else {
        let heap = Heap::new(problem.settings.ties);
        erase(BestFirst::new(problem, End::Start, Priority::PLAIN, heap, jumps, searcher))
    }
}

struct Jumps {
    grid: Arc<Grid>,
    rule: Diagonal,
    pruning: &'static Pruning,
    stops: Arc<Stops>,
    goal: Spot,
}

impl Jumps {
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
        let (stride, mut moves) = (stops.stride(way), 0);
        loop {
            (cell, spot, moves) =
                (self.grid.layout().next(cell, way), spot.moved(stride), moves + 1);
            if spot == self.goal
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
        &self,
        cell: Cell,
        g: PackedG,
        _: bool,
        nodes: &mut NodeView,
        mut relax: impl FnMut(&mut NodeView, Edge),
    ) {
        let layout = self.grid.layout();
        let (from, arrived) =
            (self.stops.spot(layout.point(cell)), (g.cost() > 0).then(|| nodes.way(cell)));
        let mut ways = self.pruning.ways_on(arrived, self.grid.surroundings(cell));
        while let Some(way) = ways.take_first() {
            if let Some(moves) = self.jump(cell, from, way) {
                let (to, cost) = (layout.ahead(cell, way, moves), way.length() * Cost::from(moves));
                relax(nodes, Edge { way, to, cost, leap: None });
            }
        }
    }

    fn step_back(&self, cell: Cell, way: Direction) -> (Cell, Cost) {
        (self.grid.layout().next(cell, way.opposite()), way.length())
    }
}
