//! The results of a comparison, as a table and as bars, and the ranking of every solver.

use yew::prelude::*;

use crate::app::{Action, Run};
use crate::board::in_moves;
use crate::figures::{decimal, duration, grouped};
use crate::lab::study::{Ranking, differences};
use crate::lab::trial::Report;
use crate::scene::View;
use crate::search::Outcome;
use crate::ui::controls::{button, card, hint, section, table};
use crate::ui::store::Props;

const MEASURES: [&str; 4] = ["Cost", "Expanded", "Frontier", "Time"];

/// Each measure as a number and as text.
fn measures(report: Option<&Report>) -> [(f64, String); 4] {
    let Some(report) = report else { return MEASURES.map(|_| (0.0, "–".into())) };
    let cost = match (&report.route, report.outcome) {
        (Some(route), _) => (in_moves(route.cost), decimal(in_moves(route.cost))),
        (_, Outcome::NoPath) => (0.0, "no path".into()),
        (_, Outcome::GaveUp) => (0.0, "gave up".into()),
        _ => (0.0, "time limit".into()),
    };
    let whole = |number: u64| (number as f64, grouped(number));
    let time = (report.milliseconds, duration(report.milliseconds));
    [cost, whole(report.stats.expanded), whole(report.stats.largest_frontier.into()), time]
}

fn chart(rows: &[[(f64, String); 4]]) -> Html {
    let group = |(measure, name): (usize, &&str)| {
        let most = rows.iter().map(|row| row[measure].0).fold(f64::MIN_POSITIVE, f64::max);
        let bar = |(row, letter): (&[(f64, String); 4], &str)| html!(<span>{ letter }<i style={format!("width:{:.1}%", row[measure].0 / most * 88.0)} /></span>);
        html!(<div><b>{ *name }</b>{ for rows.iter().zip(crate::scene::PANES).map(bar) }</div>)
    };
    html!(<div class="chart" role="img" aria-label="The table's figures as bars">{ for MEASURES.iter().enumerate().map(group) }</div>)
}

fn ranking(ranking: &Ranking) -> Html {
    let rows = ranking.rows.iter().map(|(solver, report)| {
        let [(_, cost), (_, expanded), _, (_, time)] = measures(report.as_ref());
        vec![
            solver.name.into(),
            if report.is_some() { cost } else { "cannot run".into() },
            expanded,
            time,
        ]
    });
    html! {
        <>
            <div class="wide-table" tabindex="0" role="group" aria-label="Ranking">{ table("ranking", &["Solver", "Cost", "Expanded", "Time"], rows, None) }</div>
            { hint("By cost, then cells expanded, each with its default settings and A's diagonal rule. The wall follower moves straight, and IDA* gets one second.") }
        </>
    }
}

#[component]
pub fn ComparePanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let rows: Vec<_> = app
        .runs()
        .iter()
        .map(|run| measures(Run::solved(run).map(|solved| &solved.report)))
        .collect();
    let texts = rows.iter().zip(crate::scene::PANES).map(|(row, letter)| {
        std::iter::once(letter.to_owned()).chain(row.iter().map(|(_, text)| text.clone())).collect()
    });
    let refusals = app.lettered().into_iter().filter_map(|(letter, settings)| {
        Some(settings.check(&app.scene.board).err()?.within(letter))
    });
    let rank = Action::Set("rank", u8::from(!app.scene.view.rank).to_string());
    let body = html! {
        <>
            <div data-testid="status" data-value={app.status().id()}>
                if rows.is_empty() {
                    { card(None, "Ready", html!("Press Solve to run them side by side. Edits apply to all.")) }
                }
            </div>
            { for refusals.map(|refusal| html!(<p class="card caution" role="alert">{ format!("{refusal}.") }</p>)) }
            { differences::differing_rules(&app.lettered()).map(|text| html!(<p class="card caution" data-testid="rules">{ text }</p>)) }
            if !rows.is_empty() {
                <div class="wide-table lettered" tabindex="0" role="group" aria-label="Figures">{ table("comparison", &[["Pane"].as_slice(), &MEASURES].concat(), texts, None) }</div>
                { chart(&rows) }
                { button("Jump to where they differ", store.on_click(Action::SeekDifference)) }
            }
            { button(if app.scene.view.rank { "Hide the ranking" } else { "Rank every solver" }, store.on_click(rank)) }
            { app.study.ranking.as_ref().map(ranking) }
        </>
    };
    section("Comparison", body)
}
