//! The browser's globals, and the clock and chance that the app is lent.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Document, Performance, Window};

use crate::app::World;

thread_local! {
    static PERFORMANCE: Performance = window().performance().expect_throw("a page has a clock");
}

pub fn window() -> Window {
    web_sys::window().expect_throw("a page has a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a page has a document")
}

pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

fn entropy() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}

pub const WORLD: World<'static> = World { clock: &now, entropy: &entropy };
