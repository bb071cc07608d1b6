//! The tiles that choose a maze's rooms, in the board's dialog and in Make.

use yew::prelude::*;

use super::icons::icon;
use crate::app::Action;
use crate::board::Shape;
use crate::options::Choice;
use crate::ui::store::Store;

pub fn tile(icon_name: &str, label: &str, is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    html!(<button type="button" aria-pressed={is_chosen.to_string()} {onclick}>{ icon(icon_name) }{ label }</button>)
}

pub fn shape_tiles(store: &Store, chosen: Option<Shape>, choose: fn(Shape) -> Action) -> Html {
    let tiles = Shape::ALL.iter().zip(["square", "circle", "hexagon", "triangle", "hash"]);
    tiles
        .map(|(&shape, icon_name)| {
            tile(icon_name, shape.label(), chosen == Some(shape), store.on_click(choose(shape)))
        })
        .collect()
}
