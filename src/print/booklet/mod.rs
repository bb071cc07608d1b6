//! A booklet: new mazes, or a board and more of its kind, drawn for printing and easiest first.

mod page;
mod puzzle;
mod sheets;
#[cfg(test)]
mod tests;

pub use page::PageLayout;
pub use puzzle::Puzzle;
use serde::{Deserialize, Serialize};
pub use sheets::{Page, Sheets};

use super::mazes::{Maze, build_scene, check_printable, extent, new_mazes};
use crate::error::{Result, error};
use crate::generate::{Recipe, RecipeKey};
use crate::options::Choice;
use crate::scene::{Booklet, Build, Draft, Level, Scene};
use crate::sorting;

/// The most rooms in all of a booklet's mazes together.
const MOST_ROOMS: f64 = 600_000.0;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzles {
    pub mazes: Vec<Puzzle>,
    /// Sentences on what did not come out as it was asked for.
    pub notes: Vec<String>,
}

/// Whether a scene has a recipe that more mazes can come from.
pub fn can_vary(scene: &Scene) -> bool {
    scene.unedited_board().is_some() && scene.recipe.takes(RecipeKey::Seed)
}

/// The scene's own maze, and others whose seeds add to its seed.
fn variations(scene: &Scene) -> Result<Vec<Maze>> {
    check_printable(&scene.board)?;
    let count = if can_vary(scene) { scene.booklet.mazes.0 } else { 1 };
    let (across, down) = extent(&scene.board);
    let most = (MOST_ROOMS / (across * down)) as u32;
    if u32::from(count) > most {
        return Err(error!("a booklet holds up to {most} mazes of this size"));
    }
    let opens = scene.booklet.openings && scene.can_add_openings();
    let mut recipe = scene.recipe.clone();
    if opens {
        recipe.openings = true;
        recipe.keeps_ends = scene.booklet.keeps_ends;
    }
    let numbered = |number: u8| match number {
        1 if opens => build_scene(recipe.clone(), scene.view),
        1 => Ok(scene.clone()),
        _ => build_scene(
            Recipe { seed: format!("{}-{number}", recipe.seed), ..recipe.clone() },
            scene.view,
        ),
    };
    (1..=count).map(|number| numbered(number).map(Maze::new)).collect()
}

/// What to say if the mazes, easiest first, are not at the level that was chosen.
fn note_on_level(booklet: &Booklet, mazes: &[Maze]) -> Option<String> {
    let [easiest, hardest] =
        [mazes.first()?, mazes.last()?].map(|maze| Level::from_score(maze.score()));
    let chosen = booklet.level;
    let begins_late = mazes.len() > 1 && easiest != Level::from_score(chosen.target(0.0) as u32);
    let is_met = chosen.includes(easiest) && chosen.includes(hardest);
    let level = if easiest == hardest {
        easiest.label().to_owned()
    } else {
        format!("{} to {}", easiest.label(), hardest.label())
    };
    match (&booklet.mask, is_met) {
        (Some(_), _) if begins_late || !is_met => Some(format!(
            "The outline needs many rooms, so the level is {level}. An initial or a plain figure gives an easier maze."
        )),
        (None, false) => {
            Some(format!("This kind of maze is easy at any size, so the level is {level}."))
        }
        _ => None,
    }
}

/// The mazes that a link to Make asks for. Their QR codes lead to the page at `address`, and are
/// left out if that is empty.
pub fn puzzles(draft: Draft, address: &str) -> Result<Puzzles> {
    let booklet = draft.booklet.clone();
    let mut notes = Vec::new();
    let (mut mazes, own_board) = if let Some(shape) = booklet.shape {
        (new_mazes(&booklet, shape)?, None)
    } else {
        let scene = Build::new(draft)?.finish();
        (variations(&scene)?, Some(scene.board))
    };
    sorting::sort_by_key(&mut mazes, Maze::score);
    if own_board.is_none() {
        notes.extend(note_on_level(&booklet, &mazes));
    }
    let address = Some(address).filter(|address| booklet.qr_codes && !address.is_empty());
    let mazes: Vec<_> =
        mazes.into_iter().map(|maze| Puzzle::new(maze, own_board.as_ref(), address)).collect();
    if mazes.iter().any(|maze| maze.answer.is_none()) {
        notes.push("Walls cut the goal off from the start, and the answer page says so.".into());
    }
    if address.is_some() && mazes.iter().any(|maze| maze.code.is_none()) {
        notes.push("This maze is too detailed for a QR code.".into());
    }
    Ok(Puzzles { mazes, notes })
}
