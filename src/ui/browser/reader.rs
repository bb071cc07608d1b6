//! The worker that reads files, `site/reader.ts`. It lives for as long as the app wants a reading
//! of the same files, and is given one set of answers at a time.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, File, MessageEvent, Worker};

use crate::app::{Action, Request};
use crate::format::reply::{Found, Reply};
use crate::ui::store::Store;

pub struct Reader {
    worker: Worker,
    sent: Request,
    /// The same, until it is answered.
    pending: Rc<RefCell<Option<Request>>>,
    _listeners: [EventListener; 2],
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn failure(cause: &str) -> Reply {
    Reply { name: "The file".into(), found: Found::Failure(cause.into()), scenario: None }
}

fn reply(event: &Event) -> Reply {
    let Some(data) = event.dyn_ref().map(MessageEvent::data) else {
        return failure("the page could not load its reader. Check the connection");
    };
    match data.dyn_into::<Uint8Array>() {
        Ok(json) => serde_json::from_slice(&json.to_vec())
            .unwrap_or_else(|_| failure("Mazelab has been updated. Reload the page")),
        Err(cause) => failure(&cause.as_string().unwrap_or_default()),
    }
}

impl Reader {
    /// Starts, feeds or ends the worker, as the app now wants.
    pub fn follow(reader: &mut Option<Self>, store: &Store) {
        let wanted = store.app().request().cloned();
        reader.take_if(|reader| {
            wanted.as_ref().is_none_or(|wanted| !wanted.has_files_of(&reader.sent))
        });
        let Some(wanted) = wanted else { return };
        let result = match reader {
            None => {
                Self::start(&wanted, store).and_then(|started| reader.insert(started).send(&wanted))
            }
            Some(reader) if reader.sent != wanted && reader.pending.borrow().is_none() => {
                reader.send(&wanted)
            }
            Some(_) => Ok(()),
        };
        if result.is_err() {
            store.send(Action::Read(
                wanted,
                failure("the browser would not start the reader").into(),
            ));
        }
    }

    fn start(request: &Request, store: &Store) -> Result<Self, JsValue> {
        let (worker, pending) = (Worker::new("reader.js")?, Rc::new(RefCell::new(None)));
        let listen = |name| {
            let (store, pending) = (store.clone(), pending.clone());
            EventListener::new(&worker, name, move |event| {
                if let Some(request) = pending.take() {
                    store.send(Action::Read(request, reply(event).into()));
                }
            })
        };
        Ok(Self {
            _listeners: ["message", "error"].map(listen),
            worker,
            sent: request.clone(),
            pending,
        })
    }

    fn send(&mut self, request: &Request) -> Result<(), JsValue> {
        self.sent.clone_from(request);
        self.pending.replace(Some(request.clone()));
        let files: Array =
            request.files.iter().filter_map(|file| file.downcast_ref::<File>()).collect();
        let answers = serde_json::to_string(&request.answers).unwrap_or_default();
        self.worker.post_message(&Array::of2(&files, &answers.into()))
    }
}
