//! Inside a search: why this cell, what waits, and the line of the algorithm at work.

use yew::prelude::*;

use crate::app::{Action, App, Export, Motion, StudyAction, TimelineAction};
use crate::figures::count;
use crate::lesson::Statement;
use crate::scene::{Part, ViewKey};
use crate::search::{OptionKey, Settings};
use crate::study::{Inspector, Readout, StepQuery, pseudocode};
use crate::ui::controls::{button, hint, link_button, table, view_option};
use crate::ui::store::{Props, Store};

/// The rows that a table has in view. Laying out more, in each frame of a playback, would slow it.
const ROWS_IN_VIEW: usize = 8;

fn tables(inspector: &Inspector, part: Part, motion: Motion) -> Html {
    let most_rows = if motion == Motion::Paused { usize::MAX } else { ROWS_IN_VIEW };
    let letters = inspector.notation.figures().iter().map(|figure| figure.letter());
    let columns: Vec<_> = std::iter::once("Cell").chain(letters).collect();
    let readout_table = |Readout { id, title, rows, marked }| {
        html! {
            <div>
                <h3>{ &title }</h3>
                <div class="rows" tabindex="0" role="group" aria-label={title}>
                    { table(id, &columns, rows.into_iter().take(most_rows), marked) }
                </div>
            </div>
        }
    };
    let classes = classes!("queues", inspector.settings.options.bidirectional.then_some("both"));
    html!(<div class={classes}>{ for inspector.tables(part).into_iter().map(readout_table) }</div>)
}

fn cell(store: &Store, app: &App, inspector: &Inspector) -> Html {
    let Some(point) = app.inspected_cell() else {
        return hint("Point at a cell, or click one to keep it here.");
    };
    html! {
        <div class="cell" data-testid="cell">
            <b>{ format!("Cell {point} ") }</b>
            if inspector.board.cost(point).is_some() {
                { link_button("Jump to its expansion", store.on_click(StudyAction::FindStep(StepQuery::Expansion(inspector.board.layout().cell(point))))) }
            }
            { for inspector.describe(point, app.timeline.part()).into_iter().map(|line| html!(<p>{ line }</p>)) }
        </div>
    }
}

fn code(settings: &Settings, marked: Option<Statement>) -> Html {
    let line = |(statement, text)| html!(<li aria-current={(Some(statement) == marked).then_some("step")}>{ text }</li>);
    html!(<ol class="code" aria-label="Pseudocode">{ for pseudocode(settings).into_iter().map(line) }</ol>)
}

#[component]
pub fn InspectPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let part = app.timeline.part();
    let settings = &app.document.settings();
    let overestimated = app.study.overestimates();
    let weighted = if settings.is_weighted() { ", times its weight," } else { "" };

    let body = html! {
        <>
            <div class="inspect-head">
                { view_option(store, ViewKey::Inspect) }
                if app.document.view().inspect && !settings.solver.lesson().has_stack {
                    <button type="button" disabled={!app.can_go_on()} onclick={store.on_click(TimelineAction::StepInto)}>{ "Step into" }</button>
                }
            </div>
            if app.document.view().inspect {
                if let Some((inspector, why)) = app.timeline.inspector().map(|inspector| (inspector, inspector.explain(part))) {
                    <p class="why" data-testid="why">{ why.text }</p>
                    { cell(store, &app, inspector) }
                    { tables(inspector, part, app.timeline.motion()) }
                    { code(settings, why.line) }
                    { hint(&inspector.notation.glossary(app.document.board().grid.shape())) }
                    if !app.viewport().fits_numbers() {
                        <p class="hint">{ link_button("Zoom in for numbers in the cells", store.on_click(Action::ZoomToNumbers)) }</p>
                    }
                    { button("Save the trace as CSV", store.on_click(Export::Trace)) }
                } else {
                    { hint("Step forward to see the search's reasons.") }
                    { code(settings, None) }
                }
                if !settings.solver.revisits_cells {
                    { view_option(store, ViewKey::ExpansionOrder) }
                }
                if settings.takes(OptionKey::Heuristic) {
                    { view_option(store, ViewKey::Overestimates) }
                    if let Some(cells) = overestimated {
                        { hint(&format!("The estimate{weighted} is above the true cost in {}.", count(cells.len() as u64, "cell"))) }
                    }
                }
            }
        </>
    };
    html!(<section class="inspect"><h2 class="unseen">{ "Inspect" }</h2>{ body }</section>)
}
