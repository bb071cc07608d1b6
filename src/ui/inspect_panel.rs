//! Inside a search: why this cell, what waits, and the line of the algorithm at work.

use yew::prelude::*;

use super::controls::{button, hint, link_button, section, switch, table};
use super::files;
use super::store::{Props, Store};
use crate::app::{Action, App, Run};
use crate::board::End;
use crate::figures::{count, decimal, grouped};
use crate::search::{Key, Overestimates, Style};
use crate::study::trace::Trace;
use crate::study::{Inspector, Note};

/// A longer trace would hold the page up.
const LONGEST_TRACE: u64 = 200_000;

fn row(inspector: &Inspector, note: &Note) -> Vec<String> {
    let mut row = vec![note.point.to_string(), decimal(note.g)];
    if inspector.is_informed() {
        row.extend([decimal(note.h), decimal(note.f)]);
    }
    row
}

fn notes<'a>(
    id: &'static str,
    inspector: &Inspector,
    notes: impl Iterator<Item = &'a Note>,
    marked: usize,
) -> Html {
    let columns: &[_] =
        if inspector.is_informed() { &["Cell", "g", "h", "f"] } else { &["Cell", "g"] };
    table(id, columns, notes.map(|note| row(inspector, note)), Some(marked))
}

fn waiting(inspector: &Inspector, part: usize) -> Html {
    if part > 0 {
        let offers = inspector.last.relaxations.iter().map(|relaxation| &relaxation.offered);
        return html!(<><h3>{ "Neighbours, reached this way" }</h3><div class="rows" tabindex="0" role="group" aria-label="Neighbours">{ notes("neighbours", inspector, offers, part.wrapping_sub(2)) }</div></>);
    }
    let name = match inspector.waiting.first().map(|note| note.side) {
        _ if inspector.has_stack() => "The stack, from the top",
        Some(End::Goal) => "G's queue, served next",
        Some(End::Start) if inspector.settings.bidirectional => "S's queue, served next",
        _ => "The queue, in serving order",
    };
    html! {
        <>
            <h3>{ format!("{name} ({})", grouped(inspector.waiting.len() as u64)) }</h3>
            <div class="rows" tabindex="0" role="group" aria-label={name}>
                { notes("queue", inspector, inspector.waiting.iter().take(50), 0) }
            </div>
        </>
    }
}

fn cell(store: &Store, app: &App, inspector: &Inspector) -> Html {
    let Some(point) = app.inspected_cell() else {
        return hint("Point at a cell, or click one to keep it here.");
    };
    let (part, board) = (app.study.part, &inspector.board);
    let text = match inspector.about(board.layout().cell(point), part) {
        None if board.cost(point).is_none() => "A wall.".to_owned(),
        None if inspector.has_stack() => "Not on the stack.".to_owned(),
        None => "Not reached yet.".to_owned(),
        Some(note) => {
            let route = inspector.route(&note, part);
            let is_parent =
                |&&cell: &&_| inspector.about(cell, part).is_some_and(|note| note.is_expanded);
            let parent = route[1..]
                .iter()
                .find(is_parent)
                .map_or("none".into(), |&cell| board.layout().point(cell).to_string());
            let has_f = inspector.settings.solver.key == Key::F;
            let figures = match (inspector.is_informed(), has_f) {
                (true, true) => format!(
                    "g {}, h {}, {}",
                    decimal(note.g),
                    decimal(note.h),
                    inspector.sum(&note)
                ),
                (true, false) => format!("g {}, h {}", decimal(note.g), decimal(note.h)),
                (false, _) => format!("g {}", decimal(note.g)),
            };
            format!("{figures}. Parent {parent}, {} so far.", count(route.len() as u64 - 1, "move"))
        }
    };
    html! {
        <p class="cell" data-testid="cell">
            <b>{ format!("Cell {point}: ") }</b>{ text }{ " " }
            if board.cost(point).is_some() {
                { link_button("Jump to its expansion", store.on_click(Action::SeekExpansion(point))) }
            }
        </p>
    }
}

fn code(app: &App) -> Html {
    let deed = app.inspector().map(|inspector| inspector.deed(app.study.part));
    let line = |&(does, text): &(_, &str)| html!(<li aria-current={(Some(does) == deed).then_some("step")}>{ text }</li>);
    html!(<ol class="code" aria-label="Pseudocode">{ for app.scene.settings.solver.code.iter().map(line) }</ol>)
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
    let has_parts = matches!(settings.solver.style, Style::Queue | Style::Jumps);
    let can_go_on = app.is_midway() || app.runs().is_empty();
    let overestimated = app.study.overestimates.as_ref().and_then(Overestimates::cells);
    let saver = store.clone();
    let body = html! {
        <>
            { switch(store, "inspect", "Look inside the search", app.scene.view.inspect) }
            if app.scene.view.inspect {
                if let Some(inspector) = app.inspector() {
                    <p class="why" data-testid="why">{ inspector.why(part) }</p>
                    { waiting(inspector, part) }
                    { hint(&inspector.glossary()) }
                } else {
                    { hint("Step forward to see the search's reasons. Zoom in for numbers in the cells.") }
                }
                { code(&app) }
                if has_parts {
                    <button type="button" disabled={!can_go_on} onclick={store.on_click(Action::StepInto)}>{ "Step into" }</button>
                }
                if let Some(inspector) = app.inspector() {
                    { cell(store, &app, inspector) }
                    { button("Save the trace as CSV", Callback::from(move |_| save_trace(&saver))) }
                }
                if settings.takes("heuristic") {
                    { switch(store, "overestimates", "Show where h is too high", app.scene.view.overestimates) }
                    if let Some(cells) = overestimated {
                        { hint(&format!("The estimate is above the true cost in {}.", count(cells.len() as u64, "cell"))) }
                    }
                }
            }
        </>
    };
    section("Inspect", body)
}
