//! The top of the tree: it owns the app, feeds it ticks, and lays out the page.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::address::{self, Address};
use super::board_panel::BoardPanel;
use super::browser::WORLD;
use super::compare_panel::ComparePanel;
use super::controls::{icon_button, link_button};
use super::game_panel::GamePanel;
use super::grid::Grid;
use super::header::Header;
use super::icons::Icon;
use super::importing::Importing;
use super::inspect_panel::InspectPanel;
use super::legend::Legend;
use super::print::PrintView;
use super::quiz_panel::QuizPanel;
use super::scenario_panel::ScenarioPanel;
use super::solver_panel::SolverPanel;
use super::stats::Stats;
use super::store::{Change, Store};
use super::toolbar::Toolbar;
use super::transport::Transport;
use super::{examples, files, keys};
use crate::app::{Action, App};
use crate::scene::Mode;

pub struct Root {
    /// Revised by every action.
    live: Store,
    /// Not revised by animation or pointer moves, which the settings do not show.
    calm: Store,
    address: Address,
    /// Dropping it cancels the tick, so nothing ticks while nothing moves.
    tick: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

fn results(store: &Store) -> Html {
    let (app, store) = (store.app(), store.clone());
    let remark = app
        .study
        .remark
        .as_ref()
        .map(|remark| html!(<p class="card remark" data-testid="remark">{ remark }</p>));
    let panels = match app.scene.view.mode {
        Mode::Solve => {
            html!(<><Stats store={store.clone()} /><ScenarioPanel store={store.clone()} /><InspectPanel {store} /></>)
        }
        Mode::Compare => html!(<ComparePanel {store} />),
        Mode::Play if app.is_reviewing() => html!(<><GamePanel {store} /></>),
        Mode::Play => html!(<><GamePanel store={store.clone()} /><Stats {store} /></>),
        Mode::Quiz => html!(<QuizPanel {store} />),
    };
    html!(<><div role="status">{ remark }</div>{ panels }</>)
}

impl Root {
    fn schedule(&mut self) {
        let (store, delay) = (self.live.clone(), self.live.app().next_tick());
        self.tick = delay.map(|delay| Timeout::new(delay, move || store.send(Action::Tick)));
    }
}

impl Component for Root {
    type Message = Change;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let app = App::new(address::first_link().as_deref(), WORLD);
        let store = Store::new(app, context.link().callback(|change| change));
        let listeners = [keys::listen(&store), files::listen(&store), address::listen(&store)];
        let mut root = Self {
            address: Address::new(&store),
            calm: store.clone(),
            live: store,
            tick: None,
            _listeners: listeners.into_iter().flatten().collect(),
        };
        root.schedule();
        root.address.touch();
        root
    }

    fn update(&mut self, _: &Context<Self>, change: Change) -> bool {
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

    fn view(&self, _: &Context<Self>) -> Html {
        let (live, calm, app) = (&self.live, &self.calm, self.live.app());
        if app.is_printing {
            return html!(<PrintView store={calm.clone()} />);
        }
        html! {
            <div class="page">
                <Header store={calm.clone()} />
                <Importing store={calm.clone()} />
                <main class="stage">
                    <Toolbar store={calm.clone()} />
                    <div class="boards">
                        <Grid store={live.clone()} />
                        if let Some(error) = &app.error {
                            <div class="notice" role="alert">
                                <p>{ error.to_string() }</p>
                                { icon_button(Icon::Close, "Dismiss", true, live.on_click(Action::Dismiss)) }
                            </div>
                        }
                    </div>
                    <div>
                        { app.scene.view.example.map(examples::caption) }
                        <Legend store={calm.clone()} />
                    </div>
                    if app.scene.view.mode != Mode::Quiz {
                        <Transport store={live.clone()} />
                    }
                </main>
                <aside class="panel results" aria-label="Results">
                    if let Some(kept) = &app.keeping.offer {
                        <p class="card remark">{ link_button(&format!("Go on with your last board, {}", kept.size), live.on_click(Action::OpenLink(kept.link.clone()))) }</p>
                    }
                    { results(live) }
                </aside>
                <aside class="panel settings" aria-label="Settings">
                    <BoardPanel store={calm.clone()} />
                    <SolverPanel store={calm.clone()} />
                </aside>
            </div>
        }
    }
}
