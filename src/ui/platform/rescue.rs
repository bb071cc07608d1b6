//! If the app ever panics, the next load opens the last board.

use std::cell::RefCell;

use super::{document, session};
use crate::app::Bookmark;

thread_local! {
    /// Kept apart from the app, which cannot be trusted or even borrowed after a panic.
    static LAST_BOARD: RefCell<Option<Bookmark>> = const { RefCell::new(None) };
}

pub fn remember(bookmark: Bookmark) {
    LAST_BOARD.set(Some(bookmark));
}

/// The trap that follows a panic makes `site/boot.ts` show the notice, with these details.
pub fn install() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        if let Some(bookmark) = LAST_BOARD.take() {
            session::leave(&bookmark);
        }
        document().body().map(|body| body.set_attribute("data-panic", &panic.to_string()));
    }));
}
