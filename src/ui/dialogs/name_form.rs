//! The form that names or renames a saved board.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct NameProps {
    pub label: &'static str,
    /// The name that the record has now, if any.
    pub name: Option<String>,
    /// What the button says for another name, and for the same.
    pub verbs: [&'static str; 2],
    pub onsubmit: Callback<String>,
    #[prop_or_default]
    pub takes_focus: bool,
}

#[component]
pub fn NameForm(NameProps { label, name, verbs, onsubmit, takes_focus }: &NameProps) -> Html {
    let node = use_node_ref();
    let text = use_state(String::new);
    let input = {
        let node = node.clone();
        move || node.cast::<HtmlInputElement>()
    };
    let takes_focus = *takes_focus;
    let mounted_input = input.clone();
    let setter = text.setter();
    use_effect_with(name.clone(), move |name| {
        if let Some(input) = mounted_input() {
            input.set_value(name.as_deref().unwrap_or_default());
            setter.set(input.value());
            if takes_focus {
                // A field that refuses the focus can still be clicked.
                let _ = input.focus();
                input.select();
            }
        }
    });
    let verb = verbs[usize::from(name.as_deref() == Some(text.trim()))];
    let oninput = move |event: InputEvent| {
        text.set(event.target_unchecked_into::<HtmlInputElement>().value());
    };
    // Escape gives up a renaming, rather than the whole dialog.
    let give_up = onsubmit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if takes_focus && event.key() == "Escape" {
            event.prevent_default();
            give_up.emit(String::new());
        }
    };
    let onsubmit = onsubmit.reform(move |event: SubmitEvent| {
        event.prevent_default();
        input().map(|input| input.value()).unwrap_or_default()
    });
    html! {
        <form class="naming" {onsubmit}>
            <input ref={node} type="text" aria-label={*label} placeholder={if takes_focus { *label } else { "A name for this board" }} maxlength="60" {oninput} {onkeydown} />
            <button>{ verb }</button>
        </form>
    }
}
