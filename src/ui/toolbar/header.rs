//! The bar across the top: the modes, and the ways in and out.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::{Action, Sheet};
use crate::options::Choice;
use crate::scene::Mode;
use crate::ui::browser::files;
use crate::ui::controls::icons::Icon;
use crate::ui::controls::{button, segments};
use crate::ui::store::Props;

#[component]
pub fn Header(Props { store }: &Props) -> Html {
    // A narrow page folds the actions away behind one button.
    let (is_unfolded, picker) = (use_state(|| false), use_node_ref());
    let unfold = {
        let is_unfolded = is_unfolded.clone();
        move |_| is_unfolded.set(!*is_unfolded)
    };
    // A key's click has no count. The button must stay for that, to take the focus back.
    let fold = {
        let is_unfolded = is_unfolded.setter();
        move |click: MouseEvent| {
            if click.detail() > 0 {
                is_unfolded.set(false);
            }
        }
    };
    let show = |sheet| store.on_click(Action::Show(Some(sheet)));
    let pick = {
        let picker = picker.clone();
        Callback::from(move |_| {
            picker.cast::<HtmlInputElement>().iter().for_each(|input| input.click());
        })
    };
    let picked = {
        let store = store.clone();
        Callback::from(move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(file) = input.files().and_then(|files| files.get(0)) {
                files::open(&store, file);
            }
            // So that picking the same file again is a change too.
            input.set_value("");
        })
    };
    let set_mode = store.callback(|mode: Mode| Action::Set("mode", mode.id().into()));
    html! {
        <header class="top">
            <h1><img src="icon.svg" alt="" /><span>{ "Mazelab" }</span></h1>
            { segments("Mode", Mode::ALL, store.app().scene.mode, &set_mode) }
            <button type="button" class="square menu" aria-label="Menu" aria-expanded={is_unfolded.to_string()} onclick={unfold}>
                { Icon::Menu.view() }
            </button>
            <div class="actions" onclick={fold}>
                { button("Examples", show(Sheet::Examples)) }
                { button("Open", pick) }
                <input ref={picker} type="file" hidden=true data-testid="file" onchange={picked} />
                { button("Boards", show(Sheet::Boards)) }
                { button("Export", show(Sheet::Export)) }
                { button("Share", show(Sheet::Share)) }
                <button type="button" class="square" aria-label="Keys and gestures" title="Keys and gestures" onclick={show(Sheet::Help)}>{ "?" }</button>
            </div>
            </header>
    }
}
