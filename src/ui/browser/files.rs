//! Files in, by picker, drop or paste, and files out.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, Event, File, HtmlAnchorElement,
    HtmlCanvasElement, HtmlInputElement, ImageBitmap, Url,
};

use crate::app::Action;
use crate::error::error;
use crate::format;
use crate::format::picture::{self, Bitmap};
use crate::ui::browser::{document, window};
use crate::ui::canvas::draw;
use crate::ui::store::Store;

pub fn open(store: &Store, file: File) {
    let (store, name) = (store.clone(), file.name());
    if let Err(error) = format::check_file_size(file.size() as u64) {
        return store.send(Action::Fail(format!("{name} cannot be opened: {error}")));
    }
    spawn_local(async move {
        let unreadable =
            |_| Action::Fail(format!("{name} cannot be opened: the browser could not read it"));
        store.send(read(&file).await.unwrap_or_else(unreadable));
    });
}

async fn read(file: &File) -> Result<Action, JsValue> {
    let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await?).to_vec();
    if !picture::recognises(&bytes) {
        return Ok(Action::OpenFile { name: file.name(), bytes });
    }
    let image: ImageBitmap =
        JsFuture::from(window().create_image_bitmap_with_blob(file)?).await?.unchecked_into();
    let shrink = image.width().max(image.height()).div_ceil(Bitmap::LONGEST_SIDE).max(1);
    let (width, height) = (image.width().div_ceil(shrink), image.height().div_ceil(shrink));
    let element: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    element.set_width(width);
    element.set_height(height);
    let context = draw::context(&element)?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    let pixels = context.get_image_data(0.0, 0.0, width.into(), height.into())?.data();
    Ok(Action::OpenPicture(Bitmap::from_rgba(width as usize, &pixels).into()))
}

/// Opens what was dropped or pasted. Text is left to a field that it lands in.
fn receive(event: &Event, transfer: Option<DataTransfer>, store: &Store) -> Option<()> {
    let transfer = transfer?;
    if let Some(file) = transfer.files().and_then(|files| files.get(0)) {
        open(store, file);
    } else {
        let is_for_a_field = event.target().is_some_and(|target| {
            target.dyn_ref::<HtmlInputElement>().is_some_and(|input| input.type_() == "text")
        });
        let text = transfer
            .get_data("text/plain")
            .ok()
            .filter(|text| !text.is_empty() && !is_for_a_field)?;
        store.send(Action::OpenFile { name: "That text".into(), bytes: text.into_bytes() });
    }
    event.prevent_default();
    Some(())
}

pub fn listen(store: &Store) -> Vec<EventListener> {
    vec![
        store.listen(&window(), "dragover", |event, _| event.prevent_default()),
        store.listen(&window(), "drop", |event, store| {
            receive(event, event.unchecked_ref::<DragEvent>().data_transfer(), store);
        }),
        store.listen(&window(), "paste", |event, store| {
            receive(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data(), store);
        }),
    ]
}

pub fn save_or_report(store: &Store, name: &str, text: &str) {
    if let Err(error) = save(name, text) {
        store.send(Action::Fail(error.to_string()));
    }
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
