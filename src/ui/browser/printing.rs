//! The browser's own Print, which gets the picture on screen in place of the page. Make has pages
//! of its own.

use gloo_events::EventListener;

use super::{document, media, window};
use crate::app::Action;
use crate::lab::booklet;
use crate::lab::render::{Medium, Output, Palette, svg};
use crate::ui::canvas::draw;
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

fn prepare(store: &Store) {
    fill(store);
    store.send(Action::Printed);
}

/// The browser does not wait, so this is done at once, and not through Yew.
fn fill(store: &Store) -> Option<()> {
    let (printout, app) = (document().query_selector(".printout").ok()??, store.app());
    let choices = app.as_on_screen();
    let sheet = |medium| {
        app.sheet(choices, &Palette::light(), Output { size: 2400, medium, keeps_cells: false })
    };
    if booklet::check(app.document.board()).is_ok() {
        printout.set_inner_html(&finish(svg::write(&sheet(Medium::Vectors))));
    } else {
        let canvas = draw::new_canvas().ok()?;
        draw::sheet(&canvas, &sheet(Medium::Pixels)).ok()?;
        printout.replace_children_with_node_1(&canvas);
    }
    Some(())
}
