//! `mazelab bench`.

use serde_json::json;

use super::flags::Flags;
use super::output::{print, warn};
use super::{files, input, progress};
use crate::error::{Result, error};
use crate::figures::{duration, grouped};
use crate::format::{file, scenario};
use crate::scene::Draft;
use crate::trial::{mean_milliseconds, run_queries};
use crate::work::finish;

const MISMATCHES_SHOWN: usize = 10;

pub fn run(
    (map, mut notes): (Draft, Vec<String>),
    scenario: &str,
    flags: &Flags,
    every: usize,
    json: bool,
) -> Result<bool> {
    if let Some((key, _)) = flags.ends().first() {
        return Err(error!("--{key} does not apply to bench: each query has its own"));
    }
    let scene = progress::build(map)?;
    let (queries, boards, skipped) = files::parse_file(scenario, |bytes| {
        let all = finish(scenario::read(&file::decode_text(bytes)?))?;
        let mut queries: Vec<_> = all.into_iter().step_by(every).collect();
        let skipped = scenario::drop_walled_queries(&mut queries, &scene.board.grid)?;
        let boards =
            queries.iter().map(|query| query.apply_to(&scene.board)).collect::<Result<Vec<_>>>()?;
        Ok((queries, boards, skipped))
    })?;
    notes.extend(scenario::note_on_skipped(skipped));
    input::print_notes(&notes);
    let results =
        progress::drive(async |pacer| run_queries(&boards, &scene.settings, pacer).await)?;

    let pairs = queries.iter().zip(&results);
    let mismatches: Vec<_> = pairs.filter(|(query, answer)| !answer.matches(query)).collect();
    for (query, answer) in mismatches.iter().take(MISMATCHES_SHOWN) {
        let got = answer.cost.map_or(answer.outcome.id().to_owned(), |cost| format!("{cost:.4}"));
        warn(&format!(
            "line {}: {} to {}: published {}, got {got}",
            query.line, query.start, query.goal, query.cost
        ));
    }
    let total = queries.len();
    let matched = queries.len() - mismatches.len();
    let mean = mean_milliseconds(&results);
    print(&if json {
        format!(
            "{}\n",
            json!({ "queries": total, "matched": matched, "skipped": skipped, "mean_microseconds": mean * 1e3 })
        )
    } else {
        let matched = grouped(matched as u64);
        let total = grouped(total as u64);
        format!(
            "{matched} of {total} queries match the published cost; {} a query\n",
            duration(mean)
        )
    })?;
    Ok(mismatches.is_empty())
}
