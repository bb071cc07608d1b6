//! Two best-first searches, one from each end, that take turns. The goal's side begins from
//! every goal at once.
//!
//! Whenever one side reaches a cell that the other has reached, the two halves make a path. The
//! first such path need not be the best, so the search keeps the best so far and goes on until
//! the heads of the queues prove that no better one remains.

use super::{Queue, SearchSide, Successors};
use crate::board::{Cell, Cost, End};
use crate::search::event::{Event, JoinReason, Meeting, Node, Outcome, Stop};
use crate::search::heuristic::Heuristic;
use crate::search::options::PLAIN_WEIGHT;
use crate::search::problem::Problem;
use crate::search::stepper::{Algorithm, Frontier, Stats, Stepper, erase};
use crate::search::tables::Tables;
use crate::work::Listener;

/// When two sides that have met may stop.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StoppingRule {
    /// For priorities that are costs so far. A path not yet seen joins a queued cell of each side,
    /// so it costs at least the two heads together.
    HeadsAddUp,
    /// Each head's f is a lower bound on every path not yet seen, so either one can end the search.
    HeadReaches,
    /// For a search that promises nothing about cost.
    FirstContact,
}

impl StoppingRule {
    /// The criterion for priorities that do or do not count the cost so far, under an effective
    /// heuristic.
    pub fn new(counts_cost: bool, heuristic: Heuristic) -> Self {
        match heuristic {
            _ if !counts_cost => Self::FirstContact,
            Heuristic::Zero => Self::HeadsAddUp,
            _ => Self::HeadReaches,
        }
    }

    #[inline]
    fn grounds(self, best: Cost, heads: [Option<Node>; 2]) -> Option<JoinReason> {
        match (self, heads) {
            (Self::FirstContact, _) => Some(JoinReason::FirstContact),
            // A side whose queue is empty has seen all it can reach, the other end included.
            (_, [None, _]) => Some(JoinReason::QueueEmpty(End::Start)),
            (_, [_, None]) => Some(JoinReason::QueueEmpty(End::Goal)),
            (Self::HeadsAddUp, [Some(a), Some(b)]) => {
                (a.g + b.g >= best).then_some(JoinReason::HeadsAddUp([a.g, b.g]))
            }
            (Self::HeadReaches, [Some(a), Some(b)]) => {
                let best = best * Cost::from(PLAIN_WEIGHT);
                [a, b].into_iter().find(|head| head.priority >= best).map(JoinReason::HeadReaches)
            }
        }
    }
}

/// Joins the side from the start and the side from the goals into one search.
pub fn bidirectional<Q: Queue, S: Successors>(
    problem: &Problem,
    mut sides: [SearchSide<Q, S>; 2],
) -> Box<dyn Stepper> {
    for side in &mut sides {
        side.look_ahead();
    }
    let counts_cost = sides[0].evaluator().priority.g_factor > 0;
    let criterion = StoppingRule::new(counts_cost, problem.options.heuristic);
    let largest_frontier = sides.iter().map(SearchSide::open_count).sum();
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
    criterion: StoppingRule,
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
        self.largest_frontier = self.largest_frontier.max(side.open_count() + other.open_count());

        let stop = if let Some((cost, cell)) = self.best {
            let heads = self.sides.each_ref().map(SearchSide::head);
            let grounds = self.criterion.grounds(cost, heads)?;
            Stop::Joined { cell, cost, grounds }
        } else {
            let exhausted = self.sides.iter().find(|side| side.open_count() == 0)?;
            Stop::QueueEmpty(exhausted.evaluator().side)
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
        let index = side.map_or(self.turn, |side| usize::from(side == End::Goal));
        Some(&self.sides[index])
    }

    fn describe(&self, listener: &mut dyn Listener<Event>) {
        for side in &self.sides {
            side.describe(listener);
        }
    }

    fn recycle(self, tables: &mut Tables) {
        for side in self.sides {
            side.recycle(tables);
        }
    }
}
