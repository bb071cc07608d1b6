//! The bar across the top: the modes, and the ways in and out.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::boards::Boards;
use super::controls::{button, segments};
use super::dialog::Dialog;
use super::examples;
use super::export::Export;
use super::files;
use super::share::Share;
use super::store::Props;
use crate::app::Action;
use crate::choice::Choice;
use crate::scene::Mode;

#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Examples,
    Boards,
    Export,
    Share,
}

#[component]
pub fn Header(Props { store }: &Props) -> Html {
    let (sheet, picker) = (use_state(|| None), use_node_ref());
    let show = |wanted| {
        let sheet = sheet.setter();
        Callback::from(move |_| sheet.set(Some(wanted)))
    };
    let onclose = {
        let sheet = sheet.setter();
        Callback::from(move |()| sheet.set(None))
    };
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
            <h1>{ "Mazelab" }</h1>
            { segments("Mode", Mode::ALL, store.app().scene.view.mode, &set_mode) }
            <div class="actions">
                { button("Examples", show(Sheet::Examples)) }
                { button("Open", pick) }
                <input ref={picker} type="file" hidden=true data-testid="file" onchange={picked} />
                { button("Boards", show(Sheet::Boards)) }
                { button("Export", show(Sheet::Export)) }
                { button("Share", show(Sheet::Share)) }
            </div>
            { match *sheet {
                Some(Sheet::Share) => html!(<Dialog title="Share" {onclose}><Share store={store.clone()} /></Dialog>),
                Some(Sheet::Export) => html!(<Dialog title="Export" {onclose}><Export store={store.clone()} /></Dialog>),
                Some(Sheet::Examples) => html!(<Dialog title="Examples" onclose={&onclose}>{ examples::list(store, &onclose) }</Dialog>),
                Some(Sheet::Boards) => html!(<Dialog title="Your boards" onclose={&onclose}><Boards store={store.clone()} onpick={&onclose} /></Dialog>),
                None => Html::default(),
            } }
        </header>
    }
}
