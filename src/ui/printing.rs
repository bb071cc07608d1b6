//! The browser's own Print, which gets the picture on screen in place of the page. In Make, it
//! gets the pages.

use gloo_events::EventListener;

use crate::app::Action;
use crate::print::mazes;
use crate::render::{Medium, Output, Palette, svg};
use crate::ui::make;
use crate::ui::platform::{document, draw, media, window};
use crate::ui::store::Store;
use crate::work::finish;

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
    let sheet = |medium| {
        app.sheet(choices, Palette::light(), Output { size: 2400, medium, keeps_cells: false })
    };
    if mazes::check_printable(app.document.board()).is_ok() {
        printout.set_inner_html(&finish(svg::write(&sheet(Medium::Vectors))));
    } else {
        let canvas = draw::new_canvas().ok()?;
        draw::sheet(&canvas, &sheet(Medium::Pixels)).ok()?;
        printout.replace_children_with_node_1(&canvas);
    }
    Some(())
}
