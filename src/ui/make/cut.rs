//! The dialog that saves the maze on show in Make, in millimetres.

use yew::prelude::*;

use super::panel::booklet_option;
use crate::app::{MakeAction, MakePages};
use crate::scene::BookletKey;
use crate::ui::controls::hint;
use crate::ui::store::Store;

pub fn dialog(store: &Store) -> Html {
    let app = store.app();
    let size = app.make.pages().and_then(MakePages::picked_maze).map(|maze| {
        let [across, down] = [maze.rooms.0, maze.rooms.1].map(|rooms| (rooms * app.make.booklet.room_width.0).round());
        html!(<p data-testid="cut-size">{ format!("The maze will be about {across} × {down} mm.") }</p>)
    });
    let about = if app.make.booklet.wall_width.0 > 0.0 {
        "The walls are merged into one outline, so that a laser cuts them out whole. A wall width of 0 gives centre lines."
    } else {
        "Each wall is a centre line, joined into long strokes for a pen or an engraver. Give a wall width to get one outline for cutting."
    };
    html! {
        <>
            <div class="pair">{ booklet_option(store, BookletKey::RoomWidth) }{ booklet_option(store, BookletKey::WallWidth) }</div>
            { size }
            { hint(about) }
            <button type="button" class="primary" onclick={store.on_click(MakeAction::Cut)}>{ "Save as SVG" }</button>
        </>
    }
}
