//! What goes in a booklet: new mazes, a board and more of its kind, or exercises.

use super::puzzle::Puzzle;
use super::report;
use crate::board::Shape;
use crate::error::{Result, error};
use crate::generate::{Recipe, RecipeKey};
use crate::print::exercise::Exercise;
use crate::print::mazes::{Maze, build_scene, check_printable, extent, new_maze};
use crate::scene::{Booklet, Build, Draft, Scene};
use crate::search::Settings;
use crate::sorting;
use crate::work::Pacer;

/// The most rooms in all of a booklet's mazes together.
const MOST_ROOMS: f64 = 1_100_000.0;
const MAKING: &str = "Making the mazes";

/// Whether a scene has a recipe that more mazes can come from.
pub fn can_vary(scene: &Scene) -> bool {
    scene.unedited_board().is_some() && scene.recipe.takes(RecipeKey::Seed)
}

/// Refuses `count` mazes the size of this one, if they are too many.
fn check_count(scene: &Scene, count: u8) -> Result<()> {
    let (across, down) = extent(&scene.board);
    let most = (MOST_ROOMS / (across * down)) as u32;
    if u32::from(count) > most {
        return Err(error!("a booklet holds up to {most} mazes of this size"));
    }
    Ok(())
}

/// The scene's own maze, and others whose seeds add to its seed, easiest first.
async fn variations(scene: &Scene, pacer: &Pacer) -> Result<Vec<Maze>> {
    check_printable(&scene.board)?;
    let count = if can_vary(scene) { scene.booklet.mazes.0 } else { 1 };
    check_count(scene, count)?;
    let opens = scene.booklet.openings && scene.can_add_openings();
    let mut recipe = scene.recipe.clone();
    if opens {
        recipe.openings = true;
        recipe.keeps_ends = scene.booklet.keeps_ends;
    }
    let mut mazes = Vec::new();
    for number in 1..=count {
        report(pacer, MAKING, mazes.len(), count.into()).await;
        let seed = format!("{}-{number}", recipe.seed);
        mazes.push(Maze::new(match number {
            1 if opens => build_scene(recipe.clone(), scene.view)?,
            1 => scene.clone(),
            _ => build_scene(Recipe { seed, ..recipe.clone() }, scene.view)?,
        }));
    }
    sorting::sort_by_key(&mut mazes, Maze::score);
    Ok(mazes)
}

/// New mazes of a shape, easiest first.
async fn new_mazes(booklet: &Booklet, shape: Shape, pacer: &Pacer) -> Result<Vec<Maze>> {
    let count = booklet.mazes.0;
    let mut mazes = Vec::new();
    for index in 0..count {
        report(pacer, MAKING, index.into(), count.into()).await;
        let maze = new_maze(booklet, shape, &mazes)?;
        if index == 0 {
            check_count(&maze.scene, count)?;
        }
        mazes.push(maze);
    }
    sorting::sort_by_key(&mut mazes, Maze::score);
    Ok(mazes)
}

async fn exercises(booklet: &Booklet, settings: Settings, pacer: &Pacer) -> Result<Vec<Exercise>> {
    settings.check_for_exercise()?;
    let count = usize::from(booklet.mazes.0);
    let mut all = Vec::new();
    for number in 1..=count {
        report(pacer, "Making the exercises", all.len(), count).await;
        let seed = format!("{}{number}", booklet.seed);
        all.push(Exercise::find(settings, booklet.level, &seed, &all)?);
    }
    Ok(all)
}

/// The boards on the pages of a draft that [shows new mazes](Draft::shows_new_mazes), in order.
pub async fn new_scenes(draft: &Draft, pacer: &Pacer) -> Result<Vec<Scene>> {
    let booklet = &draft.booklet;
    Ok(match booklet.shape_of_new_mazes() {
        Some(shape) => {
            new_mazes(booklet, shape, pacer).await?.into_iter().map(|maze| maze.scene).collect()
        }
        None => {
            exercises(booklet, draft.settings, pacer).await?.iter().map(Exercise::scene).collect()
        }
    })
}

/// A booklet's puzzles, drawn. A QR code leads to the page at `address`.
pub async fn puzzles(draft: Draft, address: Option<&str>, pacer: &Pacer) -> Result<Vec<Puzzle>> {
    const DRAWING: &str = "Drawing the mazes";
    let booklet = &draft.booklet.clone();
    let mut puzzles = Vec::new();
    if booklet.exercise {
        let all = exercises(booklet, draft.settings, pacer).await?;
        for exercise in &all {
            report(pacer, "Drawing the exercises", puzzles.len(), all.len()).await;
            puzzles.push(Puzzle::of_exercise(exercise, booklet, address));
        }
        return Ok(puzzles);
    }
    let (mazes, own_board) = if let Some(shape) = booklet.shape {
        (new_mazes(booklet, shape, pacer).await?, None)
    } else {
        let scene = Build::new(draft)?.finish();
        (variations(&scene, pacer).await?, Some(scene.board))
    };
    let count = mazes.len();
    let repeats: Vec<_> = (0..count).map(|index| mazes[index].is_among(&mazes[..index])).collect();
    for (maze, is_repeat) in mazes.into_iter().zip(repeats) {
        report(pacer, DRAWING, puzzles.len(), count).await;
        puzzles.push(Puzzle {
            is_repeat,
            ..Puzzle::of_maze(maze, booklet, own_board.as_ref(), address)
        });
    }
    Ok(puzzles)
}
