//! Files in, by picker or drop, and files out.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, DragEvent, File, HtmlAnchorElement, Url};

use super::browser::{document, window};
use super::store::Store;
use crate::app::Action;
use crate::error::error;
use crate::format;

pub fn open(store: &Store, file: File) {
    let (store, name) = (store.clone(), file.name());
    if let Err(error) = format::check_file_size(file.size() as u64) {
        return store.send(Action::Fail(format!("{name} cannot be opened: {error}")));
    }
    spawn_local(async move {
        store.send(match JsFuture::from(file.array_buffer()).await {
            Ok(buffer) => Action::OpenFile { name, bytes: Uint8Array::new(&buffer).to_vec() },
            Err(_) => {
                Action::Fail(format!("{name} cannot be opened: the browser could not read it"))
            }
        });
    });
}

/// Opens a file dropped anywhere on the page.
pub fn listen(store: &Store) -> Vec<EventListener> {
    let (store, options) = (store.clone(), EventListenerOptions::enable_prevent_default());
    let over = EventListener::new_with_options(
        &window(),
        "dragover",
        options,
        web_sys::Event::prevent_default,
    );
    let dropped = EventListener::new_with_options(&window(), "drop", options, move |event| {
        let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(file) = transfer.and_then(|transfer| transfer.files()?.get(0)) {
            event.prevent_default();
            open(&store, file);
        }
    });
    vec![over, dropped]
}

/// Offers text as a download.
pub fn save(name: &str, text: &str) -> crate::error::Result<()> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()));
    blob.and_then(|blob| download(name, &blob))
        .map_err(|_| error!("the browser could not save {name}"))
}

pub fn download(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    let address = Url::create_object_url_with_blob(blob)?;
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    // Nothing tells when a download has read its blob.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
