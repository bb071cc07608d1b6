//! What lies under an embedded board, which has no panel to explain it.

use yew::prelude::*;

use crate::scene::Mode;
use crate::ui::browser::address;
use crate::ui::canvas::legend::Legend;
use crate::ui::controls::icons::icon;
use crate::ui::dialogs::examples;
use crate::ui::modes::gist;
use crate::ui::quiz;
use crate::ui::store::Store;

pub fn under_board(frame_store: &Store, controls_store: &Store) -> Html {
    let app = frame_store.app();
    let is_quiz = app.mode() == Mode::Quiz;
    let has_figures = is_quiz || app.viewport().fits_numbers();
    // A quiz names its solver in each question, and a comparison above each pane.
    let is_one_search = app.rules().is_for_editing() && app.panes() == 1;
    html! {
        <div class={classes!("under", has_figures.then_some("has-figures"))}>
            { app.document.view().example.map(examples::caption).unwrap_or_default() }
            <Legend store={controls_store.clone()} />
            <div class="summary">
                <div>
                    if is_one_search {
                        <h2>{ app.pane_settings()[0].title() }</h2>
                    }
                    { gist(&app) }
                </div>
                <a href={address::page() + &app.link().unwrap_or_default()} target="_blank" rel="noopener">{ "Open in Mazelab" }{ icon("external-link") }</a>
            </div>
            if is_quiz {
                { quiz::answer_buttons(frame_store) }
            }
        </div>
    }
}
