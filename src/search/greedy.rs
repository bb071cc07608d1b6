//! Greedy best-first search: the priority is the estimate alone.

use super::Searcher;
use super::astar::on_a_heap;
use super::rating::Priority;
use super::stepper::{Problem, Stepper};

pub fn start(problem: &Problem, searcher: &mut Searcher) -> Box<dyn Stepper> {
    on_a_heap(problem, Priority { cost: 0, estimate: 1 }, searcher)
}
