//! What a tab leaves for its own next load.

use web_sys::Storage;

use super::window;
use crate::app::Bookmark;

/// Holds the fragment that the tab was left at and, on a second line, a bookmark.
const KEY: &str = "mazelab.reload";

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// A reload keeps the address that it began with, which a last write may have left behind.
fn was_reloaded() -> bool {
    let visit = window()
        .performance()
        .map(|performance| performance.get_entries_by_type("navigation").get(0));
    visit
        .and_then(|visit| js_sys::Reflect::get(&visit, &"type".into()).ok())
        .is_some_and(|kind| kind == "reload")
}

pub fn leave(bookmark: &Bookmark) {
    let bookmark = bookmark.write();
    // If storage is full or blocked, the browser's history is what remains.
    let _ = storage().map(|storage| storage.set_item(KEY, &format!("{}\n{bookmark}", fragment())));
}

/// The bookmark that was left, if this load is a return to the same place.
pub fn take() -> Option<Bookmark> {
    let storage = storage()?;
    let left = storage.get_item(KEY).ok()??;
    storage.remove_item(KEY).ok()?;
    let (address, bookmark) = left.split_once('\n')?;
    (address == fragment() || was_reloaded()).then(|| Bookmark::read(bookmark))
}
