//! The recipe of the next game's maze.

use std::cmp::Ordering;

use crate::board::{Shape, Size};
use crate::error::Result;
use crate::generate::{Recipe, RecipeKey};

/// A maze like the `last`, but smaller, of the same size, or larger.
pub fn recipe(last: &Recipe, change: Ordering, seed: String) -> Result<Recipe> {
    let mut recipe = Recipe::new(seed);
    if last.takes(RecipeKey::Seed) {
        recipe = Recipe { seed: recipe.seed, origin: recipe.origin, ..last.clone() };
    }
    recipe.shape = last.shape;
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
    recipe.size = Size::new(scaled(last.size.width()), scaled(last.size.height()))?;
    Ok(recipe)
}
