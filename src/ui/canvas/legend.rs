//! The key to the colours on the board.

use yew::prelude::*;

use crate::ui::store::Props;

#[component]
pub fn Legend(Props { store }: &Props) -> Html {
    let entry = |(class, meaning): (&'static str, &str)| html!(<li><span class={classes!("swatch", class)} />{ meaning }</li>);
    html!(<ul class="legend" aria-label="Legend">{ for store.app().legend().into_iter().map(entry) }</ul>)
}
