//! If the app ever panics, the next load opens the last board.

use std::cell::RefCell;

use crate::ui::browser::{address, document};

thread_local! {
    /// Kept apart from the app, which cannot be trusted or even borrowed after a panic.
    static LAST_BOARD: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn remember(link: String) {
    LAST_BOARD.set(link);
}

/// The trap that follows a panic makes `site/boot.ts` show the notice, with these details.
pub fn install() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        LAST_BOARD.with_borrow(|link| address::reopen_with(link));
        document().body().map(|body| body.set_attribute("data-panic", &panic.to_string()));
    }));
}
