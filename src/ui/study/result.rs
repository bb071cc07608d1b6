//! The stats panel: the verdict on a search, and its figures at the step shown.

use yew::prelude::*;

use crate::app::{App, Run, Status};
use crate::board::{STRAIGHT, in_moves};
use crate::figures::{decimal, duration};
use crate::replay::ComputedRun;
use crate::trial::{Fix, Tone, Verdict};
use crate::ui::controls::results::{cost_figure, count_figure, fix_button};
use crate::ui::controls::{card, figure, section};
use crate::ui::store::{Props, Store};

fn verdict(store: &Store, Verdict { tone, headline, reason, fix }: &Verdict) -> Html {
    let fix = fix.as_ref().map(|fix| fix_button(store, fix));
    card(Some(*tone), headline, html!(<>{ reason }{ " " }{ fix }</>))
}

fn summary(store: &Store, app: &App) -> Html {
    let board = app.document.board();
    let settings = app.document.settings();
    let name = settings.solver.name;
    let plain = |headline, text: &str| card(None, headline, html!({ text }));
    if let Err(refusal) = settings.check(board) {
        let fix = fix_button(store, &Fix::astar(&settings));
        let body = html!(<>{ refusal.to_string() }{ ". " }{ fix }</>);
        return html!(<div role="alert">{ card(Some(Tone::Caution), "Not on this board", body) }</div>);
    }
    match (app.status(), app.timeline.runs().first().and_then(Run::finished)) {
        (Status::Ended(_), Some(solved)) => verdict(store, &solved.verdict),
        (Status::Idle, _) => {
            plain("Ready", &format!("Press Solve to watch {name} find a way from S to G."))
        }
        _ if app.timeline.runs().is_empty() => {
            plain("Making the board", "Skip to the end to use it now.")
        }
        (Status::Paused, _) => plain("Paused", "Step through the search, or drag the timeline."),
        _ => plain("Searching", &format!("{name} is looking for the goal.")),
    }
}

/// The result in a line.
pub fn gist(ComputedRun { verdict, report, .. }: &ComputedRun) -> String {
    let cost =
        report.route.as_ref().map(|route| format!(": cost {}", decimal(route.cost_in_moves())));
    verdict.headline.clone() + &cost.unwrap_or_default()
}

fn figures(solved: Option<&ComputedRun>) -> Html {
    let report = solved.filter(|solved| solved.replay.is_at_end()).map(|solved| &solved.report);
    let route = report.and_then(|report| report.route.as_ref());
    let time = report.map(|report| report.milliseconds);
    let path_cost = route.map(|route| route.cost);
    let best = report.and_then(|report| report.optimum.cheapest());
    let is_any_angle = report.is_some_and(|report| report.problem.solver.is_any_angle());
    // The cheapest cost and the moves are shown only where they say something that the cost does
    // not.
    let is_cheapest = best.is_none_or(|best| Some(best.cost) == path_cost);
    let is_plain = route.is_none_or(|route| route.cost == route.moves() as u64 * STRAIGHT);
    html! {
        <dl class={classes!("figures", is_cheapest.then_some("no-best"), is_plain.then_some("no-moves"))} hidden={solved.is_none()}>
            { cost_figure("Path cost", "cost", route) }
            { figure("Search time", time.map(duration), Some(("search-time", time))) }
            { count_figure("Cells expanded", "expanded", solved.map(|solved| solved.replay.journal().expanded())) }
            { count_figure("Largest frontier", "frontier", report.map(|report| report.stats.largest_frontier.into())) }
            { cost_figure(if is_any_angle { "Cheapest on the grid" } else { "Cheapest" }, "best-cost", best) }
            { count_figure(if is_any_angle { "Straight lines" } else { "Moves" }, "moves", route.map(|route| route.moves() as u64)) }
            if let Some(round) = solved.and_then(ComputedRun::round) {
                { count_figure("Round", "round", Some(round.number.into())) }
                { figure("Threshold", Some(decimal(in_moves(round.threshold))), Some(("threshold", Some(in_moves(round.threshold))))) }
            }
        </dl>
    }
}

#[component]
pub fn ResultPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let body = html! {
        <>
            <div data-testid="status" data-value={app.status().id()}>{ summary(store, &app) }</div>
            { figures(app.timeline.solved()) }
        </>
    };
    // An inspected search needs the room until it has a result.
    let is_folded = app.timeline.inspector().is_some() && app.result_in(0).is_none();
    html!(<div class={classes!("result", app.wants_inspector().then_some("brief"), is_folded.then_some("unseen"))}>{ section("Result", body) }</div>)
}
