//! The line under the board on what was guessed or skipped in reading its file.

use yew::prelude::*;

use crate::app::{Import, ImportAction};
use crate::ui::controls::{icon_button, link_button};
use crate::ui::store::Store;

pub fn notes(store: &Store, Import { name, notes, .. }: &Import) -> Html {
    html! {
        <div class="notes">
            <p data-testid="notes" tabindex={(!notes.is_empty()).then_some("0")}><b>{ name }{ (!notes.is_empty()).then_some(". ") }</b>{ notes.join(" ") }</p>
            { link_button("Legend", store.on_click(ImportAction::ReopenLegend)) }
            { icon_button("x", "Hide the notes", true, store.on_click(ImportAction::HideNotes)) }
        </div>
    }
}
