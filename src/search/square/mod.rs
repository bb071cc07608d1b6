//! What makes the best-first loop quick on a square grid. None of it changes a search: the same
//! cells are expanded in the same order as with a plain heap, and tests hold it to that.
//!
//! | part | invariant |
//! |---|---|
//! | `bucket_queue` | f never falls, h fits in 32 bits, and ties go to the larger g |
//! | `zones` | also, every open cell costs 1 and h is linear between the one goal's axes and diagonals |
//! | `neighbours` | no move costs less than its length, and a frame of walls surrounds the board |
//! | `jumps`, `sightlines` | every open cell costs the same |
//!
//! A debug build checks the first two at every push. A board of another shape gets the heap, and
//! `neighbours` without its sweep.

mod bucket_queue;
mod buckets;
mod jumps;
mod neighbours;
mod pruning;
mod sightlines;
mod stops;
mod zones;

pub use bucket_queue::BucketQueue;
use bucket_queue::ESTIMATE_BITS;
use jumps::Jumps;
pub use neighbours::Neighbours;
pub use sightlines::{Sightlines, length};
pub use stops::{Spot, Stops};
use zones::{PlainMoves, ZonedQueue};

use super::best_first::{Heap, SearchSide, one_or_both};
use super::heuristic::Heuristic;
use super::order::Ties;
use super::problem::Problem;
use super::rating::Priority;
use super::stepper::{Stepper, erase};
use super::tables::Tables;
use crate::board::End;

/// On a smaller board, making the buckets would take longer than most searches.
const SMALLEST_FOR_BUCKETS: usize = 64 * 64;

pub fn suits_buckets(problem: &Problem) -> bool {
    problem.is_consistent
        && problem.grid.lattice().is_none()
        && problem.options.ties == Ties::default()
        && problem.landmarks.as_ref().is_none_or(|all| all.farthest >> ESTIMATE_BITS == 0)
        && problem.grid.size().area() >= SMALLEST_FOR_BUCKETS
}

/// A best-first search over single moves, with the quickest parts that suit it.
pub fn best_first(problem: &Problem, priority: Priority, tables: &mut Tables) -> Box<dyn Stepper> {
    let Problem { grid, options, goals, .. } = problem;
    let is_linear = !matches!(options.heuristic, Heuristic::Euclidean | Heuristic::Landmarks);
    let has_zones = !grid.has_costs() && is_linear && goals.others().is_empty();
    if has_zones && !options.bidirectional && priority == Priority::PLAIN && suits_buckets(problem)
    {
        return by_zones(problem, tables);
    }
    if priority == Priority::PLAIN && suits_buckets(problem) {
        one_or_both(problem, |side| {
            let queue = BucketQueue::new(problem, side, tables);
            SearchSide::new(
                problem,
                side,
                priority,
                queue,
                Neighbours::new(problem, side, tables),
                tables,
            )
        })
    } else {
        one_or_both(problem, |side| {
            let queue = Heap::new(problem.options.ties);
            SearchSide::new(
                problem,
                side,
                priority,
                queue,
                Neighbours::new(problem, side, tables),
                tables,
            )
        })
    }
}

pub(super) fn by_zones(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let queue = ZonedQueue::new(problem, tables);
    let moves = PlainMoves::new(problem, tables);
    erase(SearchSide::new(problem, End::Start, Priority::PLAIN, queue, moves, tables))
}

/// A* over jumps, on the quickest queue that suits it.
pub fn by_jumps(problem: &Problem, tables: &mut Tables) -> Box<dyn Stepper> {
    let side = End::Start;
    let jumps = Jumps::new(problem, tables);
    if suits_buckets(problem) {
        let queue = BucketQueue::new(problem, side, tables);
        erase(SearchSide::new(problem, side, Priority::PLAIN, queue, jumps, tables))
    } else {
        let queue = Heap::new(problem.options.ties);
        erase(SearchSide::new(problem, side, Priority::PLAIN, queue, jumps, tables))
    }
}
