//! A button that asks for files, and opens them.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::labelled_button;
use crate::ui::browser::files;
use crate::ui::store::Store;

#[derive(Properties, PartialEq)]
pub struct PickerProps {
    pub store: Store,
    pub label: &'static str,
    #[prop_or_default]
    pub id: Option<&'static str>,
}

/// A hidden file input's reference, the click that opens it, and its `onchange`.
#[hook]
pub fn use_file_input(
    store: &Store,
    on_files: fn(&Store, Vec<File>),
) -> (NodeRef, Callback<MouseEvent>, Callback<Event>) {
    let picker = use_node_ref();
    let store = store.clone();
    let pick = {
        let picker = picker.clone();
        Callback::from(move |_| {
            if let Some(input) = picker.cast::<HtmlInputElement>() {
                input.click();
            }
        })
    };
    let picked = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        on_files(&store, files::from_list(input.files()));
        // The input is emptied, so that picking the same file again is a change too.
        input.set_value("");
    });
    (picker, pick, picked)
}

#[component]
pub fn Picker(PickerProps { store, label, id }: &PickerProps) -> Html {
    let (picker, pick, picked) = use_file_input(store, files::open);
    html! {
        <>
            { labelled_button("folder-open", label, pick) }
            <input ref={picker} type="file" multiple=true hidden=true data-testid={*id} onchange={picked} />
        </>
    }
}
