//! The top of the tree: it owns the app, feeds it ticks, and lays out the page.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::app::{Action, App, Effect, Update};
use crate::scene::Mode;
use crate::ui::browser::address::{self, Address};
use crate::ui::browser::orders::Orders;
use crate::ui::browser::{effects, files, keys};
use crate::ui::check::sandbox::Sandbox;
use crate::ui::dialogs::Dialogs;
use crate::ui::import::reader::Reader;
use crate::ui::make::{Pages, Printout};
use crate::ui::platform::draw::Theme;
use crate::ui::platform::{WORLD, focus, media, window};
use crate::ui::printing;
use crate::ui::side_panel::side_panel;
use crate::ui::stage::stage;
use crate::ui::store::Store;
use crate::ui::toolbar::header::Header;

pub struct Root {
    /// Revised by every action.
    live: Store,
    /// Not revised by animation or pointer moves, which the settings do not show.
    calm: Store,
    address: Address,
    reader: Option<Reader>,
    orders: Orders,
    sandbox: Sandbox,
    /// Dropping it cancels the tick, so nothing ticks while nothing moves.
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
    fn schedule(&mut self) {
        let store = self.live.clone();
        let delay = self.live.app().next_tick();
        self.tick = delay.map(|delay| Timeout::new(delay, move || store.send(Action::Tick)));
    }
}

impl Component for Root {
    type Message = Update;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let app = App::new(address::first_bookmark(), WORLD);
        let mode = app.mode();
        let store = Store::new(app, context.link().callback(|update| update));
        let listeners = [
            keys::listen(&store),
            files::listen(&store),
            address::listen(&store),
            printing::listen(&store),
            vec![follow_motion_setting(&store)],
            // Made before any canvas's listener, so it is called before they redraw.
            vec![EventListener::new(&media(Theme::DARK), "change", |_| Theme::forget())],
        ];
        let mut root = Self {
            address: Address::new(&store),
            mode,
            calm: store.clone(),
            live: store,
            reader: None,
            orders: Orders::default(),
            sandbox: Sandbox::default(),
            tick: None,
            had_focus: false,
            prints_when_drawn: false,
            has_been_idle: false,
            _listeners: listeners.into_iter().flatten().collect(),
        };
        root.orders.follow(&root.live);
        root.sandbox.follow(&root.live);
        root.schedule();
        root.address.touch();
        root
    }

    fn update(&mut self, _: &Context<Self>, change: Update) -> bool {
        for effect in change.effects {
            if matches!(effect, Effect::Print) {
                self.prints_when_drawn = true;
            } else {
                perform(effect, &self.live);
            }
        }
        Reader::follow(&mut self.reader, &self.live);
        self.orders.follow(&self.live);
        self.sandbox.follow(&self.live);
        self.had_focus |= focus::is_on_a_control();
        self.live.revision = self.live.revision.wrapping_add(1);
        if change.controls {
            self.calm.revision = self.live.revision;
        }
        if change.link {
            self.address.touch();
        }
        self.schedule();
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.had_focus) {
            focus::recover();
        }
        if std::mem::take(&mut self.prints_when_drawn) {
            // Print blocks, so it waits until Yew has finished.
            let store = self.live.clone();
            Timeout::new(0, move || perform(Effect::Print, &store)).forget();
        }
        if !self.has_been_idle && self.live.app().is_idle() {
            self.has_been_idle = true;
            // `site/boot.ts` now fetches the rest of the site, for use offline.
            drop(Event::new("mazelab-idle").map(|event| window().dispatch_event(&event)));
        }
        // On a phone, the button that changed the mode may be far below the board.
        let mode = self.live.app().mode();
        if std::mem::replace(&mut self.mode, mode) != mode {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let live = &self.live;
        let calm = &self.calm;
        let app = self.live.app();
        let is_whole = !app.is_embedded();
        let is_making = app.mode() == Mode::Make;
        html! {
            <>
                <div class={classes!(if is_whole { "page" } else { "embed" }, (app.mode() == Mode::Check).then_some("checking"))}>
                    { is_whole.then(|| html!(<Header store={calm.clone()} />)) }
                    <Dialogs store={calm.clone()} live={live.clone()} />
                    if is_making {
                        <Pages store={calm.clone()} />
                    } else {
                        { stage(live, calm) }
                    }
                    { is_whole.then(|| side_panel(live, calm)) }
                </div>
                if is_making {
                    <Printout store={calm.clone()} />
                } else {
                    <div class="printout" />
                }
            </>
        }
    }
}
