//! The key to the colours on the board.

use yew::prelude::*;

use crate::lesson::{LegendEntry, Swatch};
use crate::render::{SwatchContext, svg};
use crate::ui::platform::theme::Theme;
use crate::ui::store::Props;
use crate::work::finish;

fn entry((swatch, meaning): LegendEntry) -> Html {
    let (width, height) = (swatch.width(), Swatch::HEIGHT);
    let theme = Theme::current();
    let centre = (width / 2.0, height / 2.0);
    let shapes =
        swatch.shapes(SwatchContext { palette: &theme.palette, centre, magnification: 1.0 });
    let mut picture = format!("<svg viewBox=\"0 0 {width} {height}\">");
    finish(svg::shapes(&mut picture, &shapes));
    let is_figure = matches!(swatch, Swatch::Figure(_));
    html! {
        <li class={classes!(is_figure.then_some("for-figures"))}>
            <span aria-hidden={(!is_figure).then_some("true")}>{ Html::from_html_unchecked((picture + "</svg>").into()) }</span>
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
