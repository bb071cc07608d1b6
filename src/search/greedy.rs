//! Greedy best-first search: the priority is the estimate alone.

use super::best_first::{BestFirst, Priority};
use super::bidirectional::one_or_both;
use super::queue::Heap;
use super::stepper::{Problem, Stepper};
use super::successors::Neighbours;

pub fn start(problem: &Problem) -> Box<dyn Stepper> {
    let priority = Priority { cost: 0, estimate: 1 };
    // It promises nothing about cost, so two sides may stop at first contact.
    let at_first_contact = |_, _| true;
    one_or_both(problem, at_first_contact, |side| {
        BestFirst::new(problem, side, priority, Heap::default(), Neighbours::new(problem, side))
    })
}
