//! Keyboard shortcuts. They leave fields, dialogs and the browser's own keys alone.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::app::{Action, App, Sheet, Tool};
use crate::board::{Direction, End};
use crate::ui::browser::window;
use crate::ui::store::Store;
use crate::ui::toolbar::ZOOM_STEP;

pub fn listen(store: &Store) -> Vec<EventListener> {
    let listener = |name, handle| store.listen(&window(), name, handle);
    vec![listener("keydown", key_down), listener("keyup", let_go), listener("blur", let_go)]
}

fn key_down(event: &Event, store: &Store) {
    let Some(event) = event.dyn_ref() else { return };
    let action = action(event, &store.app());
    if let Some(action) = action {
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

fn action(event: &KeyboardEvent, app: &App) -> Option<Action> {
    let key = event.key().to_ascii_lowercase();
    let is_typing = is_within(event, "input:not([type=checkbox], [type=range]), textarea, dialog");
    if key == "escape" && app.sheet == Some(Sheet::Print) {
        return Some(Action::Show(None));
    }
    if event.alt_key() || is_typing || app.sheet.is_some() {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        return match (key.as_str(), event.shift_key()) {
            ("z", false) => Some(Action::Undo),
            ("z", true) | ("y", false) => Some(Action::Redo),
            _ => None,
        };
    }
    match key.as_str() {
        "?" => Some(Action::Show(Some(Sheet::Help))),
        key if is_within(event, "select")
            || key.starts_with("arrow") && is_within(event, "[type=range]") =>
        {
            None
        }
        "." => Some(Action::StepForward),
        "," => Some(Action::StepBack),
        "+" | "=" => Some(Action::Zoom(ZOOM_STEP, None)),
        "-" => Some(Action::Zoom(1.0 / ZOOM_STEP, None)),
        "0" => Some(Action::Fit),
        "h" if app.play.is_some() => Some(Action::Hint),
        key if app.play.is_some() => {
            direction(key).map(|way| Action::Steer { way, run: event.shift_key() })
        }
        " " if !is_within(event, "button, summary, [type=checkbox]") => Some(Action::Toggle),
        key => {
            let tool = key.parse::<usize>().ok().and_then(|number| app.tools().get(number - 1));
            let on_board =
                || cursor_action(key, event.shift_key()).filter(|_| is_within(event, "canvas"));
            tool.copied().map(Action::Pick).or_else(on_board)
        }
    }
}

fn cursor_action(key: &str, draws: bool) -> Option<Action> {
    match key {
        "enter" => Some(Action::PressCursor(None)),
        "delete" | "backspace" => Some(Action::PressCursor(Some(Tool::Erase))),
        "home" => Some(Action::CursorTo(End::Start)),
        "end" => Some(Action::CursorTo(End::Goal)),
        key => direction(key).map(|way| Action::MoveCursor { way, draws }),
    }
}
