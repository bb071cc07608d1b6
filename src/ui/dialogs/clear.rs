//! The dialog that Clear opens.

use yew::prelude::*;

use crate::app::Action;
use crate::ui::controls::{button, hint};
use crate::ui::store::Store;

pub fn dialog(store: &Store) -> Html {
    html! {
        <div class="choices">
            { button("Clear the path", store.on_click(Action::ClearPath)) }
            { hint("Takes the search away, and leaves the board.") }
            { button("Clear the board", store.on_click(Action::ClearBoard)) }
            { hint("Leaves plain floor. Undo brings it back.") }
        </div>
    }
}
