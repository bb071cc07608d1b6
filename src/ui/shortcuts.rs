//! Keyboard shortcuts. They leave fields, dialogs and the browser's own keys alone.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::app::{Action, App, Dialog, EditorAction, PlayAction, TimelineAction, Tool, ZOOM_STEP};
use crate::board::End;
use crate::ui::browser::keys::{direction, is_within, latin_key};
use crate::ui::platform::window;
use crate::ui::play;
use crate::ui::store::Store;

pub fn listen(store: &Store) -> Vec<EventListener> {
    let listener = |name, handle| store.listen(&window(), name, handle);
    vec![
        listener("keydown", key_down),
        listener("keyup", play::keys::release),
        listener("blur", play::keys::release),
        listener("pointerdown", pointer_down),
    ]
}

fn key_down(event: &Event, store: &Store) {
    let Some(event) = event.dyn_ref() else { return };
    let action = action(event, &store.app());
    if let Some(action) = action {
        event.prevent_default();
        // The game repeats a held key at its own pace.
        if !(event.repeat() && matches!(action, Action::Play(PlayAction::Steer { .. }))) {
            store.send(action);
        }
    } else if store.app().is_intro_playing() {
        store.send(Action::UserActivity);
    }
}

/// A press ends the intro, except on a button, whose own action does that.
fn pointer_down(event: &Event, store: &Store) {
    if store.app().is_intro_playing() && !is_within(event, "button, .transport") {
        store.send(Action::UserActivity);
    }
}

fn action(event: &KeyboardEvent, app: &App) -> Option<Action> {
    let key = latin_key(event);
    let is_typing =
        is_within(event, "input:not([type=checkbox], [type=range]), textarea, mazelab-editor");
    // The app knows first that a dialog has closed. Its element may stay until the page is drawn.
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
    if let Some(action) = play::keys::action(&key, event, app) {
        return Some(action.into());
    }
    match key.as_str() {
        "?" if !app.is_embedded() => Some(Action::Show(Dialog::Help)),
        _ if !app.rules().has_canvas => None,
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
        _ if app.play.current().is_some() => None,
        // The remaining keys scroll the page around a frame, unless there are cells to pick.
        _ if app.is_embedded() && !app.rules().picks_cells() => None,
        " " if !is_within(event, "button, summary, [type=checkbox]") => {
            Some(TimelineAction::Toggle.into())
        }
        key => {
            let tool = key
                .parse::<usize>()
                .ok()
                .and_then(|number| app.editor_rules().tools.get(number.checked_sub(1)?));
            let on_board = || cursor_action(key, event, app).filter(|_| is_within(event, "canvas"));
            tool.copied().map(EditorAction::Pick).or_else(on_board).map(Action::Editor)
        }
    }
}

fn cursor_action(key: &str, event: &KeyboardEvent, app: &App) -> Option<EditorAction> {
    match key {
        "enter" => Some(EditorAction::PressCursor(None)),
        "delete" | "backspace" => Some(EditorAction::PressCursor(Some(Tool::Erase))),
        "home" => Some(EditorAction::CursorTo(End::Start)),
        "end" => Some(EditorAction::CursorTo(End::Goal)),
        _ => direction(event, app)
            .map(|direction| EditorAction::MoveCursor { direction, draws: event.shift_key() }),
    }
}
