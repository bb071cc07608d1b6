//! A search run to its end in slices: timed, held to its time limit, and checked.

mod batch;
mod only_route;
mod reference;
pub mod sketch;
#[cfg(test)]
mod tests;
pub mod trace;
mod verdict;

pub use batch::{Batch, mean_milliseconds};
use only_route::OnlyRoute;
pub use reference::{Optimum, Reference, cheapest_route};
pub use verdict::Verdict;
pub use {
    batch::BatchAnswer,
    reference::optimum,
    verdict::{Fix, Tone},
};

use crate::board::Board;
use crate::error::Result;
use crate::scene::Limit;
use crate::search::{
    FlowField, Guarantee, OptionKey, Outcome, Problem, Route, Search, Searcher, Settings, Stats,
};
use crate::work::{Checkpoints, Pending, Slice};

/// All that is known of a finished search.
pub struct Report {
    pub problem: Problem,
    pub outcome: Outcome,
    pub route: Option<Route>,
    pub field: Option<FlowField>,
    pub steps: u64,
    pub stats: Stats,
    /// Computing time alone.
    pub milliseconds: f64,
    pub optimum: Optimum,
    /// Whether the route was shown to be the only one. It is not looked into where the settings
    /// guarantee the cheapest.
    pub is_only_route: bool,
}

impl Report {
    pub fn answer(&self) -> BatchAnswer {
        let cost = self.route.as_ref().map(Route::total);
        BatchAnswer {
            outcome: self.outcome,
            cost,
            expanded: self.stats.expanded,
            milliseconds: self.milliseconds,
        }
    }
}

pub struct Trial {
    settings: Settings,
    limit: Limit,
    /// Its tables are made before the clock starts, and no other search can replace them.
    searcher: Searcher,
    /// `None` once the report is given.
    phase: Option<Phase>,
    steps: u64,
    stats: Stats,
    milliseconds: f64,
    checkpoints: Checkpoints<Search>,
}

enum Phase {
    Posing(Pending<Problem>),
    Searching(Search),
    Checking(SearchEnding, Reference),
    SeekingOtherRoutes(Report, OnlyRoute),
}

/// What the search itself left.
struct SearchEnding {
    problem: Problem,
    outcome: Outcome,
    route: Option<Route>,
    field: Option<FlowField>,
}

/// Browser clocks tick every 0.1 to 1 ms, so anything shorter than this is repeated.
const MEASURABLE_MILLISECONDS: f64 = 4.0;

impl Trial {
    pub fn new(board: &Board, settings: &Settings, limit: Limit) -> Result<Self> {
        settings.check(board).map(|()| Self::unchecked(board, settings, limit))
    }

    /// The board must have passed [`Settings::check`].
    pub fn unchecked(board: &Board, settings: &Settings, limit: Limit) -> Self {
        Self {
            phase: Some(Phase::Posing(Box::pin(Problem::new(board, settings)))),
            searcher: Searcher::default(),
            settings: settings.normalised(),
            limit: if settings.takes(OptionKey::TimeLimit) { limit } else { Limit::CLOCK },
            steps: 0,
            stats: Stats::default(),
            milliseconds: 0.0,
            checkpoints: Checkpoints::default(),
        }
    }

    /// Works for one slice, and gives the report when all is done.
    pub fn work(&mut self, slice: Slice) -> Option<Report> {
        match self.phase.take()? {
            Phase::Posing(mut posing) => match slice.poll(posing.as_mut()) {
                Some(problem) => {
                    let search = self.searcher.start(problem);
                    self.search(search, slice)
                }
                None => self.pause(Phase::Posing(posing)),
            },
            Phase::Searching(search) => self.search(search, slice),
            Phase::Checking(ending, reference) => self.check(ending, reference, slice),
            Phase::SeekingOtherRoutes(report, only) => self.seek_other_routes(report, only, slice),
        }
    }

    /// Each stage goes straight on to the next, unless the slice ends first.
    fn pause(&mut self, phase: Phase) -> Option<Report> {
        self.phase = Some(phase);
        None
    }

    fn search(&mut self, mut search: Search, slice: Slice) -> Option<Report> {
        let outcome = slice.run(|steps| {
            let allowed = match self.limit {
                Limit::At(last) => steps.min(last - search.steps()),
                Limit::NotBefore(_) => steps,
            };
            let before = slice.now();
            let outcome = search.run(allowed);
            self.milliseconds += slice.now() - before;
            self.checkpoints.offer(search.steps(), || search.snapshot());
            let out_of_time = match self.limit {
                Limit::At(last) => search.steps() == last,
                Limit::NotBefore(first) => {
                    search.steps() >= first
                        && self
                            .settings
                            .time_limit()
                            .is_some_and(|limit| self.milliseconds >= limit)
                }
            };
            outcome.or(out_of_time.then_some(Outcome::TimeLimit))
        });
        self.steps = search.steps();
        self.stats = search.stats();
        let Some(outcome) = outcome else { return self.pause(Phase::Searching(search)) };

        let before = slice.now();
        let route = search.route();
        self.milliseconds += slice.now() - before;
        let ending =
            SearchEnding { problem: search.problem.clone(), outcome, route, field: search.field() };
        self.searcher.recycle(search);
        self.remeasure(&ending.problem, slice);
        let reference = Reference::new(&ending.problem, &mut self.searcher);
        self.check(ending, reference, slice)
    }

    fn check(
        &mut self,
        ending: SearchEnding,
        mut reference: Reference,
        slice: Slice,
    ) -> Option<Report> {
        let Some(optimum) = slice.run(|steps| reference.run(steps)) else {
            return self.pause(Phase::Checking(ending, reference));
        };
        reference.recycle(&mut self.searcher);
        let SearchEnding { problem, outcome, route, field } = ending;
        let only = route
            .as_ref()
            .filter(|route| self.is_unexplained(route, &optimum))
            .map(|route| OnlyRoute::new(&problem, &route.cells));
        let stats = self.stats;
        let milliseconds = self.milliseconds;
        let report = Report {
            problem,
            outcome,
            route,
            field,
            steps: self.steps,
            stats,
            milliseconds,
            optimum,
            is_only_route: false,
        };
        match only {
            Some(only) => self.seek_other_routes(report, only, slice),
            None => Some(report),
        }
    }

    fn seek_other_routes(
        &mut self,
        report: Report,
        mut only: OnlyRoute,
        slice: Slice,
    ) -> Option<Report> {
        match only.work(&report.route.as_ref()?.cells, slice) {
            Some(is_only_route) => Some(Report { is_only_route, ..report }),
            None => self.pause(Phase::SeekingOtherRoutes(report, only)),
        }
    }

    /// Whether a route is the cheapest though nothing promised it.
    fn is_unexplained(&self, route: &Route, optimum: &Optimum) -> bool {
        !matches!(self.settings.guarantee(), Guarantee::Cheapest | Guarantee::NoLonger)
            && optimum.cheapest().is_some_and(|best| best.cost == route.cost)
    }

    /// Times a short search again, as the mean of enough runs for a coarse clock to measure.
    fn remeasure(&mut self, problem: &Problem, slice: Slice) {
        const MOST_RUNS: u32 = 4096;
        // A first run also pays for fresh memory and, in a browser, for compiling the solver. That
        // would swamp a search of few steps.
        if self.milliseconds >= MEASURABLE_MILLISECONDS * 2.0 && self.steps > 5000 {
            return;
        }
        let before = slice.now();
        for runs in 1..=MOST_RUNS {
            let mut search = self.searcher.start(problem.clone());
            search.run(self.steps);
            std::hint::black_box(search.route());
            self.searcher.recycle(search);
            let elapsed = slice.now() - before;
            self.milliseconds = elapsed / f64::from(runs);
            if elapsed >= MEASURABLE_MILLISECONDS {
                break;
            }
        }
    }

    /// The steps that the search has made so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The counts so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// How much of its limit the search has used, if it has one and is still running.
    pub fn fraction(&self) -> Option<f64> {
        let most = self.settings.time_limit().filter(|_| !self.is_checking())?;
        Some(match self.limit {
            Limit::At(last) => self.steps as f64 / last.max(1) as f64,
            Limit::NotBefore(_) => (self.milliseconds / most).min(1.0),
        })
    }

    pub fn is_checking(&self) -> bool {
        !matches!(self.phase, Some(Phase::Posing(_) | Phase::Searching(_)))
    }

    pub fn is_posing(&self) -> bool {
        matches!(self.phase, Some(Phase::Posing(_)))
    }

    /// What a replay of the finished search can use.
    pub fn take_tables(&mut self) -> (Searcher, Checkpoints<Search>) {
        (std::mem::take(&mut self.searcher), std::mem::take(&mut self.checkpoints))
    }
}
