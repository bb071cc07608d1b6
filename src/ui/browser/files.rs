//! Files in, by picker, drop or paste.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File, FileList};

use crate::app::{Dialog, ImportAction, Upload};
use crate::ui::browser::keys::is_within;
use crate::ui::browser::outline;
use crate::ui::platform::window;
use crate::ui::store::Store;

pub fn from_list(list: Option<FileList>) -> Vec<File> {
    list.map_or_else(Vec::new, |list| {
        (0..list.length()).filter_map(|index| list.get(index)).collect()
    })
}

pub fn open(store: &Store, files: Vec<File>) {
    if !files.is_empty() {
        store.send(ImportAction::OpenFiles(
            files.into_iter().map(|file| Rc::new(file) as Upload).collect(),
        ));
    }
}

/// Opens what was dropped or pasted.
fn receive(event: &Event, transfer: Option<DataTransfer>, store: &Store) -> Option<()> {
    let transfer = transfer.filter(|_| !store.app().is_embedded())?;
    let mut files = from_list(transfer.files());
    let text = transfer.get_data("text/plain").ok()?;
    // Cells from a spreadsheet come with a picture of themselves. A file comes with its name.
    let are_cells = files.len() == 1 && text.trim().contains(['\t', '\n']);
    let is_in_field = is_within(event, "input[type=text], textarea, mazelab-editor");
    if (files.is_empty() || event.type_() == "paste") && is_in_field {
        return None;
    } else if !text.is_empty() && (files.is_empty() || are_cells) {
        files = vec![File::new_with_str_sequence(&Array::of1(&text.into()), "Pasted text").ok()?];
    }
    // Where an outline can be chosen, that is what a picture is for.
    let wants_outline =
        store.app().make.is_open() || matches!(store.app().dialog, Some(Dialog::Recipe));
    match &files[..] {
        [file] if wants_outline && file.type_().starts_with("image/") => {
            outline::take_picture(store, file.clone());
        }
        _ => open(store, files),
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
