//! Keyboard shortcuts. They leave fields, dialogs and the browser's own keys alone.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::app::{Action, App, Dialog, EditorAction, GameAction, TimelineAction, Tool};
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
        if !(event.repeat() && matches!(action, Action::Game(GameAction::Steer { .. }))) {
            store.send(action);
        }
    }
}

/// A window that loses the focus hears of no release, so that lets go of every key.
fn let_go(event: &Event, store: &Store) {
    let way =
        event.dyn_ref().map(|event: &KeyboardEvent| direction(&event.key().to_ascii_lowercase()));
    if way != Some(None) && store.app().activity.play().is_some() {
        store.send(GameAction::LetGo(way.flatten()));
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
    if key == "escape" && matches!(app.dialog, Some(Dialog::Print { .. })) {
        return Some(Action::CloseDialog);
    }
    if event.alt_key() || is_typing || app.dialog.is_some() {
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
        "?" => Some(Action::Show(Dialog::Help)),
        key if is_within(event, "select")
            || key.starts_with("arrow") && is_within(event, "[type=range]") =>
        {
            None
        }
        "." => Some(TimelineAction::StepForward.into()),
        "," => Some(TimelineAction::StepBack.into()),
        "+" | "=" => Some(EditorAction::Zoom(ZOOM_STEP, None).into()),
        "-" => Some(EditorAction::Zoom(1.0 / ZOOM_STEP, None).into()),
        "0" => Some(EditorAction::Fit.into()),
        "h" if app.activity.play().is_some() => Some(GameAction::Hint.into()),
        key if app.activity.play().is_some() => {
            direction(key).map(|way| GameAction::Steer { way, run: event.shift_key() }.into())
        }
        " " if !is_within(event, "button, summary, [type=checkbox]") => {
            Some(TimelineAction::Toggle.into())
        }
        key => {
            let tool = key
                .parse::<usize>()
                .ok()
                .and_then(|number| app.offer().tools.get(number.checked_sub(1)?));
            let on_board =
                || cursor_action(key, event.shift_key()).filter(|_| is_within(event, "canvas"));
            tool.copied().map(EditorAction::Pick).or_else(on_board).map(Action::Editor)
        }
    }
}

fn cursor_action(key: &str, draws: bool) -> Option<EditorAction> {
    match key {
        "enter" => Some(EditorAction::PressCursor(None)),
        "delete" | "backspace" => Some(EditorAction::PressCursor(Some(Tool::Erase))),
        "home" => Some(EditorAction::CursorTo(End::Start)),
        "end" => Some(EditorAction::CursorTo(End::Goal)),
        key => direction(key).map(|way| EditorAction::MoveCursor { way, draws }),
    }
}
