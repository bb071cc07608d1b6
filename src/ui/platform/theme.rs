//! The colours and the font that the page's styles give the board.

use std::cell::RefCell;
use std::rc::Rc;

use super::{document, window};
use crate::render::{Palette, parse_colour};

pub struct Theme {
    pub palette: Palette,
    pub font: String,
}

thread_local! {
    static THEME: RefCell<Option<Rc<Theme>>> = const { RefCell::new(None) };
}

/// A property of the page's body, as it applies now.
fn property(name: &str) -> String {
    let style = document().body().and_then(|body| window().get_computed_style(&body).ok()?);
    style.and_then(|style| style.get_property_value(name).ok()).unwrap_or_default()
}

impl Theme {
    pub const DARK: &str = "screen and (prefers-color-scheme: dark)";

    pub fn current() -> Rc<Self> {
        let colour = |name: &str| {
            parse_colour(&property(&format!("--{name}"))).unwrap_or([128, 128, 128, 255])
        };
        let read =
            || Rc::new(Self { palette: Palette::new(&colour), font: property("font-family") });
        THEME.with_borrow_mut(|theme| theme.get_or_insert_with(read).clone())
    }

    pub fn forget() {
        THEME.take();
    }
}
