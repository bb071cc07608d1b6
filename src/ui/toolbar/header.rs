//! The bar across the top: the modes, and the ways in and out.

use yew::prelude::*;

use crate::app::{Action, Dialog, Listing};
use crate::options::Choice;
use crate::scene::Mode;
use crate::ui::controls::icons::Icon;
use crate::ui::controls::picker::Picker;
use crate::ui::controls::{button, link_button, segments};
use crate::ui::store::Props;

#[component]
pub fn Header(Props { store }: &Props) -> Html {
    // A narrow page folds the actions away behind one button.
    let is_unfolded = use_state(|| false);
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
    let show = |dialog| store.on_click(Action::Show(dialog));
    let set_mode = store.callback(Action::SetMode);
    html! {
        <header class="top">
            <h1><img src="icon.svg" alt="" /><span>{ "Mazelab" }</span></h1>
            { segments("Mode", Mode::ALL, store.app().mode(), &set_mode) }
            <button type="button" class="square menu" aria-label="Menu" aria-expanded={is_unfolded.to_string()} onclick={unfold}>
                { Icon::Menu.view() }
            </button>
            <div class="actions" onclick={fold}>
                { button("Examples", show(Dialog::Examples)) }
                <Picker store={store.clone()} label="Open" id="file" />
                { button("Boards", show(Dialog::Boards(Listing::default()))) }
                { button("Export", show(Dialog::Export)) }
                { button("Share", show(Dialog::Share)) }
                <button type="button" class="square" aria-label="Keys and gestures" title="Keys and gestures" onclick={show(Dialog::Help)}>{ "?" }</button>
            </div>
            if store.app().library.shelf().has_unsaved()  {
                <p class="unsaved" role="alert">
                    { "Your work is not being saved: the browser's storage is full or blocked. " }
                    { link_button("Make room, or save it as a file", show(Dialog::Boards(Listing::default()))) }
                </p>
            }
        </header>
    }
}
