//! The board, and what lies under it: the caption, the legend, the summary line and the transport.

use yew::prelude::*;

use crate::ui::canvas::Canvas;
use crate::ui::canvas::legend::Legend;
use crate::ui::controls::notice;
use crate::ui::dialogs::examples;
use crate::ui::embed;
use crate::ui::import::notes;
use crate::ui::modes::gist;
use crate::ui::store::Store;
use crate::ui::toolbar::Toolbar;
use crate::ui::toolbar::transport::Transport;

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
            if app.is_embedded() {
                { embed::under_board(frame_store, controls_store) }
            } else {
                <div class="under">
                    <div aria-live="polite">{ app.document.view().example.map(examples::caption) }{ app.import_on_show().map(|import| notes::notes(controls_store, import)) }</div>
                    <Legend store={controls_store.clone()} />
                    { gist(&app) }
                </div>
            }
            if !app.rules().drives_timeline {
                <Transport store={frame_store.clone()} />
            }
        </main>
    }
}
