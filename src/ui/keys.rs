//! Keyboard shortcuts. They leave fields, dialogs and the browser's own keys alone.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::browser::window;
use super::store::Store;
use super::toolbar::ZOOM_STEP;
use crate::app::Action;
use crate::board::Direction;

pub fn listen(store: &Store) -> Vec<EventListener> {
    let listener = |name, handle: fn(&Event, &Store)| {
        let (store, options) = (store.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), name, options, move |event| {
            handle(event, &store);
        })
    };
    vec![listener("keydown", key_down), listener("keyup", let_go), listener("blur", let_go)]
}

fn key_down(event: &Event, store: &Store) {
    let (playing, printing) = (store.app().play.is_some(), store.app().is_printing);
    if let Some(event) = event.dyn_ref().filter(|_| !printing)
        && let Some(action) = action(event, playing)
    {
        event.prevent_default();
        // The game repeats a held key at its own pace.
        if !(event.repeat() && matches!(action, Action::Steer { .. })) {
            store.send(action);
        }
    }
}

/// A window that loses the focus hears of no release, so that lets go of every key.
fn let_go(event: &Event, store: &Store) {
    let way =
        event.dyn_ref().map(|event: &KeyboardEvent| direction(&event.key().to_ascii_lowercase()));
    if way != Some(None) && store.app().play.is_some() {
        store.send(Action::LetGo(way.flatten()));
    }
}

fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

fn direction(key: &str) -> Option<Direction> {
    match key {
        "arrowup" | "w" => Some(Direction::Up),
        "arrowright" | "d" => Some(Direction::Right),
        "arrowdown" | "s" => Some(Direction::Down),
        "arrowleft" | "a" => Some(Direction::Left),
        _ => None,
    }
}

fn action(event: &KeyboardEvent, playing: bool) -> Option<Action> {
    let key = event.key().to_ascii_lowercase();
    if event.alt_key()
        || is_within(event, "input:not([type=checkbox], [type=range]), textarea, dialog")
    {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        return match (key.as_str(), event.shift_key()) {
            ("z", false) => Some(Action::Undo),
            ("z", true) | ("y", false) => Some(Action::Redo),
            _ => None,
        };
    }
    if is_within(event, "select, [type=range]") {
        return None;
    }
    match key.as_str() {
        " " if !playing && !is_within(event, "button, summary, input") => Some(Action::Toggle),
        "h" if playing => Some(Action::Hint),
        "." => Some(Action::StepForward),
        "," => Some(Action::StepBack),
        "+" | "=" => Some(Action::Zoom(ZOOM_STEP, None)),
        "-" => Some(Action::Zoom(1.0 / ZOOM_STEP, None)),
        "0" => Some(Action::Fit),
        key => direction(key)
            .filter(|_| playing)
            .map(|way| Action::Steer { way, run: event.shift_key() }),
    }
}
