//! What the page does if the app ever panics: it says so, and offers the last board.

use std::cell::RefCell;

use super::address;
use super::browser::document;

thread_local! {
    /// Kept apart from the app, which cannot be trusted or even borrowed after a panic.
    static LAST_BOARD: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn remember(link: String) {
    LAST_BOARD.set(link);
}

/// No Rust can be relied on afterwards, so the button works through its attribute alone.
const NOTICE: &str = "<main class=\"loading\" role=\"alert\"><h1>Mazelab has crashed</h1>\
    <p>That is a bug, and not your doing. Your last board is safe.</p><pre></pre>\
    <button class=\"primary\" onclick=\"location.reload()\">Reopen the last board</button></main>";

pub fn install() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        LAST_BOARD.with_borrow(|link| address::reopen_with(link));
        if let Some(body) = document().body() {
            body.set_inner_html(NOTICE);
            if let Ok(Some(details)) = body.query_selector("pre") {
                details.set_text_content(Some(&panic.to_string()));
            }
        }
    }));
}
