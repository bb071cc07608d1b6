//! What a game puts in the toolbar and the transport.

use std::cmp::Ordering;

use yew::prelude::*;

use crate::app::{Action, ActiveGame, App, GameState, PlayAction};
use crate::board::Shape;
use crate::ui::controls::icons::icon;
use crate::ui::controls::{hint, labelled_button};
use crate::ui::store::Store;

/// What the toolbar says in place of its tools.
pub fn instructions(app: &App) -> Html {
    if app.is_reviewing() {
        return hint("Your walk, beside what two solvers explored.");
    }
    let (shift, touch) = if app.document.view().run {
        (" Shift takes one step.", "Swipe or tap to run to G.")
    } else {
        (" Shift runs.", "Swipe to run to G. Tap to take one step.")
    };
    html! {
        <>
            <p class="hint for-keys">{ walking_keys(app.document.board().grid.shape()) }{ shift }</p>
            <p class="hint for-touch">{ touch }</p>
        </>
    }
}

fn walking_keys(shape: Shape) -> &'static str {
    if shape.has_diagonal_doors() {
        "Walk to G with the arrow keys, or on a slant with Q E Z C."
    } else {
        "Walk to G with the arrow keys or W A S D."
    }
}

/// What the transport holds in a game. `replay` is its button for the searches beside a finished one.
pub fn transport(store: &Store, play: &ActiveGame, replay: Html) -> Html {
    html! {
        <div class="cluster game">
            if play.game.has_arrived() {
                <button type="button" class="primary" onclick={store.on_click(PlayAction::NextMaze(Ordering::Equal))}>{ icon("dices") }{ "Next maze" }</button>
                { replay }
            } else if play.state() == GameState::Playing {
                { labelled_button("lightbulb", "Hint", store.on_click(PlayAction::Hint)) }
                { labelled_button("footprints", "Finish for me", store.on_single_click(PlayAction::Finish)) }
            }
            { labelled_button("rotate-ccw", "Start again", store.on_click(Action::Restart)) }
        </div>
    }
}
