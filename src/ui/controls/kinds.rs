//! The gallery that chooses a generator, in the board's dialog and in Make.

use yew::prelude::*;

use super::preview::Thumbnail;
use crate::board::Shape;
use crate::generate::{Generator, Kind, Recipe};
use crate::options::{Choice, Value};

/// A tile for each generator that suits the recipe's shape and outline, and is of an `offered` kind.
pub fn kind_gallery(
    recipe: &Recipe,
    chosen: Option<&Generator>,
    offered: fn(Kind) -> bool,
    pick: &Callback<&'static Generator>,
) -> Html {
    let tile = |&generator: &&'static Generator| {
        let size = match generator.kind {
            Kind::Maze if recipe.shape == Shape::Square => "21x15&thin-walls=1".into(),
            Kind::Blank if recipe.shape == Shape::Square => "14x10".into(),
            Kind::Maze | Kind::Blank => {
                format!("{}&shape={}", recipe.shape.size_for(70.0, 1.4).write(), recipe.shape.id())
            }
            Kind::Cavern | Kind::Field => format!("45x32&shape={}", recipe.shape.id()),
        };
        html! {
            <button key={generator.id} type="button" title={generator.summary} aria-pressed={(Some(generator) == chosen).to_string()} data-value={generator.id} onclick={pick.reform(move |_| generator)}>
                <Thumbnail link={format!("maze={}&seed=heron&size={size}", generator.id)} width=66 is_bare=true />{ generator.name }
            </button>
        }
    };
    let kinds = <&Generator>::ALL.iter().filter(|generator| {
        offered(generator.kind) && generator.suits(recipe.shape, recipe.outline.is_some())
    });
    // Mazes look much alike, so one stands for them all among the kinds that differ.
    let usual_maze = Recipe::default().generator;
    let (other_mazes, distinct): (Vec<_>, Vec<_>) =
        kinds.partition(|&&generator| generator.kind == Kind::Maze && generator != usual_maze);
    let has_heading = distinct.len() > 1 && !other_mazes.is_empty();
    html! {
        <div class="gallery kinds" role="group" aria-label="Kind">
            { for distinct.into_iter().map(tile) }
            if has_heading {
                <h3>{ "Other ways to carve a maze" }</h3>
            }
            { for other_mazes.into_iter().map(tile) }
        </div>
    }
}
