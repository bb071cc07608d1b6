//! What each mode puts in the parts of the page that all share. A new mode adds its lines here.

use yew::prelude::*;

use crate::app::{Action, App};
use crate::figures::step_label;
use crate::scene::Mode;
use crate::ui::controls::link_button;
use crate::ui::solver_panel::SolverPanel;
use crate::ui::store::Store;
use crate::ui::study::{compare, inspect, result, scenario};
use crate::ui::{check, make, play, quiz};

/// The panel beside the board. Settings follow `controls_store`, which animation does not revise.
pub fn side_panel(frame_store: &Store, controls_store: &Store) -> Html {
    let app = frame_store.app();
    let solver = html!(<SolverPanel store={controls_store.clone()} />);
    let remark = app
        .messages
        .remark
        .as_ref()
        .map(|remark| html!(<p class="card remark" data-testid="remark">{ remark }</p>));
    // Where a remark at the top would move a control from under the pointer, it goes lower.
    let mut remarks = Some(html!(<div class="remarks" role="status">{ remark }</div>));
    let sections = match app.mode() {
        Mode::Solve => html! {
            <>
                { solver }
                <result::ResultPanel store={frame_store.clone()} />
                <scenario::ScenarioPanel store={frame_store.clone()} />
                <inspect::InspectPanel store={frame_store.clone()} />
            </>
        },
        Mode::Compare => {
            html!(<>{ solver }<compare::ComparePanel store={frame_store.clone()} /></>)
        }
        Mode::Quiz => html!(<><quiz::QuizPanel store={frame_store.clone()} />{ solver }</>),
        Mode::Make => html!(<make::MakePanel store={controls_store.clone()} />),
        Mode::Check => {
            check::panel(frame_store, controls_store, remarks.take().unwrap_or_default())
        }
        Mode::Play => html!(<><play::GamePanel store={frame_store.clone()} />{ remarks.take() }</>),
    };
    let last_board = app.saved.last_board().map(|(key, size)| {
        let open = frame_store.on_click(Action::OpenSaved(key.clone()));
        html!(<p class="card remark">{ link_button(&format!("Go on with your last board, {size}"), open) }</p>)
    });
    html! {
        <aside class="panel" aria-label="Settings and results">
            { last_board }{ remarks }{ sections }
        </aside>
    }
}

/// A one-line summary, for when the panel is out of sight. The end of a game always gets one, as a
/// banner.
pub fn gist(app: &App) -> Html {
    let text = match app.mode() {
        Mode::Play => app.play.current().map(play::gist),
        Mode::Quiz => quiz::gist(app),
        Mode::Compare | Mode::Make => return Html::default(),
        // A check stops on the wrong step, where the verdict is what matters.
        Mode::Check if app.judgement_in(0).is_some_and(|judgement| judgement.fault.is_some()) => {
            app.timeline.solved().map(result::gist)
        }
        Mode::Solve | Mode::Check => app.result_in(0).map(result::gist).or_else(|| {
            let (step, length) = app.timeline.span().filter(|_| app.timeline.is_midway())?;
            Some(step_label(step, length))
        }),
    };
    // An embedded board has no panel to say how it stands.
    let (id, status) = app.is_embedded().then(|| ("status", app.status().id())).unzip();
    html! {
        <p class={classes!("gist", app.is_reviewing().then_some("banner"))} aria-hidden={id.is_none().then_some("true")} data-testid={id} data-value={status}>{ text }</p>
    }
}

/// What the toolbar says in a mode that has no tools.
pub fn instructions(app: &App) -> Html {
    match app.mode() {
        Mode::Quiz => quiz::instructions(),
        Mode::Play => play::instructions(app),
        Mode::Solve | Mode::Compare | Mode::Make | Mode::Check => Html::default(),
    }
}
