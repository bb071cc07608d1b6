//! Keeps the address bar a link to what is on screen, and opens links pasted into it. Each entry in
//! the browser's history also holds a bookmark, which says what an address cannot.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use web_sys::Url;

use crate::app::{Action, App, Bookmark, StorageAction};
use crate::error::{Result, error, quoted};
use crate::format::link;
use crate::ui::platform::session::{self, fragment};
use crate::ui::platform::{document, now, rescue, window};
use crate::ui::store::Store;

/// Safari throws if the address is written much more often.
const INTERVAL_MILLISECONDS: f64 = 500.0;

/// The page's address for other people. Its query may hold a token, and so is left out.
pub fn page() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

fn is_loopback(host: &str) -> bool {
    let is_numeric = host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    ["localhost", "[::1]", "0.0.0.0"].contains(&host)
        || host.ends_with(".localhost")
        || is_numeric && host.starts_with("127.")
}

/// Whether only this computer can open the page's address.
pub fn is_local() -> bool {
    window().location().hostname().is_ok_and(|host| is_loopback(&host))
}

/// The address that QR codes lead to, if there is one that a phone can open.
pub fn for_phones(app: &App) -> Option<String> {
    Some(if is_local() { app.make.public_address.clone() } else { page() })
        .filter(|address| !address.is_empty())
}

/// Reads where the user says that the page is published. Empty text stays empty.
pub fn read_public(text: &str) -> Result<String> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(String::new());
    }
    // A server that goes by a number or a port is on a local network, and has no certificate.
    let host = text.split('/').next().unwrap_or(text);
    let is_local = host.contains(':') || host.split('.').all(|part| part.parse::<u8>().is_ok());
    let whole = match () {
        () if text.contains("://") => text.to_owned(),
        () if is_local => format!("http://{text}"),
        () => format!("https://{text}"),
    };
    let is_on_the_web = |url: &Url| {
        url.protocol().starts_with("http") && !text.contains(' ') && text.contains(['.', ':'])
    };
    let url = Url::new(&whole).ok().filter(is_on_the_web).ok_or_else(|| {
        error!("{} is not a web address, such as https://example.org/mazelab/", quoted(text))
    })?;
    if is_loopback(&url.hostname()) {
        return Err(error!("Only this computer can open {}", url.hostname()));
    }
    Ok(url.origin() + &url.pathname())
}

fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// What the present entry of the history holds.
fn entry() -> Option<Bookmark> {
    let link = || Some(fragment()).filter(|link| !link.is_empty());
    state().or_else(link).map(|text| Bookmark::read(&text))
}

/// What to open the page on.
pub fn first_bookmark() -> Option<Bookmark> {
    // A frame shares its session with the page around it, whose bookmark is not its own.
    if fragment().split(['#', '&']).any(|pair| pair == "embed=1") {
        return entry();
    }
    session::take().or_else(entry)
}

pub fn listen(store: &Store) -> Vec<EventListener> {
    vec![
        // This also comes of a link that is pasted into the address bar.
        store.listen(&window(), "popstate", |_, store| {
            if let Some(bookmark) = entry() {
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
    // Whatever holds it up changes the link again when it ends.
    let bookmark = app.is_addressable().then(|| app.bookmark())??;
    let link = app.link()?;
    rescue::remember(app.board_bookmark()?);
    replace(&bookmark, &link)
}

/// Brings the present entry up to date, and begins the next as a copy of it.
pub fn leave_entry(bookmark: &Bookmark, link: &str) -> Option<()> {
    replace(bookmark, link);
    window().history().ok()?.push_state(&wasm_bindgen::JsValue::NULL, "").ok()
}

fn replace(bookmark: &Bookmark, link: &str) -> Option<()> {
    let bookmark = bookmark.write();
    let link = if link.len() <= link::LONGEST_IN_ADDRESS_BAR { link } else { "" };
    if link != fragment() || state().as_ref() != Some(&bookmark) {
        // A refused write is made up for by the next.
        let _ = window().history().ok()?.replace_state_with_url(
            &bookmark.into(),
            "",
            Some(&(page() + &window().location().search().ok()? + link)),
        );
    }
    Some(())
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

    /// Notes that the link has changed. The address follows as soon as it may.
    pub fn touch(&mut self) {
        // An entry that has no bookmark yet could not be returned to, so it does not wait.
        let is_new = window()
            .history()
            .and_then(|history| history.state())
            .is_ok_and(|state| state.is_null());
        if self.is_pending.replace(true) && !is_new {
            return;
        }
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
