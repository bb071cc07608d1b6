//! Inside a search: why this cell, what waits, and the line of the algorithm at work.

use yew::prelude::*;

use crate::app::{Action, App, Run};
use crate::figures::{count, grouped};
use crate::lab::study::trace::Trace;
use crate::lab::study::{Inspector, Table};
use crate::search::lesson::Statement;
use crate::search::{OptionKey, Overestimates, Settings};
use crate::ui::browser::files;
use crate::ui::controls::{button, hint, link_button, section, switch, table};
use crate::ui::store::{Props, Store};

/// A longer trace would hold the page up.
const LONGEST_TRACE: u64 = 200_000;

fn tables(inspector: &Inspector, part: usize) -> Html {
    let letters = inspector.notation.figures().iter().map(|figure| figure.letter());
    let columns: Vec<_> = std::iter::once("Cell").chain(letters).collect();
    let one = |Table { id, title, rows, marked }| {
        html! {
            <div>
                <h3>{ &title }</h3>
                <div class="rows" tabindex="0" role="group" aria-label={title}>
                    { table(id, &columns, rows.into_iter(), marked) }
                </div>
            </div>
        }
    };
    let classes = classes!("queues", inspector.settings.options.bidirectional.then_some("both"));
    html!(<div class={classes}>{ for inspector.tables(part).into_iter().map(one) }</div>)
}

fn cell(store: &Store, app: &App, inspector: &Inspector) -> Html {
    let Some(point) = app.inspected_cell() else {
        return hint("Point at a cell, or click one to keep it here.");
    };
    html! {
        <div class="cell" data-testid="cell">
            <b>{ format!("Cell {point} ") }</b>
            if inspector.board.cost(point).is_some() {
                { link_button("Jump to its expansion", store.on_click(Action::SeekExpansion(point))) }
            }
            { for inspector.describe(point, app.study.part).into_iter().map(|line| html!(<p>{ line }</p>)) }
        </div>
    }
}

fn code(settings: &Settings, marked: Option<Statement>) -> Html {
    let line = |(deed, text)| html!(<li aria-current={(Some(deed) == marked).then_some("step")}>{ text }</li>);
    html!(<ol class="code" aria-label="Pseudocode">{ for crate::lab::study::pseudocode(settings).into_iter().map(line) }</ol>)
}

fn save_trace(store: &Store) {
    let app = store.app();
    let steps = app.runs().first().and_then(Run::solved).map_or(0, |solved| solved.report.steps);
    let trace =
        (steps <= LONGEST_TRACE).then(|| Trace::new(&app.scene.board, &app.scene.settings, steps));
    drop(app);
    match trace {
        Some(trace) => files::save_or_report(store, "trace.csv", &trace.collect::<String>()),
        None => store.send(Action::Fail(format!(
            "The page saves traces of up to {} steps. For more, use mazelab solve --trace",
            grouped(LONGEST_TRACE)
        ))),
    }
}

#[component]
pub fn InspectPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let (part, settings) = (app.study.part, &app.scene.settings);
    let overestimated = app.study.overestimates.as_ref().and_then(Overestimates::cells);
    let weighted = if settings.is_weighted() { ", times its weight," } else { "" };
    let saver = store.clone();
    let body = html! {
        <>
            { switch(store, "inspect", "Look inside the search", app.scene.view.inspect) }
            if app.scene.view.inspect {
                if !settings.solver.lesson.has_stack {
                    <button type="button" disabled={!app.can_go_on()} onclick={store.on_click(Action::StepInto)}>{ "Step into" }</button>
                }
                if let Some((inspector, why)) = app.inspector().map(|inspector| (inspector, inspector.explain(part))) {
                    <p class="why" data-testid="why">{ why.text }</p>
                    { code(settings, why.line) }
                    { tables(inspector, part) }
                    { cell(store, &app, inspector) }
                    { hint(&inspector.notation.glossary()) }
                    { button("Save the trace as CSV", Callback::from(move |_| save_trace(&saver))) }
                } else {
                    { hint("Step forward to see the search's reasons. Zoom in for numbers in the cells.") }
                    { code(settings, None) }
                }
                if settings.takes(OptionKey::Heuristic) {
                    { switch(store, "overestimates", "Show where h is too high", app.scene.view.overestimates) }
                    if let Some(cells) = overestimated {
                        { hint(&format!("The estimate{weighted} is above the true cost in {}.", count(cells.len() as u64, "cell"))) }
                    }
                }
            }
        </>
    };
    section("Inspect", body)
}
