//! A worker that runs `site/reader.ts`. It takes one request at a time, and ends when it is dropped.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

pub struct Worker<Request> {
    inner: web_sys::Worker,
    pending: Rc<RefCell<Option<Request>>>,
    has_failed: Rc<std::cell::Cell<bool>>,
    _listeners: [EventListener; 2],
}

/// The bytes of a reply, or the cause of a failure. A worker that could not load gives no cause.
pub type Delivery = Result<Vec<u8>, Option<String>>;

fn delivery(event: &Event) -> Delivery {
    let data = event.dyn_ref().map(MessageEvent::data).ok_or(None)?;
    let cause = |data: JsValue| match data.dyn_into::<js_sys::Error>() {
        Ok(crash) => Some(crash.message().into()),
        Err(refusal) => refusal.as_string(),
    };
    data.dyn_into::<Uint8Array>().map(|bytes| bytes.to_vec()).map_err(cause)
}

/// Whether an event says that the worker could not load, or has crashed.
fn is_fatal(event: &Event) -> bool {
    event
        .dyn_ref::<MessageEvent>()
        .is_none_or(|reply| reply.data().is_instance_of::<js_sys::Error>())
}

impl<Request: 'static> Worker<Request> {
    pub fn start(on_reply: impl Fn(Request, Delivery) + Clone + 'static) -> Result<Self, JsValue> {
        let inner = web_sys::Worker::new(&super::release_file("reader.js"))?;
        let pending = Rc::new(RefCell::new(None));
        let has_failed = Rc::new(std::cell::Cell::new(false));
        let listen = |name| {
            let on_reply = on_reply.clone();
            let pending = pending.clone();
            let has_failed = has_failed.clone();
            EventListener::new(&inner, name, move |event| {
                let delivery = delivery(event);
                has_failed.set(is_fatal(event));
                if let Some(request) = pending.take() {
                    on_reply(request, delivery);
                }
            })
        };
        Ok(Self { _listeners: ["message", "error"].map(listen), inner, pending, has_failed })
    }

    pub fn send(&self, request: Request, message: &Array) -> Result<(), JsValue> {
        self.pending.replace(Some(request));
        self.inner.post_message(message)
    }

    /// The request that the worker has yet to answer.
    pub fn pending(&self) -> Ref<'_, Option<Request>> {
        self.pending.borrow()
    }

    /// A worker that could not load, or has crashed, will never answer again.
    pub fn has_failed(&self) -> bool {
        self.has_failed.get()
    }
}

impl<Request> Drop for Worker<Request> {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}
