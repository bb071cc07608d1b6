//! Icons, by their names in `assets/icons.svg`.

use yew::prelude::*;

use crate::ui::platform::release_file;

pub fn icon(name: &str) -> Html {
    html!(<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href={format!("{}#{name}", release_file("icons.svg"))} /></svg>)
}
