//! The queries of a Moving AI scenario.

use yew::prelude::*;

use crate::app::Action;
use crate::board::Diagonal;
use crate::figures::{decimal, duration, grouped};
use crate::ui::browser::files;
use crate::ui::controls::inputs::Field;
use crate::ui::controls::{button, hint, section};
use crate::ui::store::Props;

#[component]
pub fn ScenarioPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let Some(scenario) = &app.scenario else { return Html::default() };
    let label = format!("Query, 1 to {}", grouped(scenario.queries.len() as u64));
    let saver = store.clone();
    let save = Callback::from(move |_| {
        let csv = saver.app().scenario.as_ref().map(crate::app::Scenario::csv).unwrap_or_default();
        files::save_or_report(&saver, "scenario.csv", &csv);
    });
    let body = html! {
        <>
            <Field {label} keys="numeric" value={(scenario.picked + 1).to_string()} onchange={store.callback(Action::PickQuery)} />
            { hint(&format!("Its published cost is {}.", decimal(scenario.queries[scenario.picked].cost))) }
            if app.scene.settings.effective().diagonal != Diagonal::NoCorners {
                { hint("Published costs assume diagonal moves, but not past corners.") }
            }
            if let Some(batch) = scenario.batch.as_ref().filter(|_| !scenario.is_running()) {
                <p class="card" data-testid="scenario">{ format!(
                    "{} of {} match, at {} a query.",
                    grouped(scenario.matched() as u64),
                    grouped(batch.answers().len() as u64),
                    duration(batch.mean_milliseconds()),
                ) }</p>
                { button("Save the results as CSV", save) }
            } else {
                <button type="button" disabled={scenario.is_running()} onclick={store.on_click(Action::RunScenario)}>{ "Run every query" }</button>
            }
        </>
    };
    section("Scenario", body)
}
