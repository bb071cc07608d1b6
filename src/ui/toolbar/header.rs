//! The bar across the top: the modes, and the ways in and out.

use yew::prelude::*;

use crate::app::{Action, Dialog, Listing, PictureExport};
use crate::options::Choice;
use crate::scene::Mode;
use crate::ui::controls::icons::icon;
use crate::ui::controls::picker::Picker;
use crate::ui::controls::{icon_button, labelled_button, link_button};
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
    let tab = |&mode: &Mode| {
        let pressed = (mode == store.app().mode()).to_string();
        html!(<button type="button" aria-pressed={pressed} onclick={store.on_click(Action::SetMode(mode))}>{ mode.label() }</button>)
    };
    html! {
        <header class="top">
            <h1><img src="icon.svg" alt="" /><span>{ "Mazelab" }</span></h1>
            <div class="tabs" role="group" aria-label="Mode">{ for Mode::ALL.iter().map(tab) }</div>
            <button type="button" class="square menu" aria-label="Menu" aria-expanded={is_unfolded.to_string()} onclick={unfold}>
                { icon("menu") }
            </button>
            <div class="actions" onclick={fold}>
                { labelled_button("graduation-cap", "Examples", show(Dialog::Examples)) }
                <Picker store={store.clone()} label="Open" id="file" />
                { labelled_button("library", "Boards", show(Dialog::Boards(Listing::default()))) }
                { labelled_button("download", "Export", show(Dialog::Export(PictureExport::default()))) }
                <button type="button" class="outlined" onclick={show(Dialog::Share)}>{ icon("link") }<span>{ "Share" }</span></button>
                { icon_button("circle-question-mark", "Keys and gestures", true, show(Dialog::Help)) }
            </div>
            if store.app().saved.records().has_unsaved()  {
                <p class="unsaved" role="alert">
                    { "Your work is not being saved: the browser's storage is full or blocked. " }
                    { link_button("Make room, or save it as a file", show(Dialog::Boards(Listing::default()))) }
                </p>
            }
        </header>
    }
}
