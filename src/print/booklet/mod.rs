//! A booklet: new mazes, or a board and more of its kind, drawn for printing and easiest first.

mod page;
mod sheets;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use page::PageLayout;
use serde::{Deserialize, Serialize};
pub use sheets::{Page, Sheets};

use super::mazes::{Maze, built, check, extent, new_mazes};
use super::qr::QrCode;
use crate::board::{Board, Cell};
use crate::error::{Result, error};
use crate::format::link;
use crate::generate::{Recipe, RecipeKey};
use crate::options::Choice;
use crate::render::whole_sheet;
use crate::render::{Pen, Picture, svg};
use crate::scene::{Booklet, Build, Draft, Level, Mode, Moment, Scene, View};
use crate::search::Settings;
use crate::work::finish;

/// Of all the mazes together.
const MOST_ROOMS: f64 = 600_000.0;
/// A longer link makes a code too large for a page.
const LONGEST_FOR_QR: usize = 850;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzles {
    pub mazes: Vec<Puzzle>,
    /// Sentences on what did not come out as it was asked for.
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The fragment that opens it as a game.
    pub link: String,
    /// Whether it is the user's board, just as it is.
    pub is_own: bool,
    /// Its width over its height.
    pub aspect: f64,
    /// Across and down, from the middle of one outer wall to the middle of the other.
    pub rooms: (f64, f64),
    /// What is no maze has none.
    pub level: Option<String>,
    /// As SVG, without and with the solution.
    pub question: Rc<str>,
    pub answer: Option<Rc<str>>,
    pub code: Option<QrCode>,
}

impl Maze {
    fn puzzle(self, own: Option<&Board>, address: Option<&str>) -> Puzzle {
        let Self { scene, route, difficulty } = self;
        let is_maze = scene.source.is_maze(&scene.recipe);
        let view = View { thin_walls: is_maze || scene.view.thin_walls, ..View::default() };
        let scene = Scene { mode: Mode::Play, view, settings: Settings::default(), ..scene };
        let link = finish(link::write(&scene, &Moment::default()));
        let sheet = |route: Option<&[Cell]>| {
            let routes = route.map(|cells| (cells.into(), Pen::Path)).into_iter().collect();
            whole_sheet(&scene, Picture { routes, ..Picture::of_board(&scene.board) })
        };
        let question = sheet(None);
        let address = address.map(|address| address.to_owned() + &link);
        Puzzle {
            is_own: own == Some(&scene.board),
            aspect: f64::from(question.width) / f64::from(question.height),
            rooms: extent(&scene.board),
            level: (is_maze && route.is_some())
                .then(|| Level::of(difficulty.score()).label().into()),
            question: finish(svg::write(&question)).into(),
            answer: route.map(|route| finish(svg::write(&sheet(Some(&route)))).into()),
            code: address.filter(|it| it.len() <= LONGEST_FOR_QR).and_then(|it| QrCode::of(&it)),
            link,
        }
    }
}

/// Whether a scene has a recipe that more mazes can come from.
pub fn can_vary(scene: &Scene) -> bool {
    scene.unedited_board().is_some() && scene.recipe.takes(RecipeKey::Seed)
}

/// The scene's own maze, and others whose seeds add to its seed.
fn own_mazes(scene: &Scene) -> Result<Vec<Maze>> {
    check(&scene.board)?;
    let count = if can_vary(scene) { scene.booklet.mazes.0 } else { 1 };
    let (across, down) = extent(&scene.board);
    let most = (MOST_ROOMS / (across * down)) as u32;
    if u32::from(count) > most {
        return Err(error!("a booklet holds up to {most} mazes of this size"));
    }
    let opens = scene.booklet.openings && scene.can_open();
    let mut recipe = scene.recipe.clone();
    if opens {
        recipe.openings = true;
        recipe.keeps_ends = scene.booklet.keeps_ends;
    }
    let numbered = |number: u8| match number {
        1 if opens => built(recipe.clone(), scene.view),
        1 => Ok(scene.clone()),
        _ => built(
            Recipe { seed: format!("{}-{number}", recipe.seed), ..recipe.clone() },
            scene.view,
        ),
    };
    (1..=count).map(|number| numbered(number).map(Maze::of)).collect()
}

/// What to say if the mazes, easiest first, are not at the level that was chosen.
fn note_on_level(booklet: &Booklet, mazes: &[Maze]) -> Option<String> {
    let [easiest, hardest] = [mazes.first()?, mazes.last()?].map(|maze| Level::of(maze.score()));
    let chosen = booklet.level;
    let begins_late = mazes.len() > 1 && easiest != Level::of(chosen.target(0.0) as u32);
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
    let (mut mazes, own) = if let Some(shape) = booklet.shape {
        (new_mazes(&booklet, shape)?, None)
    } else {
        let scene = Build::new(draft)?.finish();
        (own_mazes(&scene)?, Some(scene.board))
    };
    mazes.sort_by_key(Maze::score);
    if own.is_none() {
        notes.extend(note_on_level(&booklet, &mazes));
    }
    let address = Some(address).filter(|address| booklet.qr_codes && !address.is_empty());
    let mazes: Vec<_> = mazes.into_iter().map(|maze| maze.puzzle(own.as_ref(), address)).collect();
    if mazes.iter().any(|maze| maze.answer.is_none()) {
        notes.push("Walls cut the goal off from the start, and the answer page says so.".into());
    }
    if address.is_some() && mazes.iter().any(|maze| maze.code.is_none()) {
        notes.push("This maze is too detailed for a QR code.".into());
    }
    Ok(Puzzles { mazes, notes })
}
