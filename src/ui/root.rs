//! The top of the tree: it owns the app, feeds it ticks, and lays out the page.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::app::{Action, App, Effect, Update};
use crate::scene::Mode;
use crate::ui::browser::history::{self, AddressBar};
use crate::ui::browser::orders::Orders;
use crate::ui::browser::{effects, files};
use crate::ui::check::sandbox::Sandbox;
use crate::ui::dialogs::Dialogs;
use crate::ui::import::reader::Reader;
use crate::ui::modes::side_panel;
use crate::ui::platform::theme::Theme;
use crate::ui::platform::{HOST, focus, media, window};
use crate::ui::stage::stage;
use crate::ui::store::Store;
use crate::ui::toolbar::header::Header;
use crate::ui::{make, printing, shortcuts};

pub struct Root {
    /// The store for what changes from frame to frame. Every action revises it.
    frame_store: Store,
    /// The store for the controls. Animation and pointer moves do not revise it.
    controls_store: Store,
    address_bar: AddressBar,
    reader: Option<Reader>,
    orders: Orders,
    sandbox: Sandbox,
    /// The next tick. Dropping the timer cancels it, so nothing ticks while nothing moves.
    tick: Option<Timeout>,
    /// Whether a control had the keyboard before the page was last drawn.
    had_focus: bool,
    prints_when_drawn: bool,
    has_been_idle: bool,
    /// The mode that the page was last drawn in.
    mode: Mode,
    _listeners: Vec<EventListener>,
}

fn follow_motion_setting(store: &Store) -> EventListener {
    const QUERY: &str = "(prefers-reduced-motion: reduce)";
    fn report(store: &Store) {
        store.send(Action::ReduceMotion(media(QUERY).matches()));
    }
    report(store);
    store.listen(&media(QUERY), "change", |_, store| report(store))
}

fn perform(effect: Effect, store: &Store) {
    if let Err(refusal) = effects::perform(effect, store) {
        store.send(Action::Fail(refusal));
    }
}

impl Root {
    fn schedule_tick(&mut self) {
        let store = self.frame_store.clone();
        let delay = self.frame_store.app().next_tick();
        self.tick = delay.map(|delay| Timeout::new(delay, move || store.send(Action::Tick)));
    }
}

impl Component for Root {
    type Message = Update;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let app = App::new(history::first_bookmark(), HOST);
        let mode = app.mode();
        let store = Store::new(app, context.link().callback(|update| update));
        let listeners = [
            shortcuts::listen(&store),
            files::listen(&store),
            history::listen(&store),
            printing::listen(&store),
            vec![follow_motion_setting(&store)],
            // Made before any canvas's listener, so it is called before they redraw.
            vec![EventListener::new(&media(Theme::DARK), "change", |_| Theme::forget())],
        ];
        let mut root = Self {
            address_bar: AddressBar::new(&store),
            mode,
            controls_store: store.clone(),
            frame_store: store,
            reader: None,
            orders: Orders::default(),
            sandbox: Sandbox::default(),
            tick: None,
            had_focus: false,
            prints_when_drawn: false,
            has_been_idle: false,
            _listeners: listeners.into_iter().flatten().collect(),
        };
        root.orders.follow(&root.frame_store);
        root.sandbox.follow(&root.frame_store);
        root.schedule_tick();
        root.address_bar.schedule_write();
        root
    }

    fn update(&mut self, _: &Context<Self>, change: Update) -> bool {
        for effect in change.effects {
            if matches!(effect, Effect::Print) {
                self.prints_when_drawn = true;
            } else {
                perform(effect, &self.frame_store);
            }
        }
        Reader::follow(&mut self.reader, &self.frame_store);
        self.orders.follow(&self.frame_store);
        self.sandbox.follow(&self.frame_store);
        self.had_focus |= focus::is_on_a_control();
        self.frame_store.revision = self.frame_store.revision.wrapping_add(1);
        if change.are_controls_stale {
            self.controls_store.revision = self.frame_store.revision;
        }
        if change.is_link_stale {
            self.address_bar.schedule_write();
        }
        self.schedule_tick();
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.had_focus) {
            focus::recover();
        }
        if std::mem::take(&mut self.prints_when_drawn) {
            // Print blocks, so it waits until Yew has finished.
            let store = self.frame_store.clone();
            Timeout::new(0, move || perform(Effect::Print, &store)).forget();
        }
        if !self.has_been_idle && self.frame_store.app().is_idle() {
            self.has_been_idle = true;
            // `site/boot.ts` now fetches the rest of the site, for use offline.
            drop(Event::new("mazelab-idle").map(|event| window().dispatch_event(&event)));
        }
        // On a phone, the button that changed the mode may be far below the board.
        let mode = self.frame_store.app().mode();
        if self.mode != mode {
            self.mode = mode;
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let frame_store = &self.frame_store;
        let controls_store = &self.controls_store;
        let app = self.frame_store.app();
        let is_full_page = !app.is_embedded();
        let is_making = app.mode() == Mode::Make;
        html! {
            <>
                <div class={classes!(if is_full_page { "page" } else { "embed" }, (app.mode() == Mode::Check).then_some("checking"))}>
                    { is_full_page.then(|| html!(<Header store={controls_store.clone()} />)) }
                    <Dialogs store={controls_store.clone()} frame_store={frame_store.clone()} />
                    if is_making {
                        { make::stage(frame_store, controls_store) }
                    } else {
                        { stage(frame_store, controls_store) }
                    }
                    { is_full_page.then(|| side_panel(frame_store, controls_store)) }
                </div>
                if is_making {
                    { make::printout(&app) }
                } else {
                    <div class="printout" />
                }
            </>
        }
    }
}
