//! The worker that fills orders. It is kept for as long as Make may want it again, and ended in the
//! middle of an order that is no longer wanted.

use std::rc::Rc;

use wasm_bindgen::JsValue;

use crate::app::Action;
use crate::error::{Error, error};
use crate::scene::Mode;
use crate::ui::browser::address;
use crate::ui::platform::worker::{Delivery, Worker};
use crate::ui::store::Store;
use crate::worker::order::Order;

pub struct Orders(Worker<Order>);

impl Orders {
    /// Starts, feeds or ends the worker, as the app now wants.
    pub fn follow(orders: &mut Option<Self>, store: &Store) {
        let wanted = store.app().order();
        let is_making = store.app().mode() == Mode::Make;
        orders.take_if(|Self(worker)| match &*worker.pending() {
            None => worker.has_failed() || wanted.is_none() && !is_making,
            pending => *pending != wanted,
        });
        let Some(wanted) = wanted else { return };
        let address = address::for_phones(&store.app()).unwrap_or_default();
        let result = match orders {
            None => Self::start(store.clone())
                .and_then(|new| orders.insert(new).send(&wanted, &address)),
            Some(orders) if orders.0.pending().is_none() => orders.send(&wanted, &address),
            Some(_) => Ok(()),
        };
        if result.is_err() {
            let refusal = error!("The browser would not start the page's worker");
            store.send(Action::WorkerReplied(wanted, Err(refusal)));
        }
    }

    fn start(store: Store) -> Result<Self, JsValue> {
        let unloaded =
            || error!("The page could not load its worker. Check the connection, or reload");
        let on_reply = move |order, delivery: Delivery| {
            let file =
                delivery.map(Rc::new).map_err(|cause| cause.map_or_else(unloaded, Error::new));
            store.send(Action::WorkerReplied(order, file));
        };
        Worker::start(on_reply).map(Self)
    }

    fn send(&self, order: &Order, address: &str) -> Result<(), JsValue> {
        let texts = [&order.link, order.format_id(), address];
        self.0.send(order.clone(), &texts.into_iter().map(JsValue::from).collect())
    }
}
