//! The gallery of examples, and the caption of the one on show.

use yew::prelude::*;

use crate::app::Action;
use crate::options::Choice;
use crate::scene::examples::Example;
use crate::ui::controls::preview::Thumbnail;
use crate::ui::store::Store;

pub fn gallery(store: &Store) -> Html {
    let tile = |&&Example { id, title, caption, .. }: &&'static Example| {
        let link = format!("#example={id}");
        html! {
            <button type="button" aria-label={title} aria-describedby={id} onclick={store.on_click(Action::OpenLink(link.clone()))}>
                <Thumbnail {link} width=164 /><b>{ title }</b><small {id}>{ caption[0] }</small>
            </button>
        }
    };
    html!(<div class="gallery examples">{ for <&Example>::ALL.iter().map(tile) }</div>)
}

pub fn caption(Example { title, caption, .. }: &Example) -> Html {
    html!(<p class="caption" data-testid="caption"><b>{ *title }{ ". " }</b>{ caption[0] }{ " " }{ caption[1] }</p>)
}
