//! Make: its pages where the board would be, and the same pages for the browser's Print.

pub mod cut;
mod pages;
mod panel;
mod paper;

use pages::Pages;
pub use panel::MakePanel;
use yew::prelude::*;

use crate::app::{App, MakePages};
use crate::ui::controls::{notice, progress, progress_bar};
use crate::ui::platform::document;
use crate::ui::store::Store;

/// The pages, and over them the progress of the next ones or of a file.
pub fn stage(frame_store: &Store, controls_store: &Store) -> Html {
    let app = frame_store.app();
    let of_pages =
        || app.progress_of_pages().map(|progress| progress_bar(progress, Html::default()));
    let bar = progress(frame_store).or_else(of_pages).filter(|_| app.dialog.is_none());
    html! {
        <main class="stage pages" aria-busy={app.is_making().to_string()} data-testid="status" data-value={app.status().id()}>
            <Pages store={controls_store.clone()} />
            <div class="making-progress">{ bar }</div>
            { notice(controls_store).unwrap_or_default() }
        </main>
    }
}

/// The place of the pages for the browser's Print, which stays empty until then.
pub fn printout(app: &App) -> Html {
    let rule = app.make.pages().and_then(MakePages::preview).map(|preview| {
        let (width, height) = preview.paper;
        format!("@page {{ size: {width}mm {height}mm; margin: 0 }}")
    });
    html!(<><style>{ rule }</style><div class="booklet" /></>)
}

/// Fills the [`printout`]. Gives `None` if there are no pages to print.
pub fn fill_printout(app: &App) -> Option<()> {
    let place = document().query_selector(".booklet").ok()??;
    let pages = app.make.pages()?.preview().map(|preview| preview.pages.concat());
    place.set_inner_html(pages.as_deref().unwrap_or_default());
    pages.map(drop)
}
