//! `mazelab solve`.

use serde_json::json;

use super::{print, progress};
use crate::board::in_moves;
use crate::error::Result;
use crate::figures::{count, decimal, duration, grouped};
use crate::scene::{Draft, Scene};
use crate::search::{Outcome, Report, Route, Trial, Verdict};
use crate::study::trace::Trace;

pub fn run(draft: Draft, json: bool, trace: bool) -> Result<bool> {
    let limit = draft.moment.limit(0);
    let scene = progress::build(draft)?;
    let mut trial = Trial::new(&scene.board, &scene.settings, limit)?;
    let report = progress::drive(|slice| {
        trial.work(slice).ok_or_else(|| {
            (
                format!("searching: {} expanded", count(trial.tally().expanded, "cell")),
                trial.fraction(),
            )
        })
    });
    if trace {
        Trace::new(&scene.board, &scene.settings, report.steps)
            .try_for_each(|text| print(&text))?;
    } else {
        print(&if json { as_json(&scene, &report) } else { as_text(&scene, &report) })?;
    }
    Ok(report.outcome == Outcome::Found)
}

fn cost(route: Option<&Route>) -> Option<f64> {
    route.map(|route| in_moves(route.cost))
}

fn as_json(scene: &Scene, report: &Report) -> String {
    let cells = report.route.iter().flat_map(|route| &route.cells);
    let path: Vec<_> =
        cells.map(|&cell| scene.board.layout().point(cell)).map(|at| [at.x, at.y]).collect();
    let object = json!({
        "status": report.outcome.id(),
        "cost": cost(report.route.as_ref()),
        "best_cost": cost(report.truth.cheapest()),
        "path": path,
        "expanded": report.tally.expanded,
        "milliseconds": report.milliseconds,
    });
    format!("{object}\n")
}

fn as_text(scene: &Scene, report: &Report) -> String {
    let Scene { board, settings, .. } = scene;
    let verdict = Verdict::new(board, settings, report);
    let rows = [
        ("solver", Some(settings.solver.name.to_owned())),
        ("board", Some(format!("{}, from {} to {}", board.size(), board.start(), board.goal()))),
        ("path cost", cost(report.route.as_ref()).map(decimal)),
        ("cheapest", cost(report.truth.cheapest()).map(decimal)),
        ("moves", report.route.as_ref().map(|route| grouped(route.moves() as u64))),
        ("cells expanded", Some(grouped(report.tally.expanded))),
        ("largest frontier", Some(grouped(report.tally.largest_frontier.into()))),
        ("rounds", report.tally.round.map(|round| grouped(round.number.into()))),
        ("search time", Some(duration(report.milliseconds))),
    ];
    let table =
        rows.into_iter().filter_map(|(name, value)| Some(format!("{name:<18}{}\n", value?)));
    format!("{}.\n{}\n\n{}", verdict.headline, verdict.reason, table.collect::<String>())
}
