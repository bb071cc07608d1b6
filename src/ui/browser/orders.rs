//! The worker that fills orders. It is kept for as long as the app may want it again, and ended in the
//! middle of an order that is no longer wanted.

use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;

use super::address;
use crate::app::{Action, App};
use crate::error::{Error, error};
use crate::ui::platform::worker::{Delivery, Worker};
use crate::ui::store::Store;
use crate::worker::Order;

#[derive(Default)]
pub struct Orders {
    worker: Option<Worker<Order>>,
}

fn should_end(worker: &Worker<Order>, app: &App) -> bool {
    if worker.has_failed() {
        return true;
    }
    let is_unwanted = match &*worker.pending() {
        Some(order) => !app.awaits_order(order),
        None => app.order().is_none() && !app.make.is_open(),
    };
    is_unwanted && !app.must_keep_worker()
}

impl Orders {
    /// Starts, feeds or ends the worker, as the app now wants.
    pub fn follow(&mut self, store: &Store) {
        self.worker.take_if(|worker| should_end(worker, &store.app()));
        let Some(order) = store.app().order() else { return };
        if self.send(&order, store).is_err() {
            let refusal = error!("The browser would not start the page's worker");
            store.send(Action::WorkerReplied(order, Err(refusal)));
        }
    }

    /// A worker that is busy gets the order when it has replied.
    fn send(&mut self, order: &Order, store: &Store) -> Result<(), JsValue> {
        let worker = match &mut self.worker {
            Some(worker) => worker,
            none => none.insert(start(store.clone())?),
        };
        if worker.pending().is_some() {
            return Ok(());
        }
        let address = address::for_phones(&store.app()).unwrap_or_default();
        worker.send(order.clone(), &Array::of2(&Uint8Array::from(order.bytes()), &address.into()))
    }
}

fn start(store: Store) -> Result<Worker<Order>, JsValue> {
    let unloaded = || error!("The page could not load its worker. Check the connection, or reload");
    Worker::start(move |order, delivery: Delivery| {
        let reply = delivery.map(Rc::new).map_err(|cause| cause.map_or_else(unloaded, Error::new));
        store.send(Action::WorkerReplied(order, reply));
    })
}
