//! Keeps a keyboard user's place when the control that they pressed is disabled or taken away,
//! and brings a new control into view.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::ui::platform::document;

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Whether the focus is on show, on something that can be used.
pub fn is_on_a_control() -> bool {
    find(":focus-visible:not(:disabled)").is_some()
}

/// If nothing usable has the focus, gives it to the open dialog, the board or the print view.
pub fn recover() {
    if find(":focus:not(:disabled)").is_none()
        && let Some(next) = ["dialog button", "canvas", "button"].into_iter().find_map(find)
    {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        // An element that refuses the focus leaves it no worse off.
        let _ = next.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

/// Scrolls just far enough to bring a new control into view.
pub fn scroll_to(control: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    control.scroll_into_view_with_scroll_into_view_options(&options);
}
