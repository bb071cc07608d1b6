//! The stats panel: the verdict on a search, and its figures at the step shown.

use yew::prelude::*;

use crate::app::{Action, App, Run, Solved, Status};
use crate::board::in_moves;
use crate::figures::{decimal, duration, grouped};
use crate::lab::trial::{Fix, Tone, Verdict};
use crate::search::Route;
use crate::ui::controls::{card, figure, link_button, section};
use crate::ui::store::{Props, Store};

pub fn fix_button(store: &Store, Fix { label, settings }: &Fix) -> Html {
    link_button(label, store.on_click(Action::Adopt(*settings)))
}

fn verdict(store: &Store, Verdict { tone, headline, reason, fix }: &Verdict) -> Html {
    let fix = fix.as_ref().map(|fix| fix_button(store, fix));
    card(Some(*tone), headline, html!(<>{ reason }{ " " }{ fix }</>))
}

fn summary(store: &Store, app: &App) -> Html {
    let (board, settings) = app.question();
    let name = settings.solver.name;
    let plain = |headline, text: &str| card(None, headline, html!({ text }));
    if let Err(refusal) = settings.check(&board) {
        let fix = fix_button(store, &Fix::astar(&settings));
        let body = html!(<>{ refusal.to_string() }{ ". " }{ fix }</>);
        return html!(<div role="alert">{ card(Some(Tone::Caution), "Not on this board", body) }</div>);
    }
    match (app.status(), app.timeline.runs().first().and_then(Run::finished)) {
        (Status::Ended(_), Some(solved)) => verdict(store, &solved.verdict),
        (Status::Idle, _) if app.activity.play().is_some() => {
            plain("Stuck?", &format!("Take a hint, or let {name} finish from where you stand."))
        }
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
pub fn gist(Solved { verdict, report, .. }: &Solved) -> String {
    let cost =
        report.route.as_ref().map(|route| format!(": cost {}", decimal(in_moves(route.cost))));
    verdict.headline.clone() + &cost.unwrap_or_default()
}

fn figures(solved: Option<&Solved>) -> Html {
    let report = solved.filter(|solved| solved.replay.is_at_end()).map(|solved| &solved.report);
    let cost = |name, id, route: Option<&Route>| {
        let cost = route.map(|route| in_moves(route.cost));
        figure(name, cost.map(decimal), Some((id, cost)))
    };
    let whole = |name, id, number: Option<u64>| {
        figure(name, number.map(grouped), Some((id, number.map(|number| number as f64))))
    };
    let route = report.and_then(|report| report.route.as_ref());
    let time = report.map(|report| report.milliseconds);
    html! {
        <dl class="figures">
            { cost("Path cost", "cost", route) }
            { cost("Cheapest", "best-cost", report.and_then(|report| report.optimum.cheapest())) }
            { whole("Moves", "moves", route.map(|route| route.moves() as u64)) }
            { whole("Cells expanded", "expanded", solved.map(|solved| solved.replay.tape().expanded())) }
            { whole("Largest frontier", "frontier", report.map(|report| report.stats.largest_frontier.into())) }
            { figure("Search time", time.map(duration), Some(("search-time", time))) }
            if let Some(round) = solved.and_then(Solved::round) {
                { whole("Round", "round", Some(round.number.into())) }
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
            if app.activity.play().is_none() || !app.timeline.runs().is_empty() {
                { figures(app.timeline.runs().first().and_then(Run::solved)) }
            }
        </>
    };
    // An inspected search needs the room until it has a result.
    let is_folded = app.timeline.inspector().is_some() && app.result_in(0).is_none();
    html!(<div class={classes!("stats", is_folded.then_some("unseen"))}>{ section(if app.activity.play().is_some() { "Solver" } else { "Result" }, body) }</div>)
}
