//! Runs many queries on one map, in slices, timing each.

use crate::board::Board;
use crate::error::Result;
use crate::format::scenario::Query;
use crate::search::{Outcome, Problem, Search, Searcher, Settings};
use crate::work::{Pending, Slice};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BatchAnswer {
    pub outcome: Outcome,
    pub cost: Option<f64>,
    pub expanded: u64,
    pub milliseconds: f64,
}

/// Some files round costs to two decimals.
const TOLERANCE: f64 = 0.0051;

impl BatchAnswer {
    /// Whether it agrees with the published cost. A cost of 0 between different cells
    /// means that they are not connected.
    pub fn matches(&self, query: &Query) -> bool {
        match self.cost {
            Some(cost) => (cost - query.cost).abs() <= TOLERANCE,
            None => {
                self.outcome == Outcome::NoPath && query.cost == 0.0 && query.start != query.goal
            }
        }
    }
}

pub struct Batch {
    boards: Vec<Board>,
    settings: Settings,
    searcher: Searcher,
    /// The next query being posed, which has the searcher meanwhile.
    posing: Option<Pending<(Problem, Searcher)>>,
    /// The search in hand, and its time so far.
    current: Option<(Search, f64)>,
    answers: Vec<BatchAnswer>,
}

impl Batch {
    pub fn new(boards: Vec<Board>, settings: &Settings) -> Result<Self> {
        boards.iter().try_for_each(|board| settings.check(board))?;
        let settings = settings.normalised();
        let searcher = Searcher::default();
        Ok(Self { boards, settings, searcher, posing: None, current: None, answers: Vec::new() })
    }

    fn next_search(&mut self, slice: Slice) -> Option<(Search, f64)> {
        let posing = self.posing.get_or_insert_with(|| {
            let board = self.boards[self.answers.len()].clone();
            let settings = self.settings;
            let mut searcher = std::mem::take(&mut self.searcher);
            Box::pin(async move { (searcher.pose(&board, &settings).await, searcher) })
        });
        let (problem, searcher) = slice.poll(posing.as_mut())?;
        self.posing = None;
        self.searcher = searcher;
        Some((self.searcher.start(problem), 0.0))
    }

    /// Works for one slice. Returns whether every query is answered.
    pub fn work(&mut self, slice: Slice) -> bool {
        while self.answers.len() < self.boards.len() {
            let Some((mut search, earlier)) =
                self.current.take().or_else(|| self.next_search(slice))
            else {
                return false;
            };
            let before = slice.now();
            let spent = || earlier + slice.now() - before;
            let outcome = slice.run(|steps| {
                let late =
                    || (spent() >= self.settings.time_limit()?).then_some(Outcome::TimeLimit);
                search.run(steps).or_else(late)
            });
            let Some(outcome) = outcome else {
                self.current = Some((search, spent()));
                return false;
            };
            let cost = search.route().map(|route| route.total());
            self.answers.push(BatchAnswer {
                outcome,
                cost,
                expanded: search.expanded(),
                milliseconds: spent(),
            });
            self.searcher.recycle(search);
            if slice.is_over() {
                break;
            }
        }
        self.answers.len() == self.boards.len()
    }

    /// The answers so far, in the order of the queries.
    pub fn answers(&self) -> &[BatchAnswer] {
        &self.answers
    }

    pub fn fraction(&self) -> f64 {
        self.answers.len() as f64 / self.boards.len() as f64
    }
}

pub fn mean_milliseconds(answers: &[BatchAnswer]) -> f64 {
    let total: f64 = answers.iter().map(|answer| answer.milliseconds).sum();
    total / answers.len().max(1) as f64
}
