//! Of all the cheapest paths, one with the fewest turns.
//!
//! This is A* on pairs of cost and turns. A cell keeps only its best pair, with every heading in
//! which that pair arrives: to arrive with one turn more is never better than to turn there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::best_first::{Edge, NodeTable, Successors};
use super::problem::Problem;
use super::square::Neighbours;
use super::tables::Tables;
use crate::board::{Cell, Cost, Direction, Directions, End};
use crate::work::pause;

const CELLS_BETWEEN_PAUSES: u32 = 4096;

/// How the best paths to a cell end: their number of turns, above a bit for each heading.
#[derive(Clone, Copy, PartialEq)]
struct Arrivals(u32);

impl Arrivals {
    /// A path may leave the start in any heading.
    const AT_START: Self = Self(u8::MAX as u32);

    fn turns(self) -> u32 {
        self.0 >> u8::BITS
    }

    fn headings(self) -> Directions {
        Directions(self.0 as u8)
    }

    /// These paths, after one more move.
    fn extended(self, heading: Direction) -> Self {
        let turns = self.turns() + u32::from(!self.headings().contains(heading));
        Self(turns << u8::BITS | 1 << heading as u32)
    }

    /// The better of two sets of equally cheap paths, or both if neither is.
    fn best_with(self, other: Self) -> Self {
        if self.turns() == other.turns() {
            Self(self.0 | other.0)
        } else {
            Self(self.0.min(other.0))
        }
    }
}

/// Only a reached cell's entry is ever read, so the table needs no clearing.
struct ArrivalTable(Vec<Arrivals>);

/// Every cell of the path, if there is one within the budget. `estimate` must be consistent.
pub async fn straightest(
    problem: &Problem,
    estimate: &dyn Fn(Cell) -> Cost,
    tables: &mut Tables,
) -> Option<Vec<Cell>> {
    let Problem { grid, start, goals, .. } = problem;
    let mut moves = Neighbours::new(problem, End::Start, tables);
    let mut nodes = NodeTable::blank_for(grid, tables);
    let ArrivalTable(mut arrivals) = tables.take_spare().unwrap_or(ArrivalTable(Vec::new()));
    arrivals.resize(arrivals.len().max(grid.layout().len()), Arrivals::AT_START);
    arrivals[start.index()] = Arrivals::AT_START;
    nodes.improve(*start, nodes.root_g(), Direction::Up);

    // Each entry's f, turns, h and cell. A cell is queued again when it gains a heading.
    let mut open = BinaryHeap::from([Reverse((estimate(*start), 0, estimate(*start), *start))]);
    let mut reached = None;
    let mut expanded = 0_u32;
    while let Some(Reverse((f, turns, h, cell))) = open.pop() {
        let here = arrivals[cell.index()];
        if nodes.cost(cell) != Some(f - h) || here.turns() != turns {
            continue;
        }
        if goals.contains(cell) {
            reached = Some(cell);
            break;
        }
        let g = nodes.root_g().plus(f - h);
        moves.generate(
            cell,
            g,
            true,
            &mut nodes.view(),
            |nodes, Edge { direction, to, cost, .. }| {
                let g = g.plus(cost);
                let mut offer = here.extended(grid.heading(direction));
                match nodes.cost(to) {
                    Some(known) if known < g.cost() => return,
                    Some(known) if known == g.cost() => {
                        offer = offer.best_with(arrivals[to.index()]);
                        if offer == arrivals[to.index()] {
                            return;
                        }
                    }
                    _ => {}
                }
                let h = estimate(to);
                if g.cost() + h <= problem.options.budget.cost() {
                    nodes.improve(to, g, direction);
                    arrivals[to.index()] = offer;
                    open.push(Reverse((g.cost() + h, offer.turns(), h, to)));
                }
            },
        );
        expanded += 1;
        if expanded.is_multiple_of(CELLS_BETWEEN_PAUSES) {
            pause().await;
        }
    }
    let path = reached.map(|goal| trace(problem, goal, &arrivals));
    tables.keep_spare(nodes);
    tables.keep_spare(ArrivalTable(arrivals));
    path
}

/// The path from the start to a goal that was reached. It keeps its heading wherever that is among a
/// cell's best.
fn trace(problem: &Problem, goal: Cell, arrivals: &[Arrivals]) -> Vec<Cell> {
    let grid = &problem.grid;
    let mut path = vec![goal];
    let mut cell = goal;
    let mut onward = None;
    while cell != problem.start {
        let best = arrivals[cell.index()].headings();
        let heading = onward.filter(|&onward| best.contains(onward)).or(best.first());
        let mut ways_back = grid.moves(cell, problem.options.diagonal).iter();
        let back = ways_back.find(|back| Some(grid.heading(back.opposite())) == heading);
        cell = grid.next(cell, back.expect("a move led here"));
        onward = heading;
        path.push(cell);
    }
    path.reverse();
    path
}
