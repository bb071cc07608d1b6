//! A search run to its end in slices: timed, held to its time limit, and checked.

use super::{Outcome, Reference, Route, Search, Settings, Tally, Truth};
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
}

pub struct Trial {
    board: Board,
    settings: Settings,
    limit: Limit,
    stage: Stage,
    found: Option<(Outcome, Option<Route>)>,
    steps: u64,
    tally: Tally,
    milliseconds: f64,
    checkpoints: Checkpoints<Search>,
}

enum Stage {
    Searching(Search),
    /// No search is in hand, so that the next one can reuse its memory.
    Resting,
    Checking(Reference),
}

/// Browser clocks tick every 0.1 to 1 ms, so anything shorter than this is repeated.
const MEASURABLE_MILLISECONDS: f64 = 4.0;

impl Trial {
    pub fn new(board: &Board, settings: &Settings, limit: Limit) -> Result<Self> {
        Ok(Self {
            stage: Stage::Searching(Search::new(board, settings)?),
            board: board.clone(),
            settings: settings.effective(),
            limit: if settings.takes("time-limit") { limit } else { Limit::CLOCK },
            found: None,
            steps: 0,
            tally: Tally::default(),
            milliseconds: 0.0,
            checkpoints: Checkpoints::default(),
        })
    }

    /// Works for one slice, and gives the report when all is done.
    pub fn work(&mut self, slice: Slice) -> Option<Report> {
        if matches!(self.stage, Stage::Searching(_)) {
            self.search(slice)?;
            self.stage = Stage::Resting;
            self.remeasure(slice);
            self.stage = Stage::Checking(Reference::new(&self.board, self.settings.diagonal));
        }
        let Stage::Checking(reference) = &mut self.stage else { return None };
        let truth = reference.work(slice)?;
        self.stage = Stage::Resting;
        let (outcome, route) = self.found.take()?;
        let (steps, tally, milliseconds) = (self.steps, self.tally, self.milliseconds);
        Some(Report { outcome, route, steps, tally, milliseconds, truth })
    }

    fn search(&mut self, slice: Slice) -> Option<()> {
        let Stage::Searching(search) = &mut self.stage else { return None };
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
        let (outcome, before) = (outcome?, slice.now());
        self.found = Some((outcome, search.route()));
        self.milliseconds += slice.now() - before;
        Some(())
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
            let mut search = Search::unchecked(&self.board, &self.settings);
            search.run(self.steps);
            std::hint::black_box(search.route());
            let elapsed = slice.now() - before;
            self.milliseconds = elapsed / f64::from(runs);
            if elapsed >= MEASURABLE_MILLISECONDS {
                break;
            }
        }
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
        matches!(self.stage, Stage::Checking(_))
    }

    pub fn take_checkpoints(&mut self) -> Checkpoints<Search> {
        std::mem::take(&mut self.checkpoints)
    }
}
