//! What a key means on any keyboard layout, and where it was pressed.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::app::App;
use crate::board::Direction;

/// Whether an event is aimed at an element that matches a selector, or at one inside that.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// The direction of an arrow key or a letter. Letters go by their positions on the keyboard,
/// whatever they say. Q, E, Z and C are for shapes with slanting sides.
pub fn direction(event: &KeyboardEvent, app: &App) -> Option<Direction> {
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
pub fn latin_key(event: &KeyboardEvent) -> String {
    let key = event.key();
    let code = event.code();
    code.strip_prefix("Key").filter(|_| !key.is_ascii()).unwrap_or(&key).to_ascii_lowercase()
}
