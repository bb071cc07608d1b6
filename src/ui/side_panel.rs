//! The panel beside the board. Each mode fills it with its own sections.

use yew::prelude::*;

use crate::app::Action;
use crate::scene::Mode;
use crate::ui::controls::link_button;
use crate::ui::solver_panel::SolverPanel;
use crate::ui::store::Store;
use crate::ui::study::{compare, inspect, result, scenario};
use crate::ui::{check, make, play, quiz};

/// Settings follow the `calm` store, which animation does not revise.
pub fn side_panel(live: &Store, calm: &Store) -> Html {
    let app = live.app();
    let solver = html!(<SolverPanel store={calm.clone()} />);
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
                <result::ResultPanel store={live.clone()} />
                <scenario::ScenarioPanel store={live.clone()} />
                <inspect::InspectPanel store={live.clone()} />
            </>
        },
        Mode::Compare => html!(<>{ solver }<compare::ComparePanel store={live.clone()} /></>),
        Mode::Quiz => html!(<><quiz::QuizPanel store={live.clone()} />{ solver }</>),
        Mode::Make => html!(<make::MakePanel store={calm.clone()} />),
        Mode::Check => check::panel(live, calm, remarks.take().unwrap_or_default()),
        Mode::Play => html!(<><play::GamePanel store={live.clone()} />{ remarks.take() }</>),
    };
    let offer = app.saved.offer().map(|(key, size)| {
        let open = live.on_click(Action::OpenSaved(key.clone()));
        html!(<p class="card remark">{ link_button(&format!("Go on with your last board, {size}"), open) }</p>)
    });
    html! {
        <aside class="panel" aria-label="Settings and results">
            { offer }{ remarks }{ sections }
        </aside>
    }
}
