//! The dialog that saves the maze on show in Make, in millimetres.

use yew::prelude::*;

use super::panel::{booklet_option, set};
use crate::app::{MakeAction, MakePages};
use crate::figures::decimal;
use crate::options::Choice;
use crate::print::cut::Measures;
use crate::scene::{Booklet, BookletKey};
use crate::ui::controls::hint;
use crate::ui::controls::inputs::Field;
use crate::ui::store::Store;

pub fn dialog(store: &Store) -> Html {
    let app = store.app();
    let Some(maze) = app.make.pages().and_then(MakePages::picked_maze) else {
        return hint("Making the pages…");
    };
    let measures = Measures::new(&app.make.booklet, maze.extent);
    let Measures { room, wall, piece: (width, height), .. } = measures;
    let shape = app.make.booklet.shape.unwrap_or(app.document.board().grid.shape());
    // Either of these two measures decides the other.
    let measure = |key: BookletKey, value: f64| html!(<Field label={key.label()} input_mode="decimal" value={decimal(value.max(0.0))} ontype={store.on_type_option::<Booklet>(key, set)} />);
    let about = if wall > 0.0 {
        "The walls are merged into one outline, so that a laser cuts them out whole. The kerf is what \
         its beam burns away, often 0.1 to 0.3 mm. A wall width of 0 gives centre lines."
    } else {
        "Each wall is a centre line, joined into long strokes for a pen or an engraver. Give a wall width to get one outline for cutting."
    };
    let [width_text, height_text] =
        [width, height].map(|side| decimal((side * 10.0).round() / 10.0));
    html! {
        <>
            <div class="pair">{ measure(BookletKey::CutWidth, width) }{ measure(BookletKey::RoomWidth, room) }</div>
            <div class="pair">
                <>{ booklet_option(store, BookletKey::WallWidth) }</>
                if wall > 0.0 {
                    { booklet_option(store, BookletKey::Kerf) }
                }
            </div>
            if let Err(cause) = measures.check(shape) {
                <p class="card caution" role="status">{ format!("This cannot be cut: {cause}.") }</p>
            } else {
                <p data-testid="cut-size">{ format!("The finished piece is {width_text} × {height_text} mm.") }</p>
            }
            { hint(about) }
            <button type="button" class="primary" onclick={store.on_click(MakeAction::Cut)}>{ "Save as SVG" }</button>
        </>
    }
}
