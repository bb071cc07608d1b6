//! The names of saved files.

use crate::board::Shape;
use crate::generate::RecipeKey;
use crate::options::{Choice, OptionTable};
use crate::scene::{Scene, Source};

/// Words for a file's name: lower-case letters and digits, of any script, between hyphens.
pub fn slug(text: &str) -> String {
    let text: String = text.to_lowercase().chars().take(32).collect();
    let words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// What tells one board's files from another's, such as `mazelab-prim-41x31-otter`.
pub fn file_stem(Scene { board, recipe, source, view, .. }: &Scene) -> String {
    let shape = board.grid.shape();
    let is_generated = *source != Source::File;
    let words = [
        Some("mazelab".into()),
        view.example.map(|example| example.id.into()),
        recipe.word().map(|word| slug(word.text())),
        is_generated.then(|| recipe.write(RecipeKey::Maze)),
        (shape != Shape::Square).then(|| shape.id().into()),
        Some(recipe.written_size()),
        (is_generated && recipe.takes(RecipeKey::Seed)).then(|| slug(&recipe.seed)),
    ];
    words
        .into_iter()
        .flatten()
        .filter(|word: &String| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}
