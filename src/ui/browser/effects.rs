//! What the app asks the browser to do.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlAnchorElement, Url};

use crate::app::{Action, Effect};
use crate::error::{Error, Result, error};
use crate::format::picture::stamp;
use crate::render::list::Sheet;
use crate::ui::browser::history;
use crate::ui::platform::{document, draw, window};
use crate::ui::store::Store;

pub fn perform(effect: Effect, store: &Store) -> Result<()> {
    match effect {
        Effect::Download { name, bytes } => {
            let blob =
                Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes.as_slice())));
            blob.and_then(|blob| download(&name, &blob))
                .map_err(|_| error!("the browser could not save {name}"))
        }
        Effect::DownloadPng { name, sheet, link } => {
            draw::check_readable()?;
            download_png(name, &sheet, link, store.clone()).map_err(|_| no_picture())
        }
        Effect::Print => window().print().map_err(|_| error!("The browser would not print")),
        Effect::LeaveEntry(bookmark, link) => {
            history::leave_entry(&bookmark, &link);
            Ok(())
        }
        Effect::ShowBoard => {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            Ok(())
        }
        Effect::Persist => {
            // Plain http has no way to ask, and a browser may say no. Either way the boards are saved.
            if let Ok(answer) = window().navigator().storage().persist() {
                spawn_local(async { drop(JsFuture::from(answer).await) });
            }
            Ok(())
        }
    }
}

fn no_picture() -> Error {
    error!("The browser could not make the picture. It may be too large: try a smaller size")
}

fn download_png(
    name: String,
    sheet: &Sheet,
    link: Option<String>,
    store: Store,
) -> std::result::Result<(), JsValue> {
    let element = draw::new_canvas()?;
    draw::sheet(&element, sheet)?;
    let save = move |png: Option<Blob>| {
        let file = match link {
            Some(link) => with_link_chunk(&png?, &link).ok()?,
            None => png?,
        };
        download(&name, &file).ok()
    };
    let encoded = Closure::once_into_js(move |png| {
        if save(png).is_none() {
            store.send(Action::Fail(no_picture()));
        }
    });
    element.to_blob(encoded.unchecked_ref())
}

fn with_link_chunk(png: &Blob, link: &str) -> std::result::Result<Blob, JsValue> {
    let tail = -(stamp::END_CHUNK_LENGTH as i32);
    let chunk = Uint8Array::from(stamp::chunk(link).as_slice());
    let body = png.slice_with_i32_and_i32(0, tail)?;
    let end = png.slice_with_i32(tail)?;
    Blob::new_with_blob_sequence(&Array::of3(&body, &chunk, &end))
}

fn download(name: &str, blob: &Blob) -> std::result::Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    let address = Url::create_object_url_with_blob(blob)?;
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    // Nothing tells when a download has read its blob.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}
