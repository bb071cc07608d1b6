//! The worker that reads files. It lives for as long as the app wants a reading of the same files,
//! and is given one set of answers at a time.

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::File;

use crate::app::{FileRequest, ImportAction};
use crate::format::reply::{Found, ReaderReply};
use crate::ui::platform::worker::{Delivery, Worker};
use crate::ui::store::Store;
use crate::worker::decode;

pub struct Reader {
    worker: Worker<FileRequest>,
    sent: FileRequest,
}

fn failure(cause: &str) -> ReaderReply {
    ReaderReply { name: "The file".into(), found: Found::Failure(cause.into()), scenario: None }
}

fn reply(delivery: Delivery) -> ReaderReply {
    match delivery {
        Ok(bytes) => decode(&bytes).unwrap_or_else(|error| failure(&error.to_string())),
        Err(Some(cause)) => failure(&cause),
        Err(None) => failure("the page could not load its reader. Check the connection, or reload"),
    }
}

impl Reader {
    /// Starts, feeds or ends the worker, as the app now wants.
    pub fn follow(reader: &mut Option<Self>, store: &Store) {
        let request = store.app().file_request();
        reader.take_if(|reader| {
            request.as_ref().is_none_or(|request| !request.has_files_of(&reader.sent))
        });
        let Some(request) = request else { return };
        let result = match reader {
            None => Self::start(&request, store)
                .and_then(|started| reader.insert(started).send(&request)),
            Some(reader) if reader.sent != request && reader.worker.pending().is_none() => {
                reader.send(&request)
            }
            Some(_) => Ok(()),
        };
        if result.is_err() {
            store.send(ImportAction::Read(
                request,
                failure("the browser would not start the reader").into(),
            ));
        }
    }

    fn start(request: &FileRequest, store: &Store) -> Result<Self, JsValue> {
        let store = store.clone();
        let on_reply = move |request, delivery| {
            store.send(ImportAction::Read(request, reply(delivery).into()));
        };
        Ok(Self { worker: Worker::start(on_reply)?, sent: request.clone() })
    }

    fn send(&mut self, request: &FileRequest) -> Result<(), JsValue> {
        self.sent.clone_from(request);
        let files: Array =
            request.files.iter().filter_map(|file| file.downcast_ref::<File>()).collect();
        let answers = serde_json::to_string(&request.answers).unwrap_or_default();
        self.worker.send(request.clone(), &Array::of2(&files, &answers.into()))
    }
}
