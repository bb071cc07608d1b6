//! Two best-first searches, one from each end, that take turns.
//!
//! Whenever one side reaches a cell that the other has reached, the two halves make a path. The
//! first such path need not be the best, so the search keeps the best so far and goes on until
//! the heads of the queues prove that no better one remains.

use super::Outcome;
use super::best_first::BestFirst;
use super::queue::Queue;
use super::stepper::{Algorithm, Event, Frontier, Problem, Stepper, Tally, erase};
use super::successors::Successors;
use crate::board::{Cell, Cost, End};
use crate::work::Listener;

/// Given the best path's cost and the priorities at the two heads, whether to stop.
pub type Criterion = fn(Cost, [Cost; 2]) -> bool;

/// For priorities that are costs so far. A path not yet seen joins a queued cell of each side, so
/// it costs at least the two heads together.
pub fn heads_add_up(best: Cost, heads: [Cost; 2]) -> bool {
    heads[0] + heads[1] >= best
}

/// Starts the search that `half` builds: from the start, or from both ends if the settings say so.
pub fn one_or_both<Q: Queue, S: Successors>(
    problem: &Problem,
    criterion: Criterion,
    half: impl Fn(End) -> BestFirst<Q, S>,
) -> Box<dyn Stepper> {
    if !problem.settings.bidirectional {
        return erase(half(End::Start));
    }
    let mut sides = [half(End::Start), half(End::Goal)];
    sides.iter_mut().for_each(BestFirst::look_ahead);
    erase(Bidirectional {
        sides,
        turn: 0,
        criterion,
        best: (problem.start == problem.goal).then_some((0, problem.start)),
        largest_frontier: 2,
    })
}

struct Bidirectional<Q, S> {
    sides: [BestFirst<Q, S>; 2],
    turn: usize,
    criterion: Criterion,
    /// The best path's cost, and the cell where its halves meet.
    best: Option<(Cost, Cell)>,
    largest_frontier: u32,
}

/// Listens to one side for cells that the other side has reached.
struct Lookout<'a, Q, S, L> {
    other: &'a BestFirst<Q, S>,
    best: &'a mut Option<(Cost, Cell)>,
    listener: &'a mut L,
}

impl<Q: Queue, S: Successors, L: Listener<Event>> Listener<Event> for Lookout<'_, Q, S, L> {
    #[inline]
    fn hear(&mut self, event: Event) {
        if let Event::Queued { cell, cost, .. } = event
            && let Some(rest) = self.other.cost_to(cell)
            && self.best.is_none_or(|(best, _)| cost + rest < best)
        {
            *self.best = Some((cost + rest, cell));
        }
        self.listener.hear(event);
    }
}

impl<Q: Queue, S: Successors> Algorithm for Bidirectional<Q, S> {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let [forward, backward] = &mut self.sides;
        let (side, other) = if self.turn == 0 { (forward, backward) } else { (backward, forward) };
        self.turn ^= 1;
        side.expand_head(&mut Lookout { other, best: &mut self.best, listener });
        self.largest_frontier = self.largest_frontier.max(side.waiting() + other.waiting());

        // A side that runs dry has seen all it can reach, the other end included if that is there.
        let heads = side.head().zip(other.head()).map(|(a, b)| [a.priority, b.priority]);
        match (self.best, heads) {
            (Some((best, _)), Some(heads)) => {
                (self.criterion)(best, heads).then_some(Outcome::Found)
            }
            (Some(_), None) => Some(Outcome::Found),
            (None, Some(_)) => None,
            (None, None) => Some(Outcome::NoPath),
        }
    }

    fn path(&self) -> Vec<Cell> {
        let Some((_, meeting)) = self.best else { return Vec::new() };
        let mut path = self.sides[0].trace(meeting);
        path.reverse();
        path.extend(&self.sides[1].trace(meeting)[1..]);
        path
    }

    fn tally(&self) -> Tally {
        Tally {
            expanded: self.sides.iter().map(|side| side.tally().expanded).sum(),
            largest_frontier: self.largest_frontier,
            meeting: self.best.map(|(_, cell)| cell),
            round: None,
        }
    }

    fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        Some(&self.sides[side.map_or(self.turn, |side| usize::from(side == End::Goal))])
    }

    fn describe(&self, listener: &mut dyn Listener<Event>) {
        for side in &self.sides {
            side.describe(listener);
        }
    }
}
