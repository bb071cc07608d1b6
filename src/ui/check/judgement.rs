//! What the user's own search came to: the verdict, its figures, and what it logged.

use yew::prelude::*;

use super::report::{findings, marks};
use crate::app::{App, CheckAction, CheckReport, Highlight, TimelineAction};
use crate::check::estimates::Audit;
use crate::check::{BOARDS, Judgement};
use crate::figures::{count, grouped};
use crate::replay::ComputedRun;
use crate::trial::Tone;
use crate::ui::controls::inputs::filtered_menu;
use crate::ui::controls::results::{cost_figure, count_figure};
use crate::ui::controls::{button, card, hint, link_button};
use crate::ui::store::{Props, Store};

fn verdict(
    store: &Store,
    app: &App,
    ComputedRun { verdict, .. }: &ComputedRun,
    judgement: &Judgement,
) -> Html {
    let seek =
        judgement.wrong_step().filter(|&step| step != app.timeline.wanted_step()).map(|step| {
            link_button(
                &format!("Go to step {}", grouped(step)),
                store.on_click(TimelineAction::Seek(step)),
            )
        });
    let is_unconfirmed = app.shows_answer_from_link() && !app.check.workbench.is_external();
    let body = html! {
        <>
            { is_unconfirmed.then_some("The code has not been run here, and may do something else. ") }
            { &verdict.reason }{ " " }{ seek }
            { findings(store, app) }
        </>
    };
    card((!is_unconfirmed).then_some(verdict.tone), &verdict.headline, body)
}

fn summary(store: &Store, app: &App) -> Html {
    let plain = |headline, text: &str| card(None, headline, html!({ text }));
    let pass = app.check_report().filter(|report| report.examples.is_empty());
    match (app.timeline.solved().zip(app.judgement_in(0)), pass, app.ensure_checkable()) {
        _ if app.is_checking() => plain("Checking", &app.progress().unwrap_or_default().text),
        _ if app.sandbox_call().is_some() => {
            plain("Running", "Your code is at work on this board.")
        }
        _ if app.is_judging() => plain("Judging", "Mazelab is going through the answer."),
        (Some((solved, judgement)), ..) => verdict(store, app, solved, judgement),
        (_, Some(CheckReport { marks, assurance, .. }), _) => {
            let headline = format!("Passed all {}", count(marks.total().boards.into(), "board"));
            card(Some(Tone::Good), &headline, html!({ assurance }))
        }
        (.., Err(refusal)) => {
            plain("Not on this board", &format!("{refusal}. A check brings its own."))
        }
        _ if app.attempt().is_some() => {
            plain("Ready", "Its answer for this board can be replayed.")
        }
        _ if app.check.workbench.is_external() => {
            plain("Ready", "Drop its answer for this board on the page.")
        }
        _ => plain(
            "Ready",
            &format!(
                "Run it to watch it here. Check it to try {BOARDS} boards that tell right from wrong."
            ),
        ),
    }
}

fn audit(store: &Store, app: &App, Audit { too_high, inconsistent, expansions }: &Audit) -> Html {
    let [yours, without_estimate, ours] = *expansions;
    let high = too_high.len() as u64;
    let inconsistent = inconsistent.len() as u64;
    let saved = if yours <= without_estimate { "saves" } else { "wastes" };
    let saving = format!(
        "It {saved} {} of the {} that A* makes with no estimate. With Mazelab's own it makes {}.",
        grouped(without_estimate.abs_diff(yours)),
        count(without_estimate, "expansion"),
        grouped(ours)
    );
    let has_cells = |highlight| match highlight {
        Highlight::TooHigh => high > 0,
        Highlight::Inconsistent => inconsistent > 0,
        Highlight::Nothing => true,
    };
    html! {
        <>
            <dl class="figures three">
                { count_figure("Cells too high", "too-high", Some(high)) }
                { count_figure("Cells inconsistent", "inconsistent", Some(inconsistent)) }
                { count_figure("Cells expanded", "expanded", Some(yours)) }
            </dl>
            <p class="hint" data-testid="saving">{ saving }</p>
            { app.highlight().map(|shown| filtered_menu("Colour the cells", shown, &has_cells, store.callback(CheckAction::Highlight))) }
        </>
    }
}

fn figures(ComputedRun { report, replay, .. }: &ComputedRun) -> Html {
    html! {
        <dl class="figures three">
            { cost_figure("Path cost", "cost", report.route.as_ref()) }
            { cost_figure("Cheapest", "best-cost", report.optimum.cheapest()) }
            if report.stats.expanded > 0 {
                { count_figure("Cells expanded", "expanded", Some(replay.journal().expanded())) }
            }
        </dl>
    }
}

#[component]
pub fn JudgementPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let judged = app.timeline.solved().zip(app.judgement_in(0));
    let log = app.attempt().filter(|_| judged.is_some()).map(|attempt| attempt.reply.log.clone());
    html! {
        <section class="inline">
            <h2 class="unseen">{ "Result" }</h2>
            <div data-testid="status" data-value={app.status().id()}>{ summary(store, &app) }</div>
            { marks(&app) }
            if judged.is_some() && app.check.workbench.is_stale {
                { hint("The code has changed since this run.") }
            }
            if let Some(log) = log.filter(|log| !log.is_empty()) {
                <pre class="log" data-testid="log" tabindex="0" role="group" aria-label="Console">{ log }</pre>
            }
            if let Some((solved, judgement)) = judged.filter(|(_, judgement)| judgement.answer.is_some()) {
                { judgement.audit.as_ref().map_or_else(|| figures(solved), |found| audit(store, &app, found)) }
                { button("Compare with ours", store.on_click(CheckAction::Compare)) }
            }
        </section>
    }
}
