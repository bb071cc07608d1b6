//! Every solver on one board, best first.

use crate::board::Board;
use crate::options::Choice;
use crate::scene::Limit;
use crate::search::{Options, Seconds, Settings, Solver};
use crate::sorting::sort_by_key;
use crate::trial::{QueryResult, Trial};
use crate::work::{Pacer, Progress, pause};

/// For IDA*, so that a ranking never takes long.
const TIME_LIMIT: Seconds = Seconds(1.0);

/// A solver that cannot run on the board has no result.
pub type Rank = (&'static Solver, Option<QueryResult>);

/// Runs every solver with the movement of `options`, and orders them by cost, then by cells expanded.
pub async fn rank_solvers(board: &Board, options: &Options, pacer: &Pacer) -> Vec<Rank> {
    let solvers = <&Solver>::ALL;
    let mut rows = Vec::new();
    for &solver in solvers {
        let fraction = rows.len() as f64 / solvers.len() as f64;
        pacer.report(Progress::new("Ranking the solvers", Some(fraction)));
        let mut settings = Settings::new(solver).with_movement_of(options);
        settings.options.time_limit = TIME_LIMIT;
        let result = match Trial::new(board, &settings, Limit::CLOCK) {
            Ok(mut trial) => Some(trial.run(&pacer.silent()).await.result()),
            Err(_) => None,
        };
        rows.push((solver, result));
        pause().await;
    }
    // Costs are never negative, so their bits sort as they do.
    let figures =
        |result: QueryResult| (result.cost.map_or(u64::MAX, f64::to_bits), result.expanded);
    sort_by_key(&mut rows, |(_, result)| (result.is_none(), result.map(figures)));
    rows
}
