//! Runs many queries on one map, timing each.

use super::report::QueryResult;
use crate::board::Board;
use crate::error::Result;
use crate::search::{Outcome, Searcher, Settings};
use crate::work::{Pacer, Progress, pause};

/// Searches each board in turn.
pub async fn run_queries(
    boards: &[Board],
    settings: &Settings,
    pacer: &Pacer,
) -> Result<Vec<QueryResult>> {
    boards.iter().try_for_each(|board| settings.check(board))?;
    let settings = settings.normalised();
    let mut searcher = Searcher::default();
    let mut results = Vec::new();
    for board in boards {
        let fraction = results.len() as f64 / boards.len() as f64;
        pacer.report(Progress::new(format!("Query {}", results.len() + 1), Some(fraction)));
        results.push(run_query(board, &settings, &mut searcher, pacer).await);
        pause().await;
    }
    Ok(results)
}

async fn run_query(
    board: &Board,
    settings: &Settings,
    searcher: &mut Searcher,
    pacer: &Pacer,
) -> QueryResult {
    let problem = searcher.pose(board, settings).await;
    let mut search = searcher.start(problem);
    let mut milliseconds = 0.0;
    let batch = |steps| {
        let before = pacer.now();
        let outcome = search.run(steps);
        milliseconds += pacer.now() - before;
        let is_late = settings.time_limit().is_some_and(|limit| milliseconds >= limit);
        outcome.or(is_late.then_some(Outcome::TimeLimit))
    };
    let outcome = pacer.run_in_batches(batch).await;
    let before = pacer.now();
    let cost = search.route().map(|route| route.cost_in_moves());
    milliseconds += pacer.now() - before;
    let expanded = search.expanded();
    searcher.recycle(search);
    QueryResult { outcome, cost, expanded, milliseconds }
}

pub fn mean_milliseconds(results: &[QueryResult]) -> f64 {
    let total: f64 = results.iter().map(|result| result.milliseconds).sum();
    total / results.len().max(1) as f64
}
