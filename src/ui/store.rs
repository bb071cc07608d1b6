//! A component's handle on the app.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::EventTarget;
use yew::prelude::*;

use crate::app::{Action, App, Update};
use crate::error::{Error, Result};
use crate::options::{Choice, OptionTable};
use crate::render::Damage;
use crate::ui::platform::HOST;

/// Handles compare by revision alone, so that no large data is compared or copied to decide
/// whether a component draws again.
#[derive(Clone)]
pub struct Store {
    app: Rc<RefCell<App>>,
    damage: Rc<RefCell<Damage>>,
    changed: Callback<Update>,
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

/// The text of a field after a keystroke.
pub struct Keystroke {
    pub text: String,
    /// The field's value before the first keystroke since it was entered.
    pub before: String,
    pub is_first: bool,
}

impl Store {
    pub fn new(app: App, changed: Callback<Update>) -> Self {
        Self {
            app: Rc::new(RefCell::new(app)),
            damage: Rc::new(RefCell::new(Damage::All)),
            changed,
            revision: 0,
        }
    }

    pub fn app(&self) -> Ref<'_, App> {
        self.app.borrow()
    }

    /// What has changed on the board since it was last drawn.
    pub fn take_damage(&self) -> Damage {
        self.damage.take()
    }

    /// Applies an action at once, and only then tells Yew. On a busy page Yew puts its messages off,
    /// and the next event must not find the app as it was before this one.
    pub fn send(&self, action: impl Into<Action>) {
        self.apply(action.into());
    }

    /// Applies an action, and returns the refusal if it is a keystroke that was refused. The app
    /// shows any other refusal itself.
    fn apply(&self, action: Action) -> Option<Error> {
        let mut update = self.app.borrow_mut().apply(action, HOST);
        self.damage.borrow_mut().merge(std::mem::take(&mut update.damage));
        let refusal = update.refusal.take();
        self.changed.emit(update);
        refusal
    }

    /// A field's callback, for text that `read` makes an action of. Text that is refused brings back
    /// the value from before the typing, since `150` must not leave the `15` that it began with.
    pub fn on_type(
        &self,
        read: impl Fn(&str) -> Result<Action> + 'static,
    ) -> Callback<Keystroke, Option<Error>> {
        let store = self.clone();
        Callback::from(move |Keystroke { text, before, is_first }| {
            let send =
                |action: Action| store.apply(Action::Type { action: action.into(), is_first });
            let refusal = read(&text).map_or_else(Some, send)?;
            if let Ok(action) = read(&before) {
                send(action);
            }
            Some(refusal)
        })
    }

    /// The callback of a field for an option's value. A refusal calls the option by its label.
    pub fn on_type_option<T: OptionTable>(
        &self,
        key: T::Key,
        send: impl Fn(T::Change) -> Action + 'static,
    ) -> Callback<Keystroke, Option<Error>> {
        let name = key.label().split(',').next().unwrap_or_default();
        self.on_type(move |text| T::read_as(key, name, text).map(&send))
    }

    /// A callback that sends the action that `make` gives for its input.
    pub fn callback<Input, A: Into<Action>>(
        &self,
        make: impl Fn(Input) -> A + 'static,
    ) -> Callback<Input> {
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
        let store = self.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, name, options, move |event| handle(event, &store))
    }

    pub fn on_click(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        let action = action.into();
        self.callback(move |_| action.clone())
    }

    /// A click callback that ignores the second half of a double click, for a button that moves or
    /// changes its meaning when pressed.
    pub fn on_single_click(&self, action: impl Into<Action>) -> Callback<MouseEvent> {
        let send = self.on_click(action);
        Callback::from(move |click: MouseEvent| {
            if click.detail() <= 1 {
                send.emit(click);
            }
        })
    }

    /// A menu's callback, which reads an id as an option's value, so that the app gets a typed
    /// change.
    pub fn on_pick_option<T: OptionTable>(
        &self,
        key: T::Key,
        send: impl Fn(T::Change) -> Action + 'static,
    ) -> Callback<String> {
        self.callback(move |text: String| T::read(key, &text).map_or_else(Action::Fail, &send))
    }
}
