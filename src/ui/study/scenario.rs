//! The queries of a Moving AI scenario.

use yew::prelude::*;

use crate::app::{Export, StudyAction};
use crate::board::Diagonal;
use crate::figures::{decimal, duration, grouped};
use crate::format::scenario::note_on_skipped;
use crate::trial::mean_milliseconds;
use crate::ui::controls::inputs::Field;
use crate::ui::controls::{button, hint, link_button, section};
use crate::ui::store::Props;

#[component]
pub fn ScenarioPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let Some(scenario) = &app.document.version().scenario else { return Html::default() };
    let query = &scenario.queries[scenario.picked];
    let board = app.document.board();
    let label = format!("Query, 1 to {}", grouped(scenario.queries.len() as u64));
    // Anything but a number is refused as one that is out of range.
    let pick = store.on_type(|text| {
        Ok(StudyAction::PickQuery(text.trim().parse().unwrap_or(0_usize).wrapping_sub(1)).into())
    });
    let body = html! {
        <>
            <Field {label} input_mode="numeric" value={(scenario.picked + 1).to_string()} ontype={pick} />
            if query.start == board.start() && board.goals() == [query.goal] {
                { hint(&format!("Its published cost is {}.", decimal(query.cost))) }
            } else {
                <p class="hint">{ "S or G has moved. " }{ link_button("Put them back", store.on_click(StudyAction::PickQuery(scenario.picked))) }</p>
            }
            { note_on_skipped(scenario.skipped).map(|note| hint(&note)) }
            if app.document.settings().effective().diagonal != Diagonal::NoCorners {
                { hint("Published costs assume diagonal moves, but not past corners.") }
            }
            if app.document.settings().solver.is_any_angle() || app.unit_size_in(0) > 1 {
                { hint("Published costs are for a unit of one cell that moves along the grid.") }
            }
            if let Some(results) = app.scenario_results() {
                <p class="card" data-testid="scenario">{ format!(
                    "{} of {} match, at {} a query.",
                    grouped(results.matched() as u64),
                    grouped(results.answers.len() as u64),
                    duration(mean_milliseconds(&results.answers)),
                ) }</p>
                { button("Save the results as CSV", store.on_click(Export::ScenarioResults)) }
            } else {
                <button type="button" disabled={app.is_running_scenario()} onclick={store.on_click(StudyAction::RunScenario)}>{ "Run every query" }</button>
            }
        </>
    };
    section("Scenario", body)
}
