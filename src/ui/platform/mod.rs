//! The browser's globals, and the clock and chance that the app is lent. Nothing here knows of the
//! store or of any component.

pub mod draw;
pub mod focus;
pub mod rescue;
pub mod session;
pub mod theme;
pub mod worker;

use wasm_bindgen::UnwrapThrowExt;
use web_sys::{Document, MediaQueryList, Performance, Window};

use crate::app::{Host, Storage};

thread_local! {
    static PERFORMANCE: Performance = window().performance().expect_throw("a page has a clock");
    static RELEASE_FOLDER: String = document()
        .query_selector("meta[name=mazelab-release]")
        .ok()
        .flatten()
        .and_then(|meta| meta.get_attribute("content"))
        .unwrap_or_default();
}

pub fn window() -> Window {
    web_sys::window().expect_throw("a page has a window")
}

pub fn document() -> Document {
    window().document().expect_throw("a page has a document")
}

/// The address of a file that must be of the same release as the page: see `site/release.ts`.
pub fn release_file(name: &str) -> String {
    RELEASE_FOLDER.with(|folder| format!("{folder}{name}"))
}

pub fn media(query: &str) -> MediaQueryList {
    window().match_media(query).ok().flatten().expect_throw("a page answers media queries")
}

pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// The local date, as `2031-04-09`.
pub fn today() -> String {
    let date = js_sys::Date::new_0();
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

pub struct LocalStorage;

impl LocalStorage {
    fn open() -> Option<web_sys::Storage> {
        window().local_storage().ok()?
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        Self::open()?.get_item(key).ok()?
    }

    fn keys(&self) -> Vec<String> {
        let keys =
            |storage: web_sys::Storage| (0..).map_while(|index| storage.key(index).ok()?).collect();
        Self::open().map(keys).unwrap_or_default()
    }

    fn remove(&self, key: &str) {
        // Storage that is blocked holds nothing to remove.
        let _ = Self::open().map(|storage| storage.remove_item(key));
    }

    fn set(&self, key: &str, value: &str) -> bool {
        Self::open().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }
}

fn date() -> u64 {
    js_sys::Date::now() as u64
}

fn entropy() -> u32 {
    getrandom::u32().unwrap_or_else(|_| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}

pub const HOST: Host<'static> = Host {
    clock: now,
    date: &date,
    entropy: &entropy,
    storage: &LocalStorage,
    rasterise: draw::rasterise,
};

/// Returns whether the text is now on the clipboard.
pub async fn copy(text: &str) -> bool {
    // On plain http there is no clipboard.
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined()
        && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
