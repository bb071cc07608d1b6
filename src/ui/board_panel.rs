//! The settings that make a board.

use yew::prelude::*;

use super::controls::{Field, Slider, button, hint, menu, section};
use super::store::Props;
use crate::app::Action;
use crate::scene::Source;

#[component]
pub fn BoardPanel(Props { store }: &Props) -> Html {
    let app = store.app();
    let recipe = app.recipe();
    let note = match app.scene.source {
        Source::File => "This board came from a file. These settings make a new one.",
        _ => recipe.generator.summary,
    };
    let set_loops = store.callback(|percent: u64| Action::Set("loops", percent.to_string()));
    let body = html! {
        <>
            { menu("Kind", recipe.generator, store.setter("maze")) }
            { hint(note) }
            <div class="pair">
                <Field label="Size" value={recipe.size.to_string()} onchange={store.setter("size")} />
                if recipe.takes("seed") {
                    <Field label="Seed" value={recipe.seed.clone()} onchange={store.setter("seed")} />
                }
            </div>
            if recipe.takes("loops") {
                <div class="field">
                    <span>{ format!("Loops · {}% of dead ends opened", recipe.loops) }</span>
                    <Slider label="Loops" value={u64::from(recipe.loops)} max=100 oninput={set_loops} />
                </div>
            }
            if recipe.takes("seed") {
                { button("New maze", store.on_click(Action::NewMaze)) }
            }
        </>
    };
    section("Board", body)
}
