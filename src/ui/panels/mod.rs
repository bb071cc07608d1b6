//! The panel beside the board. Each mode fills it with its own sections.

mod code;
mod compare;
pub mod game;
mod inspect;
mod judgement;
pub mod quiz;
pub mod result;
mod scenario;
mod solver;

use yew::prelude::*;

use crate::app::LibraryAction;
use crate::scene::Mode;
use crate::ui::controls::link_button;
use crate::ui::store::Store;

/// Settings follow the `calm` store, which animation does not revise.
pub fn panel(live: &Store, calm: &Store) -> Html {
    let app = live.app();
    let solver = html!(<solver::SolverPanel store={calm.clone()} />);
    let remark = app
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
        Mode::Make => html!(<crate::ui::make::MakePanel store={calm.clone()} />),
        Mode::Check => html! {
            <>
                <code::CodePanel store={calm.clone()} />
                { remarks.take() }
                <judgement::JudgementPanel store={live.clone()} />
                <code::MorePanel store={calm.clone()} />
            </>
        },
        Mode::Play => html!(<><game::GamePanel store={live.clone()} />{ remarks.take() }</>),
    };
    let offer = app.library.offer().map(|(key, size)| {
        let open = live.on_click(LibraryAction::Open(key.clone()));
        html!(<p class="card remark">{ link_button(&format!("Go on with your last board, {size}"), open) }</p>)
    });
    html! {
        <aside class="panel" aria-label="Settings and results">
            { offer }{ remarks }{ sections }
        </aside>
    }
}
