//! The tools above the board.

use yew::prelude::*;

use super::controls::{button, icon_button, segments};
use super::icons::Icon;
use super::inputs::{Field, Menu};
use super::store::Props;
use crate::app::{Action, Tool};

pub const ZOOM_STEP: f64 = 1.5;

#[component]
pub fn Toolbar(Props { store }: &Props) -> Html {
    let app = store.app();
    let on = |action| store.on_click(action);
    let clear = store
        .callback(|what: String| if what == "board" { Action::ClearBoard } else { Action::Stop });
    let options = vec![("", "Clear"), ("path", "Clear the path"), ("board", "Clear the board")];
    html! {
        <div class="toolbar">
            if app.play.is_some() {
                <p class="hint for-keys">{ "Walk to G with the arrow keys or W A S D. Shift runs to the next junction." }</p>
                <p class="hint for-touch">{ "Swipe to run to G. Pinch to zoom." }</p>
            } else if app.tools().is_empty() {
                <p class="hint">{ "Click one of the ringed cells. Zoom in to see its numbers." }</p>
            } else {
                { segments("Tool", app.tools(), app.tool(), &store.callback(Action::Pick)) }
                if app.tool() == Tool::Cost {
                    <div class="brush unlabelled">
                        <Field label="Cost to paint, 1 to 99" keys="numeric" value={app.brush.to_string()}
                            onchange={store.callback(Action::Brush)} />
                    </div>
                }
                <div class="cluster">
                    { icon_button(Icon::Undo, "Undo", app.can_undo(), on(Action::Undo)) }
                    { icon_button(Icon::Redo, "Redo", app.can_redo(), on(Action::Redo)) }
                    <div class="commands unlabelled"><Menu label="Clear" {options} value="" onchange={clear} /></div>
                </div>
            }
            <div class="cluster end">
                { icon_button(Icon::Minus, "Zoom out", true, on(Action::Zoom(1.0 / ZOOM_STEP, None))) }
                { icon_button(Icon::Plus, "Zoom in", true, on(Action::Zoom(ZOOM_STEP, None))) }
                { button("Fit", on(Action::Fit)) }
            </div>
        </div>
    }
}
