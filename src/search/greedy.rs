//! Greedy best-first search: the priority is the estimate alone.

use super::astar::on_a_heap;
use super::best_first::Priority;
use super::stepper::{Problem, Stepper};

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    // It promises nothing about cost, so two sides may stop at first contact.
    let at_first_contact = |_, _| true;
    on_a_heap(problem, Priority { cost: 0, estimate: 1 }, at_first_contact)
}
