//! The cells whose estimate, with its weight, is above their true cost to the goal.

use super::best_first::SearchSide;
use super::evaluator::Priority;
use super::options::{Budget, PLAIN_WEIGHT};
use super::problem::{Aim, Problem};
use super::settings::Settings;
use super::solvers::DIJKSTRA;
use super::square::{BucketQueue, Neighbours};
use super::tables::Tables;
use crate::board::{Board, CellSet, Cost, End};
use crate::work::pause;

pub fn overestimates(board: &Board, settings: &Settings) -> impl Future<Output = CellSet> + use<> {
    let posing = Problem::new(board, settings);
    async { overestimated_cells(&posing.await).await }
}

async fn overestimated_cells(informed: &Problem) -> CellSet {
    let mut cells = CellSet::new(informed.grid.layout());
    if matches!(informed.aim, Aim::ClosedEnd(_)) {
        return cells;
    }
    // Dijkstra from the goal learns every true cost. With no estimate, buckets suit any shape.
    let mut uninformed = informed.with_solver(&DIJKSTRA);
    uninformed.options.budget = Budget::UNLIMITED;
    let tables = &mut Tables::default();
    let queue = BucketQueue::new(&uninformed, End::Goal);
    let moves = Neighbours::new(&uninformed, End::Goal, tables);
    let mut search =
        SearchSide::new(&uninformed, End::Goal, Priority::G_PLUS_H, queue, moves, tables);
    let estimate = informed.estimate(End::Start);
    let weight = Cost::from(informed.options.weight.0);
    search.look_ahead();
    for step in 1_u32.. {
        let Some(head) = search.head() else { break };
        if weight * estimate.at(head.cell) > Cost::from(PLAIN_WEIGHT) * head.g {
            cells.insert(head.cell);
        }
        search.expand_head(&mut ());
        if step % 4096 == 0 {
            pause().await;
        }
    }
    cells
}
