//! The key to the colours on the board.

use yew::prelude::*;

use super::inline_svg::inline_svg;
use crate::lesson::{LegendEntry, Swatch};
use crate::render::SwatchContext;
use crate::ui::platform::theme::Theme;
use crate::ui::store::Props;

fn entry((swatch, meaning): LegendEntry) -> Html {
    let theme = Theme::current();
    let context = SwatchContext { palette: &theme.palette, centre: (0.0, 0.0), magnification: 1.0 };
    let picture = inline_svg((swatch.width(), Swatch::HEIGHT), &swatch.shapes(context));
    let is_figure = matches!(swatch, Swatch::Figure(_));
    html! {
        <li class={classes!(is_figure.then_some("for-figures"))}>
            <span aria-hidden={(!is_figure).then_some("true")}>{ picture }</span>
            { meaning }
        </li>
    }
}

#[component]
pub fn Legend(Props { store }: &Props) -> Html {
    let app = store.app();
    let mut entries = app.legend();
    if app.is_embedded() {
        entries.extend(app.legend_of_figures());
    }
    // In a low frame it is one line, which scrolls.
    html!(<ul class="legend" aria-label="Legend" tabindex={app.is_embedded().then_some("0")}>{ for entries.into_iter().map(entry) }</ul>)
}
