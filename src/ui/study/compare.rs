//! The results of a comparison, as a table and as bars, and the ranking of every solver.

use yew::prelude::*;

use crate::app::{App, StudyAction};
use crate::figures::{decimal, duration, grouped};
use crate::replay::ComputedRun;
use crate::scene::{PANES, ViewChange};
use crate::search::Outcome;
use crate::study::{Rank, StepQuery, differences};
use crate::trial::QueryResult;
use crate::ui::controls::{button, card, hint, section, table};
use crate::ui::store::Props;

const MEASURES: [&str; 4] = ["Cost", "Expanded", "Frontier", "Time"];

/// Each measure as a number and as text.
fn measures(figures: Option<(QueryResult, u32)>) -> [(f64, String); 4] {
    let Some((answer, frontier)) = figures else { return MEASURES.map(|_| (0.0, "–".into())) };
    let cost = match (answer.cost, answer.outcome) {
        (Some(cost), Outcome::Nearest) => (cost, format!("{}, near", decimal(cost))),
        (Some(cost), _) => (cost, decimal(cost)),
        (_, Outcome::NoPath) => (0.0, "no path".into()),
        (_, Outcome::GaveUp) => (0.0, "gave up".into()),
        _ => (0.0, "time limit".into()),
    };
    let count = |number: u64| (number as f64, grouped(number));
    let time = (answer.milliseconds, duration(answer.milliseconds));
    [cost, count(answer.expanded), count(frontier.into()), time]
}

fn measures_of(ComputedRun { report, judgement, .. }: &ComputedRun) -> [(f64, String); 4] {
    let [mut cost, expanded, frontier, mut time] =
        measures(Some((report.result(), report.stats.largest_frontier)));
    if let Some(judgement) = judgement {
        cost.1 = judgement.why_no_cost().map_or(cost.1, str::to_lowercase);
        // An answer from a link or a file has no time, and the A* of a heuristic alone is not timed.
        if report.milliseconds == 0.0 || judgement.audit.is_some() {
            time = (0.0, "–".into());
        }
    }
    [cost, expanded, frontier, time]
}

/// What there is to say of the user's own search, if it is in the comparison.
fn user_search_card(app: &App) -> Option<Html> {
    let text = match app.ensure_checkable() {
        _ if app.shows_answer_from_link() => {
            let verdict = &app.timeline.solved()?.verdict;
            format!("A is the answer that the link holds, and was not run here. {}", verdict.reason)
        }
        _ if !app.lacks_user_answer() => {
            format!("A: {}", app.judgement_in(0)?.fault.as_ref()?.text)
        }
        Err(refusal) => format!("{refusal}."),
        Ok(()) => {
            "Your search has no answer for this board. Run it in Check, or take it out.".into()
        }
    };
    Some(html!(<p class="card caution" data-testid="yours">{ text }</p>))
}

fn chart(rows: &[[(f64, String); 4]]) -> Html {
    let group = |(measure, name): (usize, &&str)| {
        let most = rows.iter().map(|row| row[measure].0).fold(f64::MIN_POSITIVE, f64::max);
        let bar = |(row, letter): (&[(f64, String); 4], &str)| html!(<span>{ letter }<i style={format!("width:{:.1}%", row[measure].0 / most * 88.0)} /></span>);
        html!(<div><b>{ *name }</b>{ for rows.iter().zip(PANES).map(bar) }</div>)
    };
    html!(<div class="chart" role="img" aria-label="The table's figures as bars">{ for MEASURES.iter().enumerate().map(group) }</div>)
}

fn ranking(ranking: &[Rank]) -> Html {
    let rows = ranking.iter().map(|(solver, answer)| {
        let [(_, cost), (_, expanded), _, (_, time)] = measures(answer.map(|answer| (answer, 0)));
        vec![
            solver.name.into(),
            if answer.is_some() { cost } else { "cannot run".into() },
            expanded,
            time,
        ]
    });
    html! {
        <>
            <div class="wide-table" tabindex="0" role="group" aria-label="Ranking">{ table("ranking", &["Solver", "Cost", "Expanded", "Time"], rows, None) }</div>
            { hint("By cost, then cells expanded, each with its default settings and A's diagonal rule, unit and budget. The wall follower moves straight, Theta* at any angle, and IDA* gets one second.") }
        </>
    }
}

#[component]
pub fn ComparePanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let rows: Vec<_> = app
        .timeline
        .runs()
        .iter()
        .map(|run| run.solved().map_or_else(|| measures(None), measures_of))
        .collect();
    let texts = rows.iter().zip(PANES).map(|(row, letter)| {
        std::iter::once(letter.to_owned()).chain(row.iter().map(|(_, text)| text.clone())).collect()
    });
    let refusals = app.lettered_settings().into_iter().filter_map(|(letter, settings)| {
        Some(settings.check(app.document.board()).err()?.within(letter))
    });
    let rank = ViewChange::Rank(!app.document.view().rank);
    let body = html! {
        <>
            <div data-testid="status" data-value={app.status().id()}>
                if rows.is_empty() && !app.lacks_user_answer() {
                    { card(None, "Ready", html!("Press Solve to run them side by side. An edit then solves them all again.")) }
                }
            </div>
            { user_search_card(&app) }
            { for refusals.map(|refusal| html!(<p class="card caution" role="alert">{ format!("{refusal}.") }</p>)) }
            { differences::differing_rules(&app.lettered_settings()).map(|text| html!(<p class="card caution" data-testid="rules">{ text }</p>)) }
            if !rows.is_empty() {
                <div class="wide-table lettered" tabindex="0" role="group" aria-label="Figures">{ table("comparison", &[["Pane"].as_slice(), &MEASURES].concat(), texts, None) }</div>
                { chart(&rows) }
                { button("Jump to where they differ", store.on_click(StudyAction::FindStep(StepQuery::FirstDifference))) }
            }
            { button(if app.document.view().rank { "Hide the ranking" } else { "Rank every solver" }, store.on_click(rank)) }
            { app.study.ranking().map(ranking) }
        </>
    };
    section("Comparison", body)
}
