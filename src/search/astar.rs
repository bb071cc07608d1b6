//! A*: best-first on f = g + weight × h. With h = 0 it is Dijkstra's algorithm.

use super::Searcher;
use super::best_first::BestFirst;
use super::bidirectional::one_or_both;
use super::plain::PlainMoves;
use super::queue::{BucketQueue, Heap};
use super::rating::Priority;
use super::settings::PLAIN_WEIGHT;
use super::stepper::{Problem, Stepper, erase};
use super::successors::Neighbours;
use crate::board::End;

pub fn start(problem: &Problem, searcher: &mut Searcher) -> Box<dyn Stepper> {
    if !BucketQueue::suits(problem) {
        // In hundredths, like the weight, so that priorities stay whole.
        let (cost, estimate) = (PLAIN_WEIGHT.into(), problem.settings.weight.into());
        on_a_heap(problem, Priority { cost, estimate }, searcher)
    } else if PlainMoves::suits(problem) {
        plain(problem, searcher)
    } else {
        on_a_ring(problem, searcher)
    }
}

/// Best-first search over single moves, for any priority and any rule for ties.
pub fn on_a_heap(
    problem: &Problem,
    priority: Priority,
    searcher: &mut Searcher,
) -> Box<dyn Stepper> {
    one_or_both(problem, |side| {
        let moves = Neighbours::new(problem, side, searcher);
        BestFirst::new(problem, side, priority, Heap::new(problem.settings.ties), moves, searcher)
    })
}

/// The same search, sooner, where the [`BucketQueue`] suits it.
pub fn on_a_ring(problem: &Problem, searcher: &mut Searcher) -> Box<dyn Stepper> {
    one_or_both(problem, |side| half_on_a_ring(problem, side, searcher))
}

pub fn half_on_a_ring(
    problem: &Problem,
    side: End,
    searcher: &mut Searcher,
) -> BestFirst<BucketQueue, Neighbours> {
    let (queue, moves) =
        (searcher.empty_ring(problem, side), Neighbours::new(problem, side, searcher));
    BestFirst::new(problem, side, Priority::PLAIN, queue, moves, searcher)
}

/// Sooner still, where [`PlainMoves`] suits it too.
pub fn plain(problem: &Problem, searcher: &mut Searcher) -> Box<dyn Stepper> {
    let (queue, moves) =
        (searcher.empty_ring(problem, End::Start), PlainMoves::new(problem, searcher));
    erase(BestFirst::new(problem, End::Start, Priority::PLAIN, queue, moves, searcher))
}
