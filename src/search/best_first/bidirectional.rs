//! Two best-first searches, one from each end, that take turns. The goal's side begins from
//! every goal at once.
//!
//! Whenever one side reaches a cell that the other has reached, the two halves make a path. The
//! first such path need not be the best, so the search keeps the best so far and goes on until
//! the heads of the queues prove that no better one remains.

use super::{Queue, SearchSide, Successors};
use crate::board::{Cell, Cost, End};
use crate::search::event::{Event, Grounds, Meeting, Node, Outcome, Stop};
use crate::search::heuristic::Heuristic;
use crate::search::options::PLAIN_WEIGHT;
use crate::search::problem::Problem;
use crate::search::stepper::Frontier;
use crate::search::stepper::{Algorithm, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::Listener;

/// When two sides that have met may stop.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Criterion {
    /// For priorities that are costs so far. A path not yet seen joins a queued cell of each side,
    /// so it costs at least the two heads together.
    HeadsAddUp,
    /// Each head's f is a lower bound on every path not yet seen, so either one can end the search.
    HeadReaches,
    /// For a search that promises nothing about cost.
    FirstContact,
}

impl Criterion {
    /// For priorities that do or do not count the cost so far, under an effective heuristic.
    pub fn new(counts_cost: bool, heuristic: Heuristic) -> Self {
        match heuristic {
            _ if !counts_cost => Self::FirstContact,
            Heuristic::Zero => Self::HeadsAddUp,
            _ => Self::HeadReaches,
        }
    }

    #[inline]
    fn grounds(self, best: Cost, heads: [Option<Node>; 2]) -> Option<Grounds> {
        match (self, heads) {
            (Self::FirstContact, _) => Some(Grounds::FirstContact),
            // A side that runs dry has seen all it can reach, the other end included.
            (_, [None, _]) => Some(Grounds::QueueEmpty(End::Start)),
            (_, [_, None]) => Some(Grounds::QueueEmpty(End::Goal)),
            (Self::HeadsAddUp, [Some(a), Some(b)]) => {
                (a.g + b.g >= best).then_some(Grounds::HeadsAddUp([a.g, b.g]))
            }
            (Self::HeadReaches, [Some(a), Some(b)]) => {
                let best = best * Cost::from(PLAIN_WEIGHT);
                [a, b].into_iter().find(|head| head.priority >= best).map(Grounds::HeadReaches)
            }
        }
    }
}

/// Starts the search that `half` builds: from the start, or from both ends if the settings say so.
pub fn one_or_both<Q: Queue, S: Successors>(
    problem: &Problem,
    mut half: impl FnMut(End) -> SearchSide<Q, S>,
) -> Box<dyn Stepper> {
    if !problem.options.bidirectional {
        return erase(half(End::Start));
    }
    let mut sides = [half(End::Start), half(End::Goal)];
    sides.iter_mut().for_each(SearchSide::look_ahead);
    let criterion = Criterion::new(sides[0].rating().priority.cost > 0, problem.options.heuristic);
    let largest_frontier = sides.iter().map(SearchSide::waiting).sum();
    erase(Bidirectional {
        sides,
        turn: 0,
        criterion,
        best: problem.goals.contains(problem.start).then_some((0, problem.start)),
        largest_frontier,
    })
}

struct Bidirectional<Q, S> {
    sides: [SearchSide<Q, S>; 2],
    turn: usize,
    criterion: Criterion,
    /// The best path's cost, and the cell where its halves meet.
    best: Option<(Cost, Cell)>,
    largest_frontier: u32,
}

/// Listens to one side for cells that the other side has reached.
struct MeetingDetector<'a, Q, S, L> {
    other: &'a SearchSide<Q, S>,
    best: &'a mut Option<(Cost, Cell)>,
    listener: &'a mut L,
}

impl<Q: Queue, S: Successors, L: Listener<Event>> Listener<Event> for MeetingDetector<'_, Q, S, L> {
    #[inline(always)]
    fn on_event(&mut self, event: Event) {
        self.listener.on_event(event);
        if let Event::Queued { node: Node { side, cell, g, .. }, .. } = event
            && let Some(rest) = self.other.cost_to(cell)
        {
            let beaten_by = self.best.map(|(best, _)| best).filter(|&best| best <= g + rest);
            if beaten_by.is_none() {
                *self.best = Some((g + rest, cell));
            }
            let halves = if side == End::Start { [g, rest] } else { [rest, g] };
            self.listener.on_event(Event::Met(Meeting { cell, halves, beaten_by }));
        }
    }

    #[inline(always)]
    fn wants_detail(&self) -> bool {
        self.listener.wants_detail()
    }
}

impl<Q: Queue, S: Successors> Algorithm for Bidirectional<Q, S> {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        let [forward, backward] = &mut self.sides;
        let (side, other) = if self.turn == 0 { (forward, backward) } else { (backward, forward) };
        self.turn ^= 1;
        side.expand_head(&mut MeetingDetector { other, best: &mut self.best, listener });
        self.largest_frontier = self.largest_frontier.max(side.waiting() + other.waiting());

        let stop = if let Some((cost, cell)) = self.best {
            let grounds =
                self.criterion.grounds(cost, self.sides.each_ref().map(SearchSide::head))?;
            Stop::Joined { cell, cost, grounds }
        } else {
            Stop::QueueEmpty(self.sides.iter().find(|side| side.waiting() == 0)?.rating().side)
        };
        Some(stop.report(listener))
    }

    fn path(&self) -> Vec<Cell> {
        let Some((_, meeting)) = self.best else { return Vec::new() };
        let mut path = self.sides[0].trace(meeting);
        path.reverse();
        path.extend(&self.sides[1].trace(meeting)[1..]);
        path
    }

    fn stats(&self) -> Stats {
        Stats {
            expanded: self.sides.iter().map(|side| side.stats().expanded).sum(),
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

    fn recycle(self, tables: &mut Tables) {
        self.sides.into_iter().for_each(|side| side.recycle(tables));
    }
}
