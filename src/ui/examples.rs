//! The list of examples, and the caption of the one on show.

use yew::prelude::*;

use super::controls::{button, hint};
use super::store::Store;
use crate::app::Action;
use crate::choice::Choice;
use crate::study::examples::Example;

/// `onpick` is told when one has been opened.
pub fn list(store: &Store, onpick: &Callback<()>) -> Html {
    let row = |example: &&'static Example| {
        let (store, onpick, link) =
            (store.clone(), onpick.clone(), format!("#example={}", example.id));
        let open = Callback::from(move |_| {
            store.send(Action::OpenLink(link.clone()));
            onpick.emit(());
        });
        html!(<>{ button(example.title, open) }{ hint(example.caption[0]) }</>)
    };
    html!(<div class="choices">{ for <&Example>::ALL.iter().map(row) }</div>)
}

pub fn caption(Example { title, caption, .. }: &Example) -> Html {
    html!(<p class="caption" data-testid="caption"><b>{ *title }{ ". " }</b>{ caption[0] }<br />{ caption[1] }</p>)
}
