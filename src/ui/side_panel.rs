//! The panel beside the board. Each mode fills it with its own sections.

use yew::prelude::*;

use crate::app::Action;
use crate::scene::Mode;
use crate::ui::controls::link_button;
use crate::ui::solver_panel::SolverPanel;
use crate::ui::store::Store;
use crate::ui::study::{compare, inspect, result, scenario};
use crate::ui::{check, make, play, quiz};

/// Settings follow `controls_store`, which animation does not revise.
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
