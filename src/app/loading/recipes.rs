//! Making the board again when its recipe changes, and what of the user's is carried over.

use super::{Load, LoadPurpose, draft_of};
use crate::app::document::{BoardVersion, Document, EditGroup};
use crate::board::{Goals, Lattice, Point, Shape};
use crate::error::Result;
use crate::generate::{Kind, Recipe, RecipeChange, RecipeKey};
use crate::options::OptionTable;
use crate::scene::{Draft, Source};

/// Whether a recipe's start and goal are known before it runs.
fn has_fixed_ends(recipe: &Recipe) -> bool {
    recipe.is_plain() && !recipe.has_openings()
}

/// About how many rooms a recipe has, and its width over its height if the user has any say in that.
fn proportions(recipe: &Recipe) -> (f64, Option<f64>) {
    // Squares may be too many for a lattice, or too few for one room.
    let squares = (recipe.size.area() as u32 / 4).max(25);
    let rooms = recipe.lattice().map_or(squares, Lattice::rooms);
    let has_own_aspect = recipe.shape != Shape::Circle && recipe.outline.is_none();
    let extent = recipe.lattice().ok().filter(|_| has_own_aspect).map(Lattice::extent);
    (rooms.into(), extent.map(|(across, down)| across / down))
}

/// Where the user has put the ends. Those that a generator or a file placed are no wish of theirs.
fn ends_moved_by_user(version: &BoardVersion) -> (Option<Point>, Option<&Goals>) {
    let (start, goal) = match &version.source {
        Source::Recipe(made) => (made.start(), made.goal()),
        Source::Edited
            if version.recipe.generator.kind != Kind::Cavern && has_fixed_ends(&version.recipe) =>
        {
            version.recipe.ends()
        }
        Source::Edited | Source::File => return (None, None),
    };
    let board = &version.board;
    (
        (board.start() != start).then_some(board.start()),
        (board.goals() != [goal]).then_some(&board.goals),
    )
}

/// Makes the board of `recipe` with one change. `shown` is the recipe that the controls show. There is
/// nothing to load if the board already has the shape or the outline that was picked. A board that
/// gives up a circle or an outline takes the proportions of the canvas.
pub fn change(
    document: &Document,
    shown: &Recipe,
    mut recipe: Recipe,
    change: &RecipeChange,
    canvas_aspect: f64,
) -> Result<Option<Load>> {
    let version = document.version();
    let is_generated = version.source != Source::File;
    let (rooms, aspect) = proportions(&recipe);
    recipe.apply(change.clone());
    // What was asked for wins over whatever cannot go with it.
    match change {
        RecipeChange::Maze(generator) if !generator.suits(recipe.shape, true) => {
            recipe.outline = None;
        }
        RecipeChange::Outline(Some(_)) if recipe.shape == Shape::Circle => {
            recipe.shape = Shape::Square;
        }
        _ => {}
    }
    if matches!(change, RecipeChange::Shape(_) | RecipeChange::Outline(_)) {
        if recipe == *shown && is_generated {
            return Ok(None);
        }
        recipe = recipe.suited_to_shape().with_room_count(rooms, aspect.unwrap_or(canvas_aspect));
    }
    let is_same_maze =
        is_generated && Recipe { loops: recipe.loops, ..version.recipe.clone() } == recipe;
    let is_drawing = is_generated && recipe.generator.kind == Kind::Blank && !version.is_unedited();
    let load = match change {
        RecipeChange::Loops(_) if is_same_maze => {
            change_loops(document.version_before(EditGroup::Loops), recipe)
        }
        RecipeChange::Size(_) if is_drawing => resize_drawing(version, recipe),
        _ => generate(version, recipe),
    };
    load.map(Some)
}

fn resize_drawing(version: &BoardVersion, recipe: Recipe) -> Result<Load> {
    let board = version.board.resized(&recipe.ground()?);
    let draft = Draft {
        start: Some(board.start()),
        goals: Some(board.goals),
        cells: Some(board.grid),
        edited: true,
        ..draft_of(recipe)
    };
    Load::board(draft, LoadPurpose::Resized)
}

fn change_loops(before: &BoardVersion, recipe: Recipe) -> Result<Load> {
    // Openings move with the loops, and the ends must go with them.
    let (start, goals) = if recipe.has_openings() {
        ends_moved_by_user(before)
    } else {
        (Some(before.board.start()), Some(&before.board.goals))
    };
    let draft = Draft { start, goals: goals.cloned(), ..draft_of(recipe) };
    Load::board(draft, LoadPurpose::Looped { before: Box::new(before.clone()) })
}

/// Carving begins in the room nearest to a start that the user has moved.
fn generate(version: &BoardVersion, mut recipe: Recipe) -> Result<Load> {
    let keeps_ends = has_fixed_ends(&recipe) && has_fixed_ends(&version.recipe);
    let (start, goals) = if keeps_ends { ends_moved_by_user(version) } else { (None, None) };
    recipe.origin = recipe.nearest_room(start.unwrap_or(recipe.origin));
    let keeps_goals = recipe.size == version.board.size() && recipe.generator.kind == Kind::Maze;
    let goals = goals.filter(|_| keeps_goals).and_then(|goals| {
        let rooms = goals.map(|goal| recipe.nearest_room(goal));
        Goals::new(rooms.iter().copied().filter(|&room| room != recipe.origin)).ok()
    });
    Load::board(Draft { goals, ..draft_of(recipe) }, LoadPurpose::Generated)
}

/// Another board of the `shown` recipe's kind, or a maze if that kind has no seed.
pub fn new_maze(version: &BoardVersion, shown: &Recipe, seed: String) -> Result<Load> {
    let mut recipe = Recipe { seed, ..shown.clone() };
    if !recipe.takes(RecipeKey::Seed) {
        recipe.generator = Recipe::default().generator;
    }
    // A file's or a blank board may be smaller than any maze.
    if !recipe.is_large_enough() {
        recipe.size = recipe.shape.default_size();
    }
    generate(version, recipe)
}

pub fn spread_ends(version: &BoardVersion) -> Result<Load> {
    let draft =
        Draft { cells: Some(version.board.grid.clone()), ..draft_of(version.recipe.clone()) };
    Load::board(draft, LoadPurpose::Spread)
}
