//! The dialog that opens a file or a kept board, and keeps this one under a name.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::browser::WORLD;
use super::controls::{button, hint};
use super::store::Store;
use crate::app::{Action, Kept};

#[derive(Properties, PartialEq)]
pub struct BoardsProps {
    pub store: Store,
    /// Told when a board has been opened.
    pub onpick: Callback<()>,
}

#[component]
pub fn Boards(BoardsProps { store, onpick }: &BoardsProps) -> Html {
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
        let (opener, onpick, link) = (store.clone(), onpick.clone(), kept.link.clone());
        let open = Callback::from(move |_| {
            opener.send(Action::OpenLink(link.clone()));
            onpick.emit(());
        });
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
                <p class="card caution">{ error.to_string() }</p>
            }
            <div class="shelf">{ for all.iter().map(row) }</div>
            { hint("Boards stay in this browser. What you draw or open is saved as recent work, newest first.") }
        </>
    }
}
