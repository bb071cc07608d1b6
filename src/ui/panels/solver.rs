//! The settings of the search. Only those that the solver takes are shown.

use yew::prelude::*;

use crate::app::Action;
use crate::options::{Choice, Table};
use crate::scene::{Mode, RECURSION_EXAMPLE, View};
use crate::search::{Heuristic, OptionKey, Settings};
use crate::ui::controls::inputs::{Field, menu};
use crate::ui::controls::{button, checkbox, hint, link_button, section, switch};
use crate::ui::store::{Props, Store};

/// The controls for one solver. `set` gives the callback that changes a setting.
fn solver_controls(
    settings: &Settings,
    playing: bool,
    set: &dyn Fn(&'static str) -> Callback<String>,
) -> Html {
    let heuristic = settings.effective().heuristic;
    let number = |key, label: &'static str| html!(<Field {label} keys="decimal" value={settings.options.write(Choice::find(key).unwrap_or(OptionKey::Weight))} onchange={set(key)} />);
    html! {
        <>
            { menu("Algorithm", settings.solver, set("solver")) }
            { hint(&settings.summary()) }
            if settings.takes(OptionKey::Heuristic) {
                { menu("Heuristic", settings.options.heuristic, set("heuristic")) }
                if settings.options.heuristic == Heuristic::Auto {
                    { hint(&format!("{} fits these moves.", heuristic.label())) }
                } else if settings.heuristic_overestimates() {
                    { hint("With diagonal moves this can overestimate.") }
                }
            }
            if playing {
                { hint("In a game every move is straight, the solver's too.") }
            } else if settings.takes(OptionKey::Diagonal) {
                { menu("Diagonal moves", settings.options.diagonal, set("diagonal")) }
            }
            if settings.takes(OptionKey::Weight) && heuristic != Heuristic::Zero {
                { number("weight", "Heuristic weight") }
                if settings.is_weighted() {
                    { hint("Above 1 the estimate can be too high: fewer cells, but no guarantee.") }
                }
            }
            if settings.takes(OptionKey::TimeLimit) {
                { number("time-limit", "Time limit in seconds") }
            }
            if settings.takes(OptionKey::Bidirectional) {
                { checkbox("Search from both ends", settings.options.bidirectional, &set("bidirectional").reform(|on| u8::from(on).to_string())) }
            }
            if settings.takes(OptionKey::Ties) || settings.takes(OptionKey::Order) {
                <details>
                    <summary>{ "Match a textbook" }</summary>
                    if settings.takes(OptionKey::Ties) {
                        { menu("Ties go to", settings.options.ties, set("ties")) }
                    }
                    if settings.takes(OptionKey::Order) {
                        <Field label="Neighbour order" value={settings.options.write(OptionKey::Order)} onchange={set("order")} />
                        { hint("Up, right, down and left, by their initials. Diagonals follow.") }
                        { settings.solver.lesson.order_note.map(hint) }
                    }
                </details>
            }
        </>
    }
}

fn recursion(store: &Store) -> Html {
    let on = store.app().scene.view.recursion;
    html! {
        <>
            { switch(store, "recursion", "Visualise recursion", on) }
            if on {
                <p class="hint">
                    { "In a maze without loops no cell is held twice. " }
                    { link_button("Try a small open board", store.on_click(Action::OpenLink(RECURSION_EXAMPLE.into()))) }
                </p>
            }
        </>
    }
}

fn other(store: &Store, place: usize, settings: &Settings) -> Html {
    let letter = crate::scene::PANES[place + 1];
    let set = |key| store.callback(move |text| Action::SetOther(place, key, text));
    let body = html! {
        <>
            { solver_controls(settings, false, &set) }
            if store.app().scene.others.len() > 1 {
                { button(&format!("Remove {letter}"), store.on_click(Action::RemoveOther(place))) }
            }
        </>
    };
    section(&format!("Solver {letter}"), body)
}

#[component]
pub fn SolverPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let (mode, all) = (app.scene.mode, app.contenders());
    let body = html! {
        <>
            { solver_controls(&all[0], mode == Mode::Play, &|key| store.setter(key)) }
            if all.iter().any(|settings| settings.solver.is_recursive) {
                { recursion(store) }
            }
            if mode == Mode::Solve {
                { button("Find a counterexample", store.on_click(Action::FindCounterexample)) }
            }
        </>
    };
    html! {
        <>
            { section(if mode == Mode::Compare { "Solver A" } else { "Solver" }, body) }
            { for all[1..].iter().enumerate().map(|(place, settings)| other(store, place, settings)) }
            if mode == Mode::Compare && all.len() < crate::scene::PANES.len() {
                <section>{ button("Add a solver", store.on_click(Action::AddOther)) }</section>
            }
        </>
    }
}
