//! Turns the mouse, pen and fingers on a canvas into actions.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};
use yew::prelude::*;

use crate::app::{EditorAction, Pixel, Tool};
use crate::ui::store::Store;

/// The numbers of a mouse's buttons, and of a pen's eraser.
const MAIN_BUTTON: i16 = 0;
const MIDDLE_BUTTON: i16 = 1;
const SECONDARY_BUTTON: i16 = 2;
const ERASER_BUTTON: i16 = 5;

/// Listens for every canvas inside `element`.
pub fn listen(element: &Element, store: &Store) -> Vec<EventListener> {
    let names = [
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "pointerout",
        "wheel",
        "contextmenu",
        "touchmove",
        "mousedown",
        "mouseup",
        "auxclick",
        "focusin",
        "focusout",
    ];
    names.iter().map(|name| store.listen(element, name, on_canvas)).collect()
}

fn on_canvas(event: &Event, store: &Store) {
    let Some(canvas) = event.target_dyn_into::<HtmlCanvasElement>() else { return };
    let is_embedded = store.app().is_embedded();
    match event.type_().as_str() {
        // The page around a frame keeps its scrolling.
        "wheel" if is_embedded && !event.unchecked_ref::<WheelEvent>().ctrl_key() => {}
        "contextmenu" | "touchmove" | "mousedown" | "mouseup" | "auxclick" if is_embedded => {}
        // On a small screen, a swipe slides the boards of a finished game along.
        "touchmove" if store.app().is_reviewing() => {}
        "wheel" => on_wheel(event.unchecked_ref(), store),
        // A flick that the browser takes for a fling makes it swallow the next tap.
        "contextmenu" | "touchmove" if event.cancelable() => event.prevent_default(),
        // The middle button pans. It must neither scroll nor, as on Linux, paste.
        "mousedown" | "mouseup" | "auxclick"
            if event.unchecked_ref::<MouseEvent>().button() == MIDDLE_BUTTON =>
        {
            event.prevent_default();
        }
        "contextmenu" | "touchmove" | "mousedown" | "mouseup" | "auxclick" => {}
        // The cursor is for those who came by keyboard.
        "focusin" | "focusout" => {
            let pane =
                canvas.get_attribute("data-pane").and_then(|pane| pane.parse().ok()).unwrap_or(0);
            let is_shown =
                event.type_() == "focusin" && canvas.matches(":focus-visible") == Ok(true);
            store.send(EditorAction::ShowCursor { pane, is_shown });
        }
        _ => on_pointer(event.unchecked_ref(), store),
    }
}

/// Where an event fell on the canvas that it is aimed at.
fn pixel(event: &MouseEvent, store: &Store) -> Pixel {
    let bounds = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    let ratio = store.app().viewport().camera.pixel_ratio;
    (
        (f64::from(event.client_x()) - bounds.left()) * ratio,
        (f64::from(event.client_y()) - bounds.top()) * ratio,
    )
}

fn on_wheel(event: &WheelEvent, store: &Store) {
    event.prevent_default();
    let pixels = event.delta_y()
        * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
    // A pinch on a trackpad arrives as a wheel with Control held, in much smaller amounts.
    let rate = if event.ctrl_key() { 0.01 } else { 0.002 };
    store.send(EditorAction::Zoom(
        (-pixels * rate).clamp(-0.7, 0.7).exp(),
        Some(pixel(event, store)),
    ));
}

/// An embedded board that is all in view has nothing to drag, outside a game or a quiz.
fn ignores_presses(store: &Store) -> bool {
    let app = store.app();
    app.is_embedded() && app.rules().is_for_editing() && app.viewport().camera.is_fitted()
}

fn on_pointer(event: &PointerEvent, store: &Store) {
    let pointer = event.pointer_id();
    let at = pixel(event, store);
    let is_gesturing = store.app().editor.is_gesturing();
    match event.type_().as_str() {
        "pointerdown" => {
            let tool = match event.button() {
                _ if ignores_presses(store) => return,
                MAIN_BUTTON => None,
                MIDDLE_BUTTON => Some(Tool::Pan),
                SECONDARY_BUTTON | ERASER_BUTTON => Some(Tool::Erase),
                // Back and Forward are the browser's.
                _ => return,
            };
            // With the capture, the release is heard even outside the window.
            let _ = event.target_unchecked_into::<Element>().set_pointer_capture(pointer);
            store.send(EditorAction::Press {
                pointer,
                at,
                tool,
                is_finger: event.pointer_type() == "touch",
            });
        }
        "pointermove" | "pointerout" if !is_gesturing => {
            store.send(EditorAction::Hover(Some(at).filter(|_| event.type_() == "pointermove")));
        }
        "pointerout" => {}
        _ if !is_gesturing => {}
        "pointermove" if event.buttons() != 0 => store.send(EditorAction::Drag { pointer, at }),
        "pointercancel" => store.send(EditorAction::Abort { pointer }),
        _ => store.send(EditorAction::Release { pointer }),
    }
}
