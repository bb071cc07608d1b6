//! The browser's own Print, which gets the picture on screen in place of the page. In Make, it
//! gets the pages.

use gloo_events::EventListener;

use crate::app::Action;
use crate::print::mazes;
use crate::render::{Medium, Output, svg};
use crate::ui::make;
use crate::ui::platform::{document, draw, media, window};
use crate::ui::store::Store;
use crate::work::finish;

/// The size of picture, in pixels, whose detail can be read on a page.
const PRINTED_SIZE: u32 = 1200;

pub fn listen(store: &Store) -> Vec<EventListener> {
    vec![
        store.listen(&window(), "beforeprint", |_, store| prepare(store)),
        store.listen(&media("print"), "change", |_, store| {
            if media("print").matches() {
                prepare(store);
            }
        }),
    ]
}

/// The browser does not wait, so this is done at once, and not through Yew.
fn prepare(store: &Store) {
    if make::fill_printout(&store.app()).is_none() {
        fill_with_picture(store);
    }
    store.send(Action::Printed);
}

fn fill_with_picture(store: &Store) -> Option<()> {
    let printout = document().query_selector(".printout").ok()??;
    let app = store.app();
    let choices = app.choices_on_screen();
    if mazes::check_printable(app.document.board()).is_ok() {
        printout.set_inner_html(&finish(svg::write(
            &app.sheet(choices, Output::file(PRINTED_SIZE, Medium::Vectors)),
        )));
    } else {
        let canvas = draw::new_canvas().ok()?;
        draw::sheet(
            &canvas,
            &app.sheet(choices, Output::resampled(PRINTED_SIZE, 2 * PRINTED_SIZE)),
        )
        .ok()?;
        printout.replace_children_with_node_1(&canvas);
    }
    Some(())
}
