//! Files in, by picker, drop or paste.

use gloo_events::EventListener;

use gloo_timers::future::TimeoutFuture;
use js_sys::{JsString, Promise, Uint8Array};

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, Event, File, FileReader, HtmlInputElement,
    ImageBitmap,
};

use crate::app::{Action, Dialog};
use crate::error::{Error, error};
use crate::format;
use crate::format::picture::Bitmap;
use crate::ui::browser::window;
use crate::ui::canvas::draw;
use crate::ui::store::Store;

pub fn open(store: &Store, file: File) {
    let store = store.clone();
    spawn_local(async move {
        let refusal =
            |error: Error| Action::Fail(error.within(format!("{} cannot be opened", file.name())));
        store.send(read(&file).await.unwrap_or_else(refusal));
    });
}

async fn read(file: &File) -> Result<Action, Error> {
    let unreadable = |_| error!("the browser could not read it");
    format::check_file_size(file.size() as u64)?;
    let head = file.slice_with_i32_and_i32(0, format::HEAD as i32).map_err(unreadable)?;
    if format::is_picture(&bytes(&head).await.map_err(unreadable)?) {
        return trace(file).await.map_err(unreadable);
    }
    format::check_text(&text(&head).await.map_err(unreadable)?)?;
    Ok(Action::OpenFile { name: file.name(), text: text(file).await.map_err(unreadable)? })
}

async fn bytes(blob: &Blob) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec())
}

/// UTF-8, or UTF-16 after a byte-order mark.
async fn text(blob: &Blob) -> Result<String, JsValue> {
    let reader = FileReader::new()?;
    reader.read_as_text(blob)?;
    JsFuture::from(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await?;
    // It is copied here a character at a time, so the page is given a turn between pieces.
    let whole: JsString = reader.result()?.dyn_into()?;
    let (mut text, mut from) = (String::with_capacity(whole.length() as usize), 0);
    loop {
        let mut to = from + (1 << 21);
        // The second half of a surrogate pair stays with the first.
        to += u32::from(whole.char_code_at(to) as u32 >> 10 == 0xdc00 >> 10);
        text += &String::from(whole.slice(from, to));
        if to >= whole.length() {
            return Ok(text);
        }
        from = to;
        TimeoutFuture::new(0).await;
    }
}

async fn trace(file: &File) -> Result<Action, JsValue> {
    let image: ImageBitmap =
        JsFuture::from(window().create_image_bitmap_with_blob(file)?).await?.unchecked_into();
    let shrink = image.width().max(image.height()).div_ceil(Bitmap::LONGEST_SIDE).max(1);
    let (width, height) = (image.width().div_ceil(shrink), image.height().div_ceil(shrink));
    let element = draw::new_canvas()?;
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
    Ok(Action::Show(Dialog::Trace(Bitmap::from_rgba(width as usize, &pixels).into())))
}

/// Opens what was dropped or pasted. Text is left to a field that it lands in.
fn receive(event: &Event, transfer: Option<DataTransfer>, store: &Store) -> Option<()> {
    let transfer = transfer.filter(|_| !store.app().is_embedded())?;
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
        store.send(Action::OpenFile { name: "That text".into(), text });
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
