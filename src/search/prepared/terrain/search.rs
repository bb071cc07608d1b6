//! A* with the terrain's landmarks. Nobody watches it, so it keeps no rule for ties.

use arrayvec::ArrayVec;
use wide::i32x4;

use super::{Distances, TerrainLandmarks, UNIT, UNITS_IN_A_MOVE};
use crate::board::{Cell, Cost, Diagonal, Direction, End, Grid, STRAIGHT};
use crate::search::best_first::{Edge, NodeTable, NodeView, Successors};
use crate::search::heuristic;
use crate::search::prepared::Answer;
use crate::search::problem::Problem;
use crate::search::ring::Ring;
use crate::search::solvers::MOST_GOALS_TO_ESTIMATE;
use crate::search::square::Neighbours;
use crate::search::straight::straightest;
use crate::search::tables::Tables;
use crate::work::finish;

/// The landmarks' estimate of the cost to the cheapest of some goals. It is consistent.
struct Estimate<'a> {
    grid: &'a Grid,
    distances: &'a [Distances],
    /// Each goal's distances, and its cost. With too many goals there are none, and no estimate.
    goals: ArrayVec<(Distances, i32), MOST_GOALS_TO_ESTIMATE>,
    /// Where every move is a whole number long, so is every path, and an estimate is rounded up.
    has_whole_costs: bool,
    /// The estimate `auto`, where it comes near enough to the landmarks' to be worth working out. On
    /// open floor it is exact, and theirs is not.
    without_walls: Option<heuristic::Estimate>,
}

impl<'a> Estimate<'a> {
    fn new(problem: &'a Problem, distances: &'a [Distances]) -> Self {
        let Problem { grid, start, goals, options, .. } = problem;
        let has_whole_costs = options.diagonal == Diagonal::Never;
        let mut estimate =
            Self { grid, distances, goals: ArrayVec::new(), has_whole_costs, without_walls: None };
        if goals.others().len() < MOST_GOALS_TO_ESTIMATE {
            let known = |goal: Cell| (distances[goal.index()], grid.get(goal).into());
            estimate.goals.extend(goals.iter().map(known));
        }
        let plain = problem.plain_estimate(End::Start);
        let is_close = 3 * plain.at(*start) > 2 * estimate.at(*start);
        estimate.without_walls = (is_close && !estimate.goals.is_empty()).then_some(plain);
        estimate
    }

    /// Whether the landmarks see no more than a few percent beyond the plain estimate. On squares, A*
    /// is then quicker without looking them up.
    fn is_no_help(&self, start: Cell) -> bool {
        let is_as_good = |plain: &heuristic::Estimate| 33 * plain.at(start) >= 32 * self.at(start);
        self.grid.lattice().is_none() && self.without_walls.as_ref().is_some_and(is_as_good)
    }

    #[inline(always)]
    fn at(&self, cell: Cell) -> Cost {
        let units = self.in_units(cell);
        let by_landmarks = if self.has_whole_costs {
            STRAIGHT * Cost::from(units.div_ceil(UNITS_IN_A_MOVE as u32))
        } else {
            UNIT * Cost::from(units)
        };
        self.without_walls.as_ref().map_or(by_landmarks, |plain| by_landmarks.max(plain.at(cell)))
    }

    #[inline(always)]
    fn in_units(&self, cell: Cell) -> u32 {
        let here: &[i32x4; 4] = bytemuck::cast_ref(&self.distances[cell.index()]);
        let own_cost = i32::from(self.grid.get(cell));
        let mut least = if self.goals.is_empty() { 0 } else { i32::MAX };
        for (there, cost) in &self.goals {
            let there: &[i32x4; 4] = bytemuck::cast_ref(there);
            let apart = |part: usize| (here[part] - there[part]).abs();
            let most = apart(0).max(apart(1)).max(apart(2).max(apart(3))).reduce_max();
            least = least.min(most + (cost - own_cost) * (UNITS_IN_A_MOVE / 2));
        }
        least.max(0) as u32
    }
}

impl TerrainLandmarks {
    /// A cheapest path within the budget. The landmarks must need no repair.
    pub fn answer(&self, problem: &Problem, tables: &mut Tables) -> Answer {
        let estimate = Estimate::new(problem, &self.distances);
        if estimate.is_no_help(problem.start) {
            return Answer::Search;
        }
        let path = if problem.options.straight {
            finish(straightest(problem, &|cell| estimate.at(cell), tables))
        } else {
            let mut nodes = NodeTable::blank_for(&problem.grid, tables);
            let moves = Neighbours::new(problem, End::Start, tables);
            let reached = astar(problem, &estimate, moves, &mut nodes.view());
            let path = reached.map(|goal| trace(problem, goal, &nodes));
            tables.keep_spare(nodes);
            path
        };
        path.map_or(Answer::NoPath, Answer::Cells)
    }
}

/// A bucket spans 2 to this power of f.
const SPAN_BITS: u32 = 16;

/// A move raises f by at most its own cost and that of the move back. Each is at most 2 × 99.
const BUCKETS: usize = ((2 * 2 * 99 * STRAIGHT as usize) >> SPAN_BITS).next_power_of_two();

/// Gives the goal that is cheapest to reach.
///
/// A bucket is served newest first, which is usually nearest the goal, and not in order of f. So a cell
/// is expanded again if it improves, and the search ends only when the goal's bucket is done.
#[inline(never)]
fn astar(
    problem: &Problem,
    estimate: &Estimate,
    mut moves: Neighbours,
    nodes: &mut NodeView,
) -> Option<Cell> {
    let Problem { start, goals, options, .. } = problem;
    let first_f = estimate.at(*start);
    let mut open = Ring::<_, BUCKETS>::starting_at(first_f >> SPAN_BITS);
    // Only an f below this can lead to a better path.
    let mut bound = options.budget.cost() + 1;
    let mut reached = None;
    nodes.improve(*start, nodes.root_g(), Direction::Up);
    open.push(first_f >> SPAN_BITS, (*start, nodes.root_g(), first_f));
    while reached.is_none() && open.advance() {
        while let Some((cell, g, f)) = open.pop_from_bucket() {
            if f >= bound || !nodes.waits_at(cell, g.cost()) {
                continue;
            }
            if goals.contains(cell) {
                bound = f;
                reached = Some(cell);
                continue;
            }
            moves.generate(
                cell,
                g,
                false,
                nodes,
                #[inline(always)]
                |nodes, Edge { direction, to, cost, .. }| {
                    let g = g.plus(cost);
                    if nodes.would_improve(to, g) {
                        nodes.improve(to, g, direction);
                        let f = g.cost() + estimate.at(to);
                        if f < bound {
                            open.push(f >> SPAN_BITS, (to, g, f));
                        }
                    }
                },
            );
        }
    }
    reached
}

fn trace(problem: &Problem, goal: Cell, nodes: &NodeTable) -> Vec<Cell> {
    let before = |&cell: &Cell| {
        (cell != problem.start).then(|| problem.grid.next(cell, nodes.direction(cell).opposite()))
    };
    let mut path: Vec<_> = std::iter::successors(Some(goal), before).collect();
    path.reverse();
    path
}
