//! The workers that fill orders, one for each lane. Each is ended as soon as the app has no use for it,
//! even in the middle of an order.

use std::rc::Rc;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;

use super::address;
use crate::app::Action;
use crate::error::{Error, error};
use crate::ui::platform::worker::{Delivery, Worker};
use crate::ui::store::Store;
use crate::worker::{Lane, Order};

#[derive(Default)]
pub struct Orders {
    workers: [Option<Worker<Order>>; Lane::ALL.len()],
}

impl Orders {
    /// Starts, feeds or ends each worker, as the app now wants.
    pub fn follow(&mut self, store: &Store) {
        for (worker, lane) in self.workers.iter_mut().zip(Lane::ALL) {
            worker.take_if(|worker| {
                worker.has_failed() || !store.app().wants_worker(lane, worker.pending().as_ref())
            });
            let Some(order) = store.app().orders().find(|order| order.lane == lane) else {
                continue;
            };
            if send(worker, &order, store).is_err() {
                *worker = None;
                let refusal = error!("The browser would not start the page's worker");
                store.send(Action::WorkerReplied(order, Err(refusal)));
            }
        }
    }
}

/// A worker that is busy gets the order when it has replied.
fn send(worker: &mut Option<Worker<Order>>, order: &Order, store: &Store) -> Result<(), JsValue> {
    let worker = match worker {
        Some(worker) => worker,
        none => none.insert(start(store.clone())?),
    };
    if worker.pending().is_some() {
        return Ok(());
    }
    let address = address::for_phones(&store.app()).unwrap_or_default();
    worker.send(order.clone(), &Array::of2(&Uint8Array::from(order.bytes()), &address.into()))
}

fn start(store: Store) -> Result<Worker<Order>, JsValue> {
    let unloaded = || error!("The page could not load its worker. Check the connection, or reload");
    Worker::start(move |order, delivery: Delivery| {
        let reply = delivery.map(Rc::new).map_err(|cause| cause.map_or_else(unloaded, Error::new));
        store.send(Action::WorkerReplied(order, reply));
    })
}
