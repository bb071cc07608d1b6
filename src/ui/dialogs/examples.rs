//! The list of examples, and the caption of the one on show.

use yew::prelude::*;

use crate::app::Action;
use crate::options::Choice;
use crate::scene::examples::Example;
use crate::ui::controls::{button, hint};
use crate::ui::store::Store;

pub fn list(store: &Store) -> Html {
    let row = |example: &&'static Example| {
        let open = store.on_click(Action::OpenLink(format!("#example={}", example.id)));
        html!(<>{ button(example.title, open) }{ hint(example.caption[0]) }</>)
    };
    html!(<div class="choices">{ for <&Example>::ALL.iter().map(row) }</div>)
}

pub fn caption(Example { title, caption, .. }: &Example) -> Html {
    html!(<p class="caption" data-testid="caption"><b>{ *title }{ ". " }</b>{ caption[0] }{ " " }<br />{ caption[1] }</p>)
}
