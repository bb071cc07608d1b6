//! The board, and what lies under it: the caption, the legend, the summary line and the transport.

use yew::prelude::*;

use crate::app::App;
use crate::scene::Mode;
use crate::ui::browser::address;
use crate::ui::canvas::Canvas;
use crate::ui::canvas::legend::Legend;
use crate::ui::controls::icons::icon;
use crate::ui::controls::notice;
use crate::ui::dialogs::examples;
use crate::ui::import::notes;
use crate::ui::store::Store;
use crate::ui::study::result;
use crate::ui::toolbar::Toolbar;
use crate::ui::toolbar::transport::{Transport, step_label};
use crate::ui::{play, quiz};

/// A one-line summary, for when the panel is out of sight. The end of a game always gets one, as a
/// banner.
fn gist(app: &App) -> Html {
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

pub fn stage(frame_store: &Store, controls_store: &Store) -> Html {
    let app = frame_store.app();
    html! {
        <main class="stage">
            if app.is_embedded() {
                <h1 class="unseen">{ "Mazelab" }</h1>
            } else {
                <Toolbar store={controls_store.clone()} />
            }
            <div class="boards">
                <Canvas store={frame_store.clone()} />
                <p class={if app.cursor().is_some() { "whereabouts" } else { "unseen" }} aria-live="polite" data-testid="place">{ app.spoken_position() }</p>
                <p class="unseen" aria-live="polite" data-testid="news">{ app.spoken_result() }</p>
                { notice(frame_store) }
            </div>
            <div class="under">
                if app.is_embedded() {
                    { gist(&app) }
                    <a href={address::page() + &app.link().unwrap_or_default()} target="_blank" rel="noopener">{ "Open in Mazelab" }{ icon("external-link") }</a>
                } else {
                    <div aria-live="polite">{ app.document.view().example.map(examples::caption) }{ app.import_on_show().map(|import| notes::notes(controls_store, import)) }</div>
                    <Legend store={controls_store.clone()} />
                    { gist(&app) }
                }
            </div>
            if app.mode() != Mode::Quiz {
                <Transport store={frame_store.clone()} />
            }
        </main>
    }
}
