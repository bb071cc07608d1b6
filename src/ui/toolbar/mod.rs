//! The tools above the board.

pub mod header;
pub mod transport;

use yew::prelude::*;

use crate::app::{Action, Dialog, EditorAction, Tool};
use crate::options::{Choice, Value};
use crate::ui::controls::icons::Icon;
use crate::ui::controls::inputs::Field;
use crate::ui::controls::{button, hint, icon_button, segments};
use crate::ui::store::{Props, Store};

pub const ZOOM_STEP: f64 = 1.5;

/// The body of the dialog that Clear opens.
pub fn clearing(store: &Store) -> Html {
    html! {
        <div class="choices">
            { button("Clear the path", store.on_click(Action::ClearPath)) }
            { hint("Takes the search away, and leaves the board.") }
            { button("Clear the board", store.on_click(Action::ClearBoard)) }
            { hint("Leaves plain floor. Undo brings it back.") }
        </div>
    }
}

#[component]
pub fn Toolbar(Props { store }: &Props) -> Html {
    let app = store.app();
    let brush = store.callback(|text: String| {
        Value::read("cost", &text)
            .map_or_else(Action::Fail, |cost| EditorAction::Brush(cost).into())
    });
    html! {
        <div class="toolbar">
            if app.is_reviewing() {
                <p class="hint">{ "Your walk, beside what two solvers explored." }</p>
            } else if app.activity.play().is_some() {
                <p class="hint for-keys">{ "Walk to G with the arrow keys or W A S D. Shift runs to the next junction." }</p>
                <p class="hint for-touch">{ "Swipe to run to G. Tap to take one step." }</p>
            } else if app.offer().tools.is_empty() {
                <p class="hint">{ "Pick one of the ringed cells. Zoom in to see its numbers." }</p>
            } else {
                { segments("Tool", app.offer().tools, app.tool(), &store.callback(EditorAction::Pick)) }
                <p class="unseen" aria-live="polite">{ format!("Tool: {}", app.tool().label()) }</p>
                if app.tool() == Tool::Cost {
                    <div class="brush unlabelled">
                        <Field label="Cost to paint, 1 to 99" keys="numeric" value={app.editor.brush().to_string()}
                            onchange={brush} />
                    </div>
                }
                <div class="cluster">
                    { icon_button(Icon::Undo, "Undo", app.document.can_undo(), store.on_click(Action::Undo)) }
                    { icon_button(Icon::Redo, "Redo", app.document.can_redo(), store.on_click(Action::Redo)) }
                    { button("Clear", store.on_click(Action::Show(Dialog::Clear))) }
                </div>
            }
            <div class="cluster end">
                { icon_button(Icon::Minus, "Zoom out", true, store.on_click(EditorAction::Zoom(1.0 / ZOOM_STEP, None))) }
                { icon_button(Icon::Plus, "Zoom in", true, store.on_click(EditorAction::Zoom(ZOOM_STEP, None))) }
                { button("Fit", store.on_click(EditorAction::Fit)) }
            </div>
        </div>
    }
}
