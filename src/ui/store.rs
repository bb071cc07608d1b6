//! A component's handle on the app.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use yew::prelude::*;

use crate::app::{Action, App};

/// Handles compare by revision alone, so that no large data is compared or copied to decide
/// whether a component draws again.
#[derive(Clone)]
pub struct Store {
    app: Rc<RefCell<App>>,
    dispatch: Callback<Action>,
    pub revision: u32,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Store,
}

impl Store {
    pub fn new(app: App, dispatch: Callback<Action>) -> Self {
        Self { app: Rc::new(RefCell::new(app)), dispatch, revision: 0 }
    }

    pub fn app(&self) -> Ref<'_, App> {
        self.app.borrow()
    }

    /// For the reducer, and for the readings that fill a cache.
    pub fn app_mut(&self) -> RefMut<'_, App> {
        self.app.borrow_mut()
    }

    pub fn send(&self, action: Action) {
        self.dispatch.emit(action);
    }

    /// A callback that sends the action that `make` gives for its input.
    pub fn callback<Input>(&self, make: impl Fn(Input) -> Action + 'static) -> Callback<Input> {
        self.dispatch.reform(make)
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.callback(move |_| action.clone())
    }

    /// A callback that sets a setting to its input.
    pub fn setter(&self, key: &'static str) -> Callback<String> {
        self.callback(move |text| Action::Set(key, text))
    }
}
