//! Every solver on one board, best first.

use crate::board::{Board, Diagonal};
use crate::lab::trial::{Report, Trial};
use crate::options::Choice;
use crate::scene::Limit;
use crate::search::{Seconds, Settings, Solver};
use crate::work::Slice;

/// For IDA*, so that a ranking never takes long.
const TIME_LIMIT: Seconds = Seconds(1.0);

pub struct Ranking {
    board: Board,
    diagonal: Diagonal,
    trial: Option<Trial>,
    /// By cost, then by cells expanded. A solver that cannot run on the board has no report.
    pub rows: Vec<(&'static Solver, Option<Report>)>,
}

impl Ranking {
    pub fn new(board: &Board, diagonal: Diagonal) -> Self {
        Self { board: board.clone(), diagonal, trial: None, rows: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.rows.len() == <&Solver>::ALL.len()
    }

    pub fn work(&mut self, slice: Slice) {
        let Some(&solver) = <&Solver>::ALL.get(self.rows.len()) else { return };
        let mut settings = Settings::of(solver).moving(self.diagonal);
        settings.options.time_limit = TIME_LIMIT;
        self.trial =
            self.trial.take().or_else(|| Trial::new(&self.board, &settings, Limit::CLOCK).ok());
        let report = self.trial.as_mut().map(|trial| trial.work(slice));
        if report != Some(None) {
            self.trial = None;
            self.rows.push((solver, report.flatten()));
            self.rows.sort_by_key(|(_, report)| {
                let cost = report
                    .as_ref()
                    .and_then(|report| report.route.as_ref())
                    .map(|route| route.cost);
                (
                    cost.unwrap_or(u64::MAX),
                    report.as_ref().map_or(u64::MAX, |report| report.stats.expanded),
                )
            });
        }
    }
}
