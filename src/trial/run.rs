//! The stages of a trial: pose the problem, search and time it, then check the result.

use std::cell::Cell;
use std::rc::Rc;

use super::only_route::is_only_route;
use super::reference::{Optimum, ReferenceSearch};
use super::report::Report;
use crate::board::{Board, in_moves};
use crate::error::Result;
use crate::figures::{count, decimal};
use crate::scene::Limit;
use crate::search::{
    Guarantee, OptionKey, Outcome, Problem, Round, Route, Search, Searcher, Settings,
};
use crate::work::{Checkpoints, Pacer, Progress};

/// Browser clocks tick every 0.1 to 1 ms, so anything shorter than this is repeated.
const MEASURABLE_MILLISECONDS: f64 = 4.0;

pub struct Trial {
    board: Board,
    settings: Settings,
    limit: Limit,
    /// The trial's own, so that no other search can replace its tables while it is being timed.
    searcher: Searcher,
    checkpoints: Checkpoints<Search>,
    milliseconds: f64,
    /// The steps made so far, for whoever follows the trial while it runs.
    pub steps: Rc<Cell<u64>>,
}

impl Trial {
    pub fn new(board: &Board, settings: &Settings, limit: Limit) -> Result<Self> {
        settings.check(board)?;
        Ok(Self {
            board: board.clone(),
            settings: settings.normalised(),
            limit: if settings.takes(OptionKey::TimeLimit) { limit } else { Limit::CLOCK },
            searcher: Searcher::default(),
            checkpoints: Checkpoints::default(),
            milliseconds: 0.0,
            steps: Rc::default(),
        })
    }

    pub async fn run(&mut self, pacer: &Pacer) -> Report {
        pacer.report(Progress::new("Measuring the board", None));
        let problem = Problem::new(&self.board, &self.settings).await;

        let mut search = self.searcher.start(problem.clone());
        let outcome = pacer.run_in_batches(|steps| self.search_on(&mut search, steps, pacer)).await;
        let before = pacer.now();
        let route = search.route();
        self.milliseconds += pacer.now() - before;
        let steps = search.steps();
        let stats = search.stats();
        let field = search.field();
        self.searcher.recycle(search);
        self.remeasure_if_short(&problem, pacer);

        pacer.report(Progress::new("Checking the result", None));
        let mut reference = ReferenceSearch::new(&problem, &mut self.searcher);
        let optimum = pacer.run_in_batches(|steps| reference.run(steps)).await;
        reference.recycle(&mut self.searcher);
        let is_only_route = match &route {
            Some(route) if self.is_cheapest_by_luck(route, &optimum) => {
                is_only_route(&problem, &route.cells, pacer).await
            }
            _ => false,
        };
        let milliseconds = self.milliseconds;
        Report {
            problem,
            outcome,
            route,
            field,
            steps,
            stats,
            milliseconds,
            optimum,
            is_only_route,
        }
    }

    /// Makes up to `steps` timed steps, and gives the outcome if the search ends or must stop.
    fn search_on(&mut self, search: &mut Search, steps: u64, pacer: &Pacer) -> Option<Outcome> {
        let allowed = match self.limit {
            Limit::At(last) => steps.min(last - search.steps()),
            Limit::NotBefore(_) => steps,
        };
        let before = pacer.now();
        let outcome = search.run(allowed);
        self.milliseconds += pacer.now() - before;
        self.checkpoints.offer(search.steps(), || search.snapshot());
        self.steps.set(search.steps());
        pacer.report(self.progress(search));
        let is_out_of_time = match self.limit {
            Limit::At(last) => search.steps() == last,
            Limit::NotBefore(first) => {
                let is_late =
                    self.settings.time_limit().is_some_and(|limit| self.milliseconds >= limit);
                is_late && search.steps() >= first
            }
        };
        outcome.or(is_out_of_time.then_some(Outcome::TimeLimit))
    }

    fn progress(&self, search: &Search) -> Progress {
        let text = match search.stats().round {
            Some(Round { number, threshold }) => {
                format!("Round {number}, threshold {}", decimal(in_moves(threshold)))
            }
            None => format!("Searching: {}", count(search.expanded(), "cell")),
        };
        let share_of_limit = self.settings.time_limit().map(|most| match self.limit {
            Limit::At(last) => search.steps() as f64 / last.max(1) as f64,
            Limit::NotBefore(_) => (self.milliseconds / most).min(1.0),
        });
        Progress::new(text, share_of_limit)
    }

    /// Whether a route is the cheapest though nothing promised it.
    fn is_cheapest_by_luck(&self, route: &Route, optimum: &Optimum) -> bool {
        !matches!(self.settings.guarantee(), Guarantee::Cheapest | Guarantee::NoLonger)
            && optimum.cheapest().is_some_and(|best| best.cost == route.cost)
    }

    /// Times a short search again, as the mean of enough runs for a coarse clock to measure.
    fn remeasure_if_short(&mut self, problem: &Problem, pacer: &Pacer) {
        const MOST_RUNS: u32 = 4096;
        let steps = self.steps.get();
        // A first run also pays for fresh memory and, in a browser, for compiling the solver. That
        // would swamp a search of few steps.
        if self.milliseconds >= MEASURABLE_MILLISECONDS * 2.0 && steps > 5000 {
            return;
        }
        let before = pacer.now();
        for runs in 1..=MOST_RUNS {
            let mut search = self.searcher.start(problem.clone());
            search.run(steps);
            std::hint::black_box(search.route());
            self.searcher.recycle(search);
            let elapsed = pacer.now() - before;
            self.milliseconds = elapsed / f64::from(runs);
            if elapsed >= MEASURABLE_MILLISECONDS {
                break;
            }
        }
    }

    /// The tables and the checkpoints, which a replay of the finished search can use.
    pub fn into_tables(self) -> (Searcher, Checkpoints<Search>) {
        (self.searcher, self.checkpoints)
    }
}
