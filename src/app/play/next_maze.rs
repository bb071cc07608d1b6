//! The recipe of the next game's maze.

use std::cmp::Ordering;

use crate::board::{Shape, Size};
use crate::error::Result;
use crate::generate::{Outline, Recipe, RecipeKey, Word};

/// The fewest rooms under a picture at which a figure as plain as a star is still one.
const LEAST_ROOMS_FOR_FIGURE: f64 = 250.0;

/// A maze like the `last`, but smaller, of the same size, or larger.
pub fn recipe(last: &Recipe, change: Ordering, seed: String) -> Result<Recipe> {
    let mut recipe = Recipe::new(seed);
    if last.takes(RecipeKey::Seed) {
        recipe = Recipe { seed: recipe.seed, origin: recipe.origin, ..last.clone() };
    }
    recipe.shape = last.shape;
    recipe.size = scaled(last, change)?;
    match &recipe.outline {
        Some(Outline::Word(word)) => recipe.size = next_thickness(word, last, change)?,
        Some(Outline::Picture(_)) if change == Ordering::Less => {
            let smallest = recipe.clone().with_room_count(LEAST_ROOMS_FOR_FIGURE, 1.0).size;
            if smallest.width() > recipe.size.width() || smallest.height() > recipe.size.height() {
                recipe.size = if smallest.area() < last.size.area() { smallest } else { last.size };
            }
        }
        _ => {}
    }
    Ok(recipe)
}

/// Whether there is a smaller maze of this kind. An outline must stay large enough to be read.
pub fn has_easier(last: &Recipe) -> bool {
    last.outline.is_none()
        || recipe(last, Ordering::Less, String::new()).is_ok_and(|next| next.size != last.size)
}

fn scaled(last: &Recipe, change: Ordering) -> Result<Size> {
    // A maze of squares has walls of whole cells, and so needs odd sides.
    let (odd_bit, shortest) = if last.shape == Shape::Square { (1, 7) } else { (0, 3) };
    let scaled = |side: u32| {
        let side = match change {
            Ordering::Less => (side * 2 / 3) | odd_bit,
            Ordering::Equal => side,
            Ordering::Greater => (side * 3 / 2) | odd_bit,
        };
        u64::from(side.max(shortest))
    };
    Size::new(scaled(last.size.width()), scaled(last.size.height()))
}

/// The size of a word whose strokes are one room thinner or thicker.
fn next_thickness(word: &Word, last: &Recipe, change: Ordering) -> Result<Size> {
    let thickness = word.thickness_on(last.shape, last.size).unwrap_or(0);
    let next = thickness.saturating_add_signed(change as i32);
    let is_other = next != thickness && Word::thicknesses(last.shape).contains(&next);
    if is_other { word.size(last.shape, next) } else { Ok(last.size) }
}
