//! What makes the best-first loop quick on a square grid. None of it changes a search: the same
//! cells are expanded in the same order as with a plain heap, and tests hold it to that.
//!
//! | part | invariant |
//! |---|---|
//! | `bucket_queue` | f never falls, h fits in 32 bits, and ties go to the larger g |
//! | `zones` | also, every open cell costs 1, there is no budget, and h is linear between the one goal's axes and diagonals |
//! | `neighbours` | no move costs less than its length, and a frame of walls surrounds the board |
//! | `jumps`, `sightlines`, `sight` | every open cell costs the same |
//!
//! A debug build checks the invariants of `bucket_queue` and `zones` at every push. A board of
//! another shape gets the heap, and `neighbours` without its sweep.

mod any_queue;
mod bucket_queue;
mod buckets;
mod jumps;
mod neighbours;
mod pruning;
mod sight;
mod sightlines;
mod stops;
mod zones;

pub use any_queue::AnyQueue;
pub use bucket_queue::BucketQueue;
use bucket_queue::ESTIMATE_BITS;
use jumps::Jumps;
pub use neighbours::{Neighbours, move_masks};
pub use sightlines::{Sightlines, length};
pub use stops::{BitIndex, Stops};
use zones::{PlainMoves, ZonedQueue};

use super::best_first::{Heap, SearchSide, bidirectional};
use super::evaluator::Priority;
use super::heuristic::Heuristic;
use super::order::Ties;
use super::problem::Problem;
use super::stepper::{Stepper, erase};
use super::tables::Tables;
use crate::board::End;

/// On a smaller board, making the buckets would take longer than most searches.
const SMALLEST_FOR_BUCKETS: usize = 64 * 64;

fn suits_buckets(problem: &Problem, priority: Priority) -> bool {
    priority == Priority::G_PLUS_H
        && problem.is_consistent
        && problem.grid.lattice().is_none()
        && problem.options.ties == Ties::default()
        && problem
            .landmarks
            .as_ref()
            .is_none_or(|landmarks| landmarks.farthest >> ESTIMATE_BITS == 0)
        && problem.grid.size().area() >= SMALLEST_FOR_BUCKETS
}

/// Whether a problem that suits buckets also keeps the invariant of `zones`.
fn suits_zones(Problem { grid, options, goals, .. }: &Problem) -> bool {
    let is_linear = !matches!(options.heuristic, Heuristic::Euclidean | Heuristic::Landmarks);
    !grid.has_costs() && is_linear && goals.others().is_empty() && !options.budget.is_set()
}

/// A best-first search over single moves, with the quickest parts that suit it.
pub fn best_first(problem: &Problem, priority: Priority, tables: &mut Tables) -> Box<dyn Stepper> {
    if problem.options.bidirectional {
        let sides = [End::Start, End::Goal].map(|side| {
            let queue = AnyQueue::quickest(problem, side, priority);
            let moves = Neighbours::new(problem, side, tables);
            SearchSide::new(problem, side, priority, queue, moves, tables)
        });
        return bidirectional(problem, sides);
    }
    let side = End::Start;
    if !suits_buckets(problem, priority) {
        let queue = Heap::new(problem.options.ties);
        let moves = Neighbours::new(problem, side, tables);
        erase(SearchSide::new(problem, side, priority, queue, moves, tables))
    } else if suits_zones(problem) {
        by_zones(problem, tables)
    } else {
        let queue = BucketQueue::new(problem, side);
        let moves = Neighbours::new(problem, side, tables);
        erase(SearchSide::new(problem, side, priority, queue, moves, tables))
    }
}

pub(super) fn by_zones(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let queue = ZonedQueue::new(problem);
    let moves = PlainMoves::new(problem, tables);
    erase(SearchSide::new(problem, End::Start, Priority::G_PLUS_H, queue, moves, tables))
}

/// A* over jumps, on the quickest queue that suits it.
pub fn by_jumps(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let jumps = Jumps::new(problem, tables);
    let queue = AnyQueue::quickest(problem, End::Start, Priority::G_PLUS_H);
    erase(SearchSide::new(problem, End::Start, Priority::G_PLUS_H, queue, jumps, tables))
}
