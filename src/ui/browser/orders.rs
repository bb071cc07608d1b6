//! The worker that fills orders, `site/reader.ts`. It is kept for as long as Make may want it again,
//! and ended in the middle of an order that is no longer wanted.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};

use super::address;
use crate::app::Action;
use crate::error::{Error, Result, error};
use crate::lab::order::Order;
use crate::scene::Mode;
use crate::ui::store::Store;

pub struct Orders {
    worker: Worker,
    pending: Rc<RefCell<Option<Order>>>,
    /// One that could not load will never answer again.
    has_failed: Rc<std::cell::Cell<bool>>,
    _listeners: [EventListener; 2],
}

impl Drop for Orders {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn reply(event: &Event) -> Result<Rc<Vec<u8>>> {
    let data = event.dyn_ref().map(MessageEvent::data);
    let data =
        data.ok_or_else(|| error!("The page could not load its worker. Check the connection"))?;
    let bytes = data
        .dyn_into::<Uint8Array>()
        .map_err(|cause| Error::new(cause.as_string().unwrap_or_default()))?;
    Ok(bytes.to_vec().into())
}

impl Orders {
    /// Starts, feeds or ends the worker, as the app now wants.
    pub fn follow(orders: &mut Option<Self>, store: &Store) {
        let (wanted, is_making) = (store.app().order().cloned(), store.app().mode() == Mode::Make);
        orders.take_if(|orders| match &*orders.pending.borrow() {
            None => orders.has_failed.get() || wanted.is_none() && !is_making,
            pending => *pending != wanted,
        });
        let Some(wanted) = wanted else { return };
        let result = match orders {
            None => Self::start(store).and_then(|started| orders.insert(started).send(&wanted)),
            Some(orders) if orders.pending.borrow().is_none() => orders.send(&wanted),
            Some(_) => Ok(()),
        };
        if result.is_err() {
            store.send(Action::Filled(
                wanted,
                Err(error!("The browser would not start the page's worker")),
            ));
        }
    }

    fn start(store: &Store) -> std::result::Result<Self, JsValue> {
        let worker = Worker::new("reader.js")?;
        let (pending, has_failed) =
            (Rc::new(RefCell::new(None)), Rc::new(std::cell::Cell::new(false)));
        let listen = |name| {
            let (store, pending, has_failed) = (store.clone(), pending.clone(), has_failed.clone());
            EventListener::new(&worker, name, move |event| {
                let reply = reply(event);
                has_failed.set(reply.is_err());
                if let Some(order) = pending.take() {
                    store.send(Action::Filled(order, reply));
                }
            })
        };
        Ok(Self { _listeners: ["message", "error"].map(listen), worker, pending, has_failed })
    }

    fn send(&self, order: &Order) -> std::result::Result<(), JsValue> {
        self.pending.replace(Some(order.clone()));
        let texts = [&order.link, order.format_id(), &address::page()];
        self.worker.post_message(&texts.into_iter().map(JsValue::from).collect::<Array>())
    }
}
