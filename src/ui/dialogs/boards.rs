//! The dialog that opens a kept board, and keeps this one under a name.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::{Action, Kept};
use crate::ui::browser::WORLD;
use crate::ui::controls::{button, hint};
use crate::ui::store::Props;

#[component]
pub fn Boards(Props { store }: &Props) -> Html {
    let (name, all) = (use_node_ref(), Kept::all(WORLD.storage));
    let keep = {
        let name = name.clone();
        store.callback(move |event: SubmitEvent| {
            event.prevent_default();
            Action::Keep(
                name.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default(),
            )
        })
    };
    let row = |kept: &Kept| {
        let open = store.on_click(Action::OpenLink(kept.link.clone()));
        let label = format!("{} · {}", kept.name.as_deref().unwrap_or("Recent work"), kept.size);
        let forget = store.on_click(Action::Forget(kept.key.clone()));
        html!(<>{ button(&label, open) }<button type="button" aria-label={format!("Delete {label}")} onclick={forget}>{ "Delete" }</button></>)
    };
    html! {
        <>
            <form class="shelf" onsubmit={keep}>
                <input ref={name} type="text" aria-label="Name" placeholder="A name for this board" maxlength="60" />
                <button>{ "Keep" }</button>
            </form>
            if let Some(error) = &store.app().error {
                <p class="card caution" role="status">{ error.to_string() }</p>
            }
            <div class="shelf">{ for all.iter().map(row) }</div>
            { hint("Boards stay in this browser. What you draw or open is saved as recent work, newest first.") }
        </>
    }
}
