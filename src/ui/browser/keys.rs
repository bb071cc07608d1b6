//! Keyboard shortcuts. They leave fields, dialogs and the browser's own keys alone.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::app::{Action, App, Dialog, EditorAction, PlayAction, TimelineAction, Tool, ZOOM_STEP};
use crate::board::{Direction, End};
use crate::scene::Mode;
use crate::ui::platform::window;
use crate::ui::store::Store;

pub fn listen(store: &Store) -> Vec<EventListener> {
    let listener = |name, handle| store.listen(&window(), name, handle);
    vec![
        listener("keydown", key_down),
        listener("keyup", let_go),
        listener("blur", let_go),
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
    } else if store.app().is_opening() {
        store.send(Action::UserActivity);
    }
}

/// A button's own action takes over from the opening. Anywhere else, the press itself does.
fn pointer_down(event: &Event, store: &Store) {
    if store.app().is_opening() && !is_within(event, "button, .transport") {
        store.send(Action::UserActivity);
    }
}

/// A window that loses the focus hears of no release, so that lets go of every key.
fn let_go(event: &Event, store: &Store) {
    let direction = event.dyn_ref().map(|event| direction(event, &store.app()));
    if direction != Some(None) && store.app().play.current().is_some() {
        store.send(PlayAction::LetGo(direction.flatten()));
    }
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Letters go by their places on the keyboard, whatever they say. The four round the corners are
/// for shapes with slanting sides.
fn direction(event: &KeyboardEvent, app: &App) -> Option<Direction> {
    match (event.key().as_str(), event.code().as_str()) {
        ("ArrowUp", _) | (_, "KeyW") => Some(Direction::Up),
        ("ArrowRight", _) | (_, "KeyD") => Some(Direction::Right),
        ("ArrowDown", _) | (_, "KeyS") => Some(Direction::Down),
        ("ArrowLeft", _) | (_, "KeyA") => Some(Direction::Left),
        _ if !app.document.board().grid.shape().has_diagonal_doors() => None,
        (_, "KeyQ") => Some(Direction::UpLeft),
        (_, "KeyE") => Some(Direction::UpRight),
        (_, "KeyZ") => Some(Direction::DownLeft),
        (_, "KeyC") => Some(Direction::DownRight),
        _ => None,
    }
}

/// The key in lower case. A letter of another script counts as the Latin one in its place.
fn latin(event: &KeyboardEvent) -> String {
    let key = event.key();
    let code = event.code();
    code.strip_prefix("Key").filter(|_| !key.is_ascii()).unwrap_or(&key).to_ascii_lowercase()
}

fn action(event: &KeyboardEvent, app: &App) -> Option<Action> {
    let key = latin(event);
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
    // In a game these walk, even from a menu, which Space still opens.
    if let Some(direction) =
        direction(event, app).filter(|_| app.play.current().is_some() && !app.play.has_arrived())
    {
        return Some(PlayAction::Steer { direction, run: event.shift_key() }.into());
    }
    match key.as_str() {
        "?" if !app.is_embedded() => Some(Action::Show(Dialog::Help)),
        "h" if app.play.current().is_some() => Some(PlayAction::Hint.into()),
        _ if app.mode() == Mode::Make => None,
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
        // These keys scroll the page around a frame, unless there are cells to pick.
        _ if app.is_embedded() && app.mode() != Mode::Quiz => None,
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
