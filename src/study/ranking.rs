//! Every solver on one board, best first.

use crate::board::Board;
use crate::options::Choice;
use crate::scene::Limit;
use crate::search::{Options, Seconds, Settings, Solver};
use crate::trial::{BatchAnswer, Trial};
use crate::work::Slice;

/// For IDA*, so that a ranking never takes long.
const TIME_LIMIT: Seconds = Seconds(1.0);

/// A solver that cannot run on the board has no answer.
pub type Rank = (&'static Solver, Option<BatchAnswer>);

pub struct Ranking {
    board: Board,
    /// Those that pose the problem.
    options: Options,
    trial: Option<Trial>,
    rows: Vec<Rank>,
}

impl Ranking {
    pub fn new(board: &Board, options: Options) -> Self {
        Self { board: board.clone(), options, trial: None, rows: Vec::new() }
    }

    pub fn fraction(&self) -> f64 {
        self.rows.len() as f64 / <&Solver>::ALL.len() as f64
    }

    /// Gives the solvers by cost, then by cells expanded.
    pub fn work(&mut self, slice: Slice) -> Option<Vec<Rank>> {
        let Some(&solver) = <&Solver>::ALL.get(self.rows.len()) else {
            // Costs are never negative, so their bits sort as they do.
            let figures =
                |answer: BatchAnswer| (answer.cost.map_or(u64::MAX, f64::to_bits), answer.expanded);
            self.rows.sort_by_key(|(_, answer)| (answer.is_none(), answer.map(figures)));
            return Some(std::mem::take(&mut self.rows));
        };
        let mut settings = Settings::new(solver).with_movement_of(&self.options);
        settings.options.time_limit = TIME_LIMIT;
        self.trial =
            self.trial.take().or_else(|| Trial::new(&self.board, &settings, Limit::CLOCK).ok());
        let answer = match &mut self.trial {
            Some(trial) => Some(trial.work(slice)?.answer()),
            None => None,
        };
        self.trial = None;
        self.rows.push((solver, answer));
        None
    }
}
