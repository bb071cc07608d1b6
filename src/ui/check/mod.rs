//! Check: the editor, the verdict on the user's search, and the sandbox that runs it.

mod code;
mod judgement;
mod report;
pub mod sandbox;

use yew::prelude::*;

use crate::app::{App, CheckAction};
use crate::ui::controls::icons::icon;
use crate::ui::store::Store;

/// `remarks` go under the editor, where they move no control from under the pointer.
pub fn panel(frame_store: &Store, controls_store: &Store, remarks: Html) -> Html {
    html! {
        <>
            <code::CodePanel store={controls_store.clone()} />
            { remarks }
            <judgement::JudgementPanel store={frame_store.clone()} />
            <code::MorePanel store={controls_store.clone()} />
        </>
    }
}

/// The transport's main button, while the code has yet to be run on this board.
pub fn run_button(store: &Store, app: &App) -> Html {
    html! {
        <button type="button" class="toggle primary" disabled={app.ensure_checkable().is_err()} onclick={store.on_click(CheckAction::Run)}>
            { icon("play") }<span>{ "Run" }</span>
        </button>
    }
}
