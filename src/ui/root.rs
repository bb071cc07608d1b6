//! The top of the tree: it owns the app, feeds it ticks, and lays out the page.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::app::{Action, App, Dialog, LibraryAction, Update};
use crate::scene::Mode;
use crate::ui::browser::address::{self, Address};
use crate::ui::browser::{WORLD, effects, files, focus, keys, media};
use crate::ui::canvas::Canvas;
use crate::ui::canvas::legend::Legend;
use crate::ui::controls::icons::Icon;
use crate::ui::controls::{icon_button, link_button};
use crate::ui::dialogs::print::PrintView;
use crate::ui::dialogs::{Dialogs, examples};
use crate::ui::panels::board::BoardPanel;
use crate::ui::panels::compare::ComparePanel;
use crate::ui::panels::game::GamePanel;
use crate::ui::panels::inspect::InspectPanel;
use crate::ui::panels::quiz::QuizPanel;
use crate::ui::panels::result::ResultPanel;
use crate::ui::panels::scenario::ScenarioPanel;
use crate::ui::panels::solver::SolverPanel;
use crate::ui::panels::{game, result};
use crate::ui::store::Store;
use crate::ui::toolbar::Toolbar;
use crate::ui::toolbar::header::Header;
use crate::ui::toolbar::transport::Transport;

pub struct Root {
    /// Revised by every action.
    live: Store,
    /// Not revised by animation or pointer moves, which the settings do not show.
    calm: Store,
    address: Address,
    /// Dropping it cancels the tick, so nothing ticks while nothing moves.
    tick: Option<Timeout>,
    /// Whether a control had the keyboard before the page was last drawn.
    had_focus: bool,
    _listeners: Vec<EventListener>,
}

fn results(store: &Store) -> Html {
    let app = store.app();
    let remark = app
        .remark
        .as_ref()
        .map(|remark| html!(<p class="card remark" data-testid="remark">{ remark }</p>));
    let panels = match app.mode() {
        Mode::Solve => {
            html!(<><ResultPanel store={store.clone()} /><ScenarioPanel store={store.clone()} /><InspectPanel store={store.clone()} /></>)
        }
        Mode::Compare => html!(<ComparePanel store={store.clone()} />),
        Mode::Play if app.is_reviewing() => html!(<><GamePanel store={store.clone()} /></>),
        Mode::Play => {
            html!(<><GamePanel store={store.clone()} /><ResultPanel store={store.clone()} /></>)
        }
        Mode::Quiz => html!(<QuizPanel store={store.clone()} />),
    };
    let offer = app.library.offer().map(|(key, size)| {
        let open = store.on_click(LibraryAction::Open(key.clone()));
        html!(<p class="card remark">{ link_button(&format!("Go on with your last board, {size}"), open) }</p>)
    });
    html!(<>{ offer }<div role="status">{ remark }</div>{ panels }</>)
}

/// A line for under the board, for when the results are folded or out of sight.
fn gist(app: &App) -> Option<Html> {
    let text = match app.activity.play() {
        Some(play) => Some(game::gist(play, app.document.view().race)),
        None if app.mode() != Mode::Solve => return None,
        None => app.result_in(0).map(result::gist),
    };
    Some(
        html!(<p class={classes!("gist", app.is_reviewing().then_some("won"))} aria-hidden="true">{ text }</p>),
    )
}

fn follow_motion_setting(store: &Store) -> EventListener {
    const QUERY: &str = "(prefers-reduced-motion: reduce)";
    fn report(store: &Store) {
        store.send(Action::ReduceMotion(media(QUERY).matches()));
    }
    report(store);
    store.listen(&media(QUERY), "change", |_, store| report(store))
}

/// A side panel that folds away.
fn panel(class: &'static str, name: &'static str, body: Html) -> Html {
    html! {
        <aside class={classes!("panel", class)} aria-label={name}>
            <details open=true>
                <summary title={format!("{name}: fold or unfold")}><span>{ name }</span></summary>
                { body }
            </details>
        </aside>
    }
}

impl Root {
    fn schedule(&mut self) {
        let (store, delay) = (self.live.clone(), self.live.app().next_tick());
        self.tick = delay.map(|delay| Timeout::new(delay, move || store.send(Action::Tick)));
    }
}

impl Component for Root {
    type Message = Update;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let app = App::new(address::first_bookmark(), WORLD);
        let store = Store::new(app, context.link().callback(|update| update));
        let listeners = [
            keys::listen(&store),
            files::listen(&store),
            address::listen(&store),
            vec![follow_motion_setting(&store)],
        ];
        let mut root = Self {
            address: Address::new(&store),
            calm: store.clone(),
            live: store,
            tick: None,
            had_focus: false,
            _listeners: listeners.into_iter().flatten().collect(),
        };
        root.schedule();
        root.address.touch();
        root
    }

    fn update(&mut self, _: &Context<Self>, change: Update) -> bool {
        for refusal in
            change.effects.into_iter().filter_map(|effect| effects::perform(effect).err())
        {
            self.live.send(Action::Fail(refusal));
        }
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
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (live, calm, app) = (&self.live, &self.calm, self.live.app());
        if matches!(app.dialog, Some(Dialog::Print { .. })) {
            return html!(<PrintView store={live.clone()} />);
        }
        html! {
            <div class="page">
                <Header store={calm.clone()} />
                <Dialogs store={calm.clone()} live={live.clone()} />
                <main class="stage">
                    <Toolbar store={calm.clone()} />
                    <div class="boards">
                        <Canvas store={live.clone()} />
                        <p class={if app.cursor().is_some() { "whereabouts" } else { "unseen" }} aria-live="polite" data-testid="place">{ app.spoken_place() }</p>
                        <p class="unseen" aria-live="polite" data-testid="news">{ app.spoken_result() }</p>
                        if let Some(notice) = app.notice.as_ref().filter(|_| app.dialog.is_none()) {
                            <div class="notice" role="alert">
                                <p>{ notice.error.to_string() }</p>
                                { icon_button(Icon::Close, "Dismiss", true, live.on_click(Action::Dismiss)) }
                            </div>
                        }
                    </div>
                    <div>
                        <div aria-live="polite">{ app.document.view().example.map(examples::caption) }</div>
                        <Legend store={calm.clone()} />
                        { gist(&app) }
                    </div>
                    if app.mode() != Mode::Quiz {
                        <Transport store={live.clone()} />
                    }
                </main>
                { panel("results", "Results", results(live)) }
                { panel("settings", "Settings", html!(<><BoardPanel store={calm.clone()} /><SolverPanel store={calm.clone()} /></>)) }
            </div>
        }
    }
}
