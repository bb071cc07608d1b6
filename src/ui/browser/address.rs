//! Keeps the address bar a link to what is on screen, and opens links pasted into it.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HashChangeEvent, Storage};

use crate::app::Action;
use crate::format::link;
use crate::ui::browser::{now, rescue, window};
use crate::ui::store::Store;

/// Safari throws if the address is written much more often.
const INTERVAL_MILLISECONDS: f64 = 500.0;
/// Holds the fragment that the tab was left at and, on a second line, what was on screen. The two
/// differ when the address was behind, the board too large for it, or a game under way.
const RELOAD_KEY: &str = "mazelab.reload";

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without a fragment.
pub fn page() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

fn tab_storage() -> Option<Storage> {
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

/// The link to open the page on.
pub fn first_link() -> Option<String> {
    let fragment = fragment();
    let left = tab_storage().and_then(|storage| {
        let left = storage.get_item(RELOAD_KEY).ok()?;
        storage.remove_item(RELOAD_KEY).ok()?;
        left
    });
    match left.as_deref().and_then(|left| left.split_once('\n')) {
        Some((address, bookmark)) if address == fragment || was_reloaded() => {
            Some(bookmark.to_owned())
        }
        _ => Some(fragment).filter(|fragment| !fragment.is_empty()),
    }
}

/// Makes a reload open this link rather than the address.
pub fn reopen_with(link: &str) {
    if let Some(storage) = tab_storage().filter(|_| !link.is_empty()) {
        // If storage is full or blocked, the address is what remains.
        let _ = storage.set_item(RELOAD_KEY, &format!("{}\n{link}", fragment()));
    }
}

pub fn listen(store: &Store) -> Vec<EventListener> {
    let pasted = store.listen(&window(), "hashchange", |event, store| {
        // From the event, since a pending write may already have replaced the address.
        let address = event.unchecked_ref::<HashChangeEvent>().new_url();
        if address.split_once('#').is_some_and(|(_, fragment)| !fragment.is_empty()) {
            store.send(Action::OpenLink(address));
        }
    });
    let leaving = store.listen(&window(), "pagehide", |_, store| {
        let mut app = store.app_mut();
        if !app.is_loading()
            && let Some(bookmark) = app.bookmark()
        {
            reopen_with(&bookmark);
        }
    });
    vec![pasted, leaving]
}

pub struct Address {
    store: Store,
    last_write: Rc<Cell<f64>>,
    is_pending: Rc<Cell<bool>>,
    timer: Option<Timeout>,
}

impl Address {
    pub fn new(store: &Store) -> Self {
        let last_write = Rc::new(Cell::new(f64::NEG_INFINITY));
        Self { store: store.clone(), last_write, is_pending: Rc::default(), timer: None }
    }

    /// Notes that the screen has changed. The address and the saved work follow as soon as they may.
    pub fn touch(&mut self) {
        if self.is_pending.replace(true) {
            return;
        }
        let (store, last_write, is_pending) =
            (self.store.clone(), self.last_write.clone(), self.is_pending.clone());
        let wait = (last_write.get() + INTERVAL_MILLISECONDS - now()).max(0.0).ceil();
        self.timer = Some(Timeout::new(wait as u32, move || {
            is_pending.set(false);
            let mut app = store.app_mut();
            // The end of either touches the address again.
            if app.is_loading() || app.is_gesturing() {
                return;
            }
            rescue::remember(app.board_link());
            let link = app.link(link::LONGEST).unwrap_or_default();
            drop(app);
            store.send(Action::Autosave);
            last_write.set(now());
            if link != fragment()
                && let Ok(history) = window().history()
            {
                // A refused write is made up for by the next.
                let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&(page() + &link)));
            }
        }));
    }
}
