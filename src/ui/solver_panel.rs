//! The settings of the search. Only the options that the solver takes are shown.

use yew::prelude::*;

use crate::app::{Action, StudyAction};
use crate::options::{Choice, OptionTable};
use crate::scene::{Mode, PANES, RECURSION_EXAMPLE, ViewChange, ViewKey};
use crate::search::{Heuristic, OptionKey, Options, Settings, YOURS};
use crate::ui::controls::inputs::{Menu, filtered_menu};
use crate::ui::controls::{
    button, hint, icon_button, labelled_button, link_button, option, view_option,
};
use crate::ui::store::{Props, Store};

/// The options that are folded away. While the inspector needs the room, all are.
const FOLDED: [OptionKey; 7] = [
    OptionKey::Weight,
    OptionKey::Ties,
    OptionKey::Order,
    OptionKey::Unit,
    OptionKey::Nearest,
    OptionKey::Straight,
    OptionKey::Budget,
];

/// What there is to say under an option, as it is set.
fn notes(settings: &Settings, key: OptionKey) -> Html {
    match key {
        OptionKey::Heuristic if settings.heuristic_overestimates() => {
            hint("With diagonal moves this can overestimate.")
        }
        OptionKey::Heuristic if settings.options.heuristic == Heuristic::Landmarks => {
            hint("True distances from a few far cells, marked L, tell it about the walls.")
        }
        OptionKey::Unit if settings.options.unit.0 > 1 => {
            hint("S, G and the search follow its top left cell.")
        }
        OptionKey::Weight if settings.is_weighted() => {
            hint("Above 1 the estimate can be too high: fewer cells, but no guarantee.")
        }
        OptionKey::Straight if settings.options.straight => {
            hint("A second search, not drawn, picks among the cheapest paths.")
        }
        OptionKey::Budget => hint("The most that a path may cost. Optional."),
        OptionKey::Order => html! {
            <>
                { hint("Up, right, down and left, by their initials. Diagonals follow.") }
                { settings.solver.lesson().order_note.map(hint) }
            </>
        },
        _ => Html::default(),
    }
}

pub fn option_control(store: &Store, pane: usize, settings: &Settings, key: OptionKey) -> Html {
    let send = move |change| Action::SetOption(pane, change);
    let is_shaped = store.app().document.board().grid.lattice().is_some();
    let control = match key {
        OptionKey::Diagonal | OptionKey::Unit if is_shaped => Html::default(),
        OptionKey::Unit => {
            let options: Vec<_> = (1..=8)
                .map(|side| (side.to_string().into(), format!("{side} × {side}").into()))
                .collect();
            html!(<Menu label={key.label()} {options} value={settings.options.write(key)} onchange={store.on_pick_option::<Options>(key, send)} />)
        }
        OptionKey::Weight if settings.effective().heuristic == Heuristic::Zero => Html::default(),
        // The automatic choice says what it comes to.
        OptionKey::Heuristic => {
            let fitting = Settings::default()
                .with_diagonal(settings.effective().diagonal)
                .effective()
                .heuristic;
            let label = |heuristic: Heuristic| match heuristic {
                Heuristic::Auto if is_shaped => "Moves without walls".into(),
                Heuristic::Auto => format!("{} (auto)", fitting.label()).into(),
                _ => AttrValue::from(heuristic.label()),
            };
            let offered =
                Heuristic::ALL.iter().filter(|heuristic| !is_shaped || heuristic.suits_any_shape());
            let options: Vec<_> =
                offered.map(|&heuristic| (heuristic.id().into(), label(heuristic))).collect();
            html!(<Menu label={key.label()} {options} value={settings.options.heuristic.id()} onchange={store.on_pick_option::<Options>(key, send)} />)
        }
        _ => option(store, &settings.options, key, send),
    };
    html!(<key={key.id()}>{ control }{ notes(settings, key) }</>)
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
    let mode = store.app().mode();
    let panes = store.app().pane_settings();
    let shape = store.app().document.board().grid.shape();
    let is_compact = mode == Mode::Solve && store.app().wants_inspector();
    // A new key makes "More options" anew, and so closes it, when there is something to see below.
    let fold_key = format!("{is_compact} {:?}", store.app().document.last_found());
    let pane = |(pane, settings): (usize, &Settings)| {
        let taken = OptionKey::ALL.iter().copied().filter(|&key| settings.takes(key));
        let taken = taken.filter(|key| settings.solver != &YOURS || YOURS.options.contains(key));
        let (folded, shown): (Vec<_>, Vec<_>) =
            taken.partition(|key| is_compact || FOLDED.contains(key));
        let controls = |keys: &[OptionKey]| {
            keys.iter().map(|&key| option_control(store, pane, settings, key)).collect::<Html>()
        };
        let changed = folded.iter().filter(|&&key| !settings.options.is_default(key)).count();
        let remove = ["", "Remove B", "Remove C", "Remove D"][pane];
        html! {
            <section key={format!("{pane} of {}", panes.len())} class={classes!("inline", (mode == Mode::Compare).then_some("lettered"))}>
                <div class="solver unlabelled">
                    <h2>{ if mode == Mode::Compare { PANES[pane] } else { "Solver" } }</h2>
                    if settings.solver == &YOURS {
                        <span class="field">{ link_button(YOURS.name, store.on_click(Action::SetMode(Mode::Check))) }</span>
                        { icon_button("x", "Take your search out", true, store.on_click(ViewChange::Yours(false))) }
                    } else {
                        { filtered_menu("Algorithm", settings.solver, &|solver| solver.suits(shape), store.callback(move |solver| Action::SetSolver(pane, solver))) }
                    }
                    if pane > 0 && panes.len() > 2 {
                        { icon_button("x", remove, true, store.on_click(Action::RemovePane(pane))) }
                    }
                </div>
                if mode != Mode::Compare && !is_compact {
                    { hint(&settings.summary()) }
                }
                { controls(&shown) }
                if settings.solver.revisits_cells && mode == Mode::Solve {
                    { recursion(store) }
                }
                if !folded.is_empty() || mode == Mode::Solve {
                    <details key={fold_key.as_str()}>
                        <summary>{ "More options" }{ (changed > 0).then(|| format!(" · {changed} changed")) }</summary>
                        { controls(&folded) }
                        if mode == Mode::Solve {
                            { button("Find a counterexample", store.on_click(StudyAction::FindCounterexample)) }
                        }
                    </details>
                }
                if mode == Mode::Compare && pane + 1 == panes.len() && panes.len() < PANES.len() {
                    { labelled_button("plus", "Add a solver", store.on_click(Action::AddPane)) }
                }
            </section>
        }
    };
    panes.iter().enumerate().map(pane).collect()
}
