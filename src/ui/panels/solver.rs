//! The settings of the search. Only the options that the solver takes are shown.

use yew::prelude::*;

use crate::app::Action;
use crate::options::Choice;
use crate::scene::{Mode, PANES, RECURSION_EXAMPLE, ViewKey};
use crate::search::{Heuristic, OptionKey, Settings};
use crate::ui::controls::inputs::menu;
use crate::ui::controls::{button, hint, link_button, option, section, view_option};
use crate::ui::store::{Props, Store};

/// The options that are folded away under "Match a textbook".
const TEXTBOOK: [OptionKey; 2] = [OptionKey::Ties, OptionKey::Order];

/// What there is to say under an option, as it is set.
fn notes(settings: &Settings, key: OptionKey) -> Html {
    match key {
        OptionKey::Heuristic if settings.options.heuristic == Heuristic::Auto => {
            hint(&format!("{} fits these moves.", settings.effective().heuristic.label()))
        }
        OptionKey::Heuristic if settings.heuristic_overestimates() => {
            hint("With diagonal moves this can overestimate.")
        }
        OptionKey::Weight if settings.is_weighted() => {
            hint("Above 1 the estimate can be too high: fewer cells, but no guarantee.")
        }
        OptionKey::Order => html! {
            <>
                { hint("Up, right, down and left, by their initials. Diagonals follow.") }
                { settings.solver.lesson.order_note.map(hint) }
            </>
        },
        _ => Html::default(),
    }
}

fn solver_controls(store: &Store, pane: usize, settings: &Settings) -> Html {
    let is_game = store.app().mode() == Mode::Play;
    let control = |&key: &OptionKey| {
        let control = match key {
            OptionKey::Diagonal if is_game => {
                hint("In a game every move is straight, the solver's too.")
            }
            OptionKey::Weight if settings.effective().heuristic == Heuristic::Zero => {
                Html::default()
            }
            _ => {
                option(store, &settings.options, key, move |change| Action::SetOption(pane, change))
            }
        };
        html!(<key={key.id()}>{ control }{ notes(settings, key) }</>)
    };
    let taken = OptionKey::ALL.iter().copied().filter(|&key| settings.takes(key));
    let (folded, shown): (Vec<_>, Vec<_>) = taken.partition(|key| TEXTBOOK.contains(key));
    html! {
        <>
            { menu("Algorithm", settings.solver, store.callback(move |solver| Action::SetSolver(pane, solver))) }
            { hint(&settings.summary()) }
            { shown.iter().map(control).collect::<Html>() }
            if !folded.is_empty() {
                <details>
                    <summary>{ "Match a textbook" }</summary>
                    { folded.iter().map(control).collect::<Html>() }
                </details>
            }
        </>
    }
}

fn recursion(store: &Store) -> Html {
    html! {
        <>
            { view_option(store, ViewKey::Recursion) }
            if store.app().document.view().recursion {
                <p class="hint">
                    { "In a maze without loops no cell is held twice. " }
                    { link_button("Try a small open board", store.on_click(Action::OpenLink(RECURSION_EXAMPLE.into()))) }
                </p>
            }
        </>
    }
}

#[component]
pub fn SolverPanel(Props { store }: &Props) -> Html {
    let (mode, all) = (store.app().mode(), store.app().contenders());
    let pane = |(pane, settings): (usize, &Settings)| {
        let letter = PANES[pane];
        let body = html! {
            <>
                { solver_controls(store, pane, settings) }
                if pane == 0 && all.iter().any(|settings| settings.solver.is_recursive) {
                    { recursion(store) }
                }
                if mode == Mode::Solve {
                    { button("Find a counterexample", store.on_click(Action::FindCounterexample)) }
                } else if pane > 0 && all.len() > 2 {
                    { button(&format!("Remove {letter}"), store.on_click(Action::RemovePane(pane))) }
                }
            </>
        };
        let title =
            if mode == Mode::Compare { format!("Solver {letter}") } else { "Solver".into() };
        html!(<key={pane}>{ section(&title, body) }</>)
    };
    html! {
        <>
            { all.iter().enumerate().map(pane).collect::<Html>() }
            if mode == Mode::Compare && all.len() < PANES.len() {
                <section>{ button("Add a solver", store.on_click(Action::AddPane)) }</section>
            }
        </>
    }
}
