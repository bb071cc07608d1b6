//! The game's keys.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use crate::app::{App, PlayAction};
use crate::ui::browser::keys::direction;
use crate::ui::store::Store;

/// What a key does in a game. Direction keys walk even from a menu, which Space still opens.
pub fn action(key: &str, event: &KeyboardEvent, app: &App) -> Option<PlayAction> {
    let play = app.play.current()?;
    match direction(event, app) {
        Some(direction) if !play.game.has_arrived() => {
            Some(PlayAction::Steer { direction, run: event.shift_key() })
        }
        _ => (key == "h").then_some(PlayAction::Hint),
    }
}

/// Handles `keyup` and `blur`. A window that loses the focus hears of no release, so `blur` lets go of
/// every key.
pub fn release(event: &Event, store: &Store) {
    if store.app().play.current().is_none() {
        return;
    }
    let Some(key) = event.dyn_ref() else { return store.send(PlayAction::LetGo(None)) };
    let direction = direction(key, &store.app());
    if direction.is_some() {
        store.send(PlayAction::LetGo(direction));
    }
}
