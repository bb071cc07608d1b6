//! A component's handle on the app.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::EventTarget;
use yew::prelude::*;

use crate::app::{Action, App};
use crate::ui::browser::WORLD;

/// Handles compare by revision alone, so that no large data is compared or copied to decide
/// whether a component draws again.
#[derive(Clone)]
pub struct Store {
    app: Rc<RefCell<App>>,
    changed: Callback<Change>,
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

/// What an action may have changed, besides the board and the results.
pub struct Change {
    pub controls: bool,
    pub link: bool,
}

impl Change {
    fn make(app: &mut App, action: Action) -> Self {
        use Action::{Autosave, Drag, Hover, Seek, Tick, Zoom};
        let is_tick = matches!(action, Tick | Autosave);
        let is_motion = matches!(action, Tick | Drag { .. } | Seek(_) | Zoom(..) | Hover(_));
        let reading = |app: &App| {
            let is_busy = app.next_tick() == Some(0);
            (app.status(), app.is_loading(), app.metrics().is_some(), app.panes(), is_busy)
        };
        let before = reading(app);
        app.apply(action, WORLD);
        let settled = before != reading(app);
        Self { controls: settled || !is_motion, link: settled || !is_tick }
    }
}

impl Store {
    pub fn new(app: App, changed: Callback<Change>) -> Self {
        Self { app: Rc::new(RefCell::new(app)), changed, revision: 0 }
    }

    pub fn app(&self) -> Ref<'_, App> {
        self.app.borrow()
    }

    /// For the readings that fill a cache.
    pub fn app_mut(&self) -> RefMut<'_, App> {
        self.app.borrow_mut()
    }

    /// Applies an action at once, and only then tells Yew. On a busy page Yew puts its messages off,
    /// and the next event must not find the app as it was before this one.
    pub fn send(&self, action: Action) {
        let change = Change::make(&mut self.app_mut(), action);
        self.changed.emit(change);
    }

    /// A callback that sends the action that `make` gives for its input.
    pub fn callback<Input>(&self, make: impl Fn(Input) -> Action + 'static) -> Callback<Input> {
        let store = self.clone();
        Callback::from(move |input| store.send(make(input)))
    }

    /// Listens to an event outside Yew's tree, until the listener is dropped.
    pub fn listen(
        &self,
        target: &EventTarget,
        name: &'static str,
        handle: fn(&Event, &Self),
    ) -> EventListener {
        let (store, options) = (self.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(target, name, options, move |event| handle(event, &store))
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.callback(move |_| action.clone())
    }

    /// For a button that moves or changes its meaning when pressed, so that the second half of a
    /// double click would do something unseen.
    pub fn on_single_click(&self, action: Action) -> Callback<MouseEvent> {
        let send = self.on_click(action);
        Callback::from(move |click: MouseEvent| {
            if click.detail() <= 1 {
                send.emit(click);
            }
        })
    }

    /// A callback that sets a setting to its input.
    pub fn setter(&self, key: &'static str) -> Callback<String> {
        self.callback(move |text| Action::Set(key, text))
    }
}
