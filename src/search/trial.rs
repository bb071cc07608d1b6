//! A search run to its end in slices: timed, held to its time limit, and checked.

use super::only_route::OnlyRoute;
use super::{Outcome, Promise, Reference, Route, Search, Searcher, Settings, Tally, Truth};
use crate::board::Board;
use crate::error::Result;
use crate::work::{Checkpoints, Slice};

/// Where the time limit falls. It would fall on another step on each machine, so a step that a
/// link names wins over the clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// When the time is up, but not before this step.
    NotBefore(u64),
    /// At exactly this step.
    At(u64),
}

impl Limit {
    pub const CLOCK: Self = Self::NotBefore(0);
}

/// All that is known of a finished search.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    pub outcome: Outcome,
    pub route: Option<Route>,
    pub steps: u64,
    pub tally: Tally,
    /// Computing time alone.
    pub milliseconds: f64,
    pub truth: Truth,
    /// Whether the route was shown to be the only one. It is not looked into where the settings
    /// guarantee the cheapest.
    pub is_only_route: bool,
}

pub struct Trial {
    board: Board,
    settings: Settings,
    limit: Limit,
    /// Its tables are made before the clock starts, and no other search can replace them.
    searcher: Searcher,
    /// `None` once the report is given.
    stage: Option<Stage>,
    steps: u64,
    tally: Tally,
    milliseconds: f64,
    checkpoints: Checkpoints<Search>,
}

enum Stage {
    Searching(Search),
    Checking(Outcome, Option<Route>, Reference),
    SeekingOtherRoutes(Route, Truth, OnlyRoute),
}

/// Browser clocks tick every 0.1 to 1 ms, so anything shorter than this is repeated.
const MEASURABLE_MILLISECONDS: f64 = 4.0;

impl Trial {
    pub fn new(board: &Board, settings: &Settings, limit: Limit) -> Result<Self> {
        settings.check(board)?;
        let mut searcher = Searcher::default();
        Ok(Self {
            stage: Some(Stage::Searching(searcher.start(board, settings))),
            searcher,
            board: board.clone(),
            settings: settings.effective(),
            limit: if settings.takes("time-limit") { limit } else { Limit::CLOCK },
            steps: 0,
            tally: Tally::default(),
            milliseconds: 0.0,
            checkpoints: Checkpoints::default(),
        })
    }

    /// Works for one slice, and gives the report when all is done.
    pub fn work(&mut self, slice: Slice) -> Option<Report> {
        match self.stage.take()? {
            Stage::Searching(search) => self.search(search, slice),
            Stage::Checking(outcome, route, reference) => {
                self.check(outcome, route, reference, slice)
            }
            Stage::SeekingOtherRoutes(route, truth, only) => {
                self.seek_other_routes(route, truth, only, slice)
            }
        }
    }

    /// Each stage goes straight on to the next, unless the slice ends first.
    fn pause(&mut self, stage: Stage) -> Option<Report> {
        self.stage = Some(stage);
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
                    search.steps() >= first && self.milliseconds >= self.settings.time_limit * 1e3
                }
            };
            outcome.or(out_of_time.then_some(Outcome::TimeLimit))
        });
        (self.steps, self.tally) = (search.steps(), search.tally());
        let Some(outcome) = outcome else { return self.pause(Stage::Searching(search)) };

        let before = slice.now();
        let route = search.route();
        self.milliseconds += slice.now() - before;
        self.searcher.recycle(search);
        self.remeasure(slice);
        let reference = Reference::new(&self.board, self.settings.diagonal, &mut self.searcher);
        self.check(outcome, route, reference, slice)
    }

    fn check(
        &mut self,
        outcome: Outcome,
        route: Option<Route>,
        mut reference: Reference,
        slice: Slice,
    ) -> Option<Report> {
        let Some(truth) = reference.work(slice) else {
            return self.pause(Stage::Checking(outcome, route, reference));
        };
        reference.recycle(&mut self.searcher);
        match route {
            Some(route) if self.is_unexplained(&route, &truth) => {
                let only = OnlyRoute::new(&self.board, self.settings.diagonal, &route.cells);
                self.seek_other_routes(route, truth, only, slice)
            }
            _ => Some(self.report(outcome, route, truth, false)),
        }
    }

    fn seek_other_routes(
        &mut self,
        route: Route,
        truth: Truth,
        mut only: OnlyRoute,
        slice: Slice,
    ) -> Option<Report> {
        match only.work(&route.cells, slice) {
            Some(is_only) => Some(self.report(Outcome::Found, Some(route), truth, is_only)),
            None => self.pause(Stage::SeekingOtherRoutes(route, truth, only)),
        }
    }

    /// Whether a route is the cheapest though nothing promised it.
    fn is_unexplained(&self, route: &Route, truth: &Truth) -> bool {
        self.settings.promise() != Promise::Cheapest
            && truth.cheapest().is_some_and(|best| best.cost == route.cost)
    }

    fn report(
        &self,
        outcome: Outcome,
        route: Option<Route>,
        truth: Truth,
        is_only_route: bool,
    ) -> Report {
        let (steps, tally, milliseconds) = (self.steps, self.tally, self.milliseconds);
        Report { outcome, route, steps, tally, milliseconds, truth, is_only_route }
    }

    /// Times a short search again, as the mean of enough runs for a coarse clock to measure.
    fn remeasure(&mut self, slice: Slice) {
        const MOST_RUNS: u32 = 4096;
        // A first run also pays for fresh memory and, in a browser, for compiling the solver. That
        // would swamp a search of few steps.
        if self.milliseconds >= MEASURABLE_MILLISECONDS * 2.0 && self.steps > 5000 {
            return;
        }
        let before = slice.now();
        for runs in 1..=MOST_RUNS {
            let mut search = self.searcher.start(&self.board, &self.settings);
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
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// How much of its limit the search has used, if it has one and is still running.
    pub fn fraction(&self) -> Option<f64> {
        let limited = self.settings.time_limit.is_finite() && !self.is_checking();
        limited.then(|| match self.limit {
            Limit::At(last) => self.steps as f64 / last.max(1) as f64,
            Limit::NotBefore(_) => (self.milliseconds / 1e3 / self.settings.time_limit).min(1.0),
        })
    }

    pub fn is_checking(&self) -> bool {
        !matches!(self.stage, Some(Stage::Searching(_)))
    }

    /// What a replay of the finished search can use.
    pub fn hand_over(&mut self) -> (Searcher, Checkpoints<Search>) {
        (std::mem::take(&mut self.searcher), std::mem::take(&mut self.checkpoints))
    }
}
