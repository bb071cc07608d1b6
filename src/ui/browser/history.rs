//! Keeps the address bar a link to what is on screen, and opens links pasted into it. Each entry in
//! the browser's history also holds a bookmark, which says what an address cannot.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;

use super::address;
use crate::app::{Action, Bookmark, StorageAction};
use crate::format::link;
use crate::ui::platform::session::{self, fragment};
use crate::ui::platform::{document, now, rescue, window};
use crate::ui::store::Store;

/// Safari throws if the address is written much more often.
const INTERVAL_MILLISECONDS: f64 = 500.0;

fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// What the present entry of the history holds.
fn current_bookmark() -> Option<Bookmark> {
    let link = || Some(fragment()).filter(|link| !link.is_empty());
    state().or_else(link).map(|text| Bookmark::read(&text))
}

/// What to open the page on.
pub fn first_bookmark() -> Option<Bookmark> {
    // A frame shares its session with the page around it, whose bookmark is not its own.
    if fragment().split(['#', '&']).any(|pair| pair == "embed=1") {
        return current_bookmark();
    }
    session::take().or_else(current_bookmark)
}

pub fn listen(store: &Store) -> Vec<EventListener> {
    vec![
        // `popstate` also fires for a link that is pasted into the address bar.
        store.listen(&window(), "popstate", |_, store| {
            if let Some(bookmark) = current_bookmark() {
                store.send(Action::Revisit(bookmark));
            }
        }),
        store.listen(&window(), "storage", |_, store| store.send(StorageAction::Refresh)),
        // A phone may end a hidden page without another word.
        store.listen(&document(), "visibilitychange", |_, store| {
            if document().hidden() {
                store.send(Action::Leave);
            }
        }),
        store.listen(&window(), "pagehide", |_, store| {
            store.send(Action::Leave);
            if let Some(bookmark) = store.app().parting_bookmark() {
                session::leave(&bookmark);
            }
        }),
    ]
}

fn write(store: &Store) -> Option<()> {
    let app = store.app();
    // Whatever holds the write up changes the link again when it ends.
    if !app.is_addressable() {
        return None;
    }
    let bookmark = app.bookmark()?;
    let link = app.link()?;
    rescue::remember(app.board_bookmark()?);
    replace_entry(&bookmark, &link)
}

/// Brings the present entry up to date, and begins the next as a copy of it.
pub fn leave_entry(bookmark: &Bookmark, link: &str) -> Option<()> {
    replace_entry(bookmark, link);
    window().history().ok()?.push_state(&wasm_bindgen::JsValue::NULL, "").ok()
}

fn replace_entry(bookmark: &Bookmark, link: &str) -> Option<()> {
    let bookmark = bookmark.write();
    let link = if link.len() <= link::LONGEST_IN_ADDRESS_BAR { link } else { "" };
    if link != fragment() || state().as_ref() != Some(&bookmark) {
        // A refused write is made up for by the next.
        let _ = window().history().ok()?.replace_state_with_url(
            &bookmark.into(),
            "",
            Some(&(address::page() + &window().location().search().ok()? + link)),
        );
    }
    Some(())
}

pub struct AddressBar {
    store: Store,
    last_write: Rc<Cell<f64>>,
    is_pending: Rc<Cell<bool>>,
    timer: Option<Timeout>,
}

impl AddressBar {
    pub fn new(store: &Store) -> Self {
        let last_write = Rc::new(Cell::new(f64::NEG_INFINITY));
        Self { store: store.clone(), last_write, is_pending: Rc::default(), timer: None }
    }

    /// Notes that the link has changed. The address follows as soon as it may.
    pub fn schedule_write(&mut self) {
        // An entry that has no bookmark yet could not be returned to, so it does not wait.
        let is_new = window()
            .history()
            .and_then(|history| history.state())
            .is_ok_and(|state| state.is_null());
        if self.is_pending.get() && !is_new {
            return;
        }
        self.is_pending.set(true);
        let store = self.store.clone();
        let last_write = self.last_write.clone();
        let is_pending = self.is_pending.clone();
        let wait =
            if is_new { 0.0 } else { (last_write.get() + INTERVAL_MILLISECONDS - now()).ceil() };
        self.timer = Some(Timeout::new(wait as u32, move || {
            is_pending.set(false);
            if write(&store).is_some() {
                last_write.set(now());
            }
        }));
    }
}
