//! Mazes for printing: new ones at a level, or a board and more of its kind, easiest first.

mod difficulty;
mod page;
mod sheets;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use difficulty::Difficulty;
pub use page::PageLayout;
use serde::{Deserialize, Serialize};
pub use sheets::{Page, Sheets};

use super::export::whole_sheet;
use super::qr::QrCode;
use super::render::{Pen, Picture, svg};
use super::trial::cheapest_route;
use crate::board::{Board, Cell, Diagonal, Shape};
use crate::error::{Result, error};
use crate::format::link;
use crate::generate::{Kind, Recipe, RecipeKey};
use crate::options::Choice;
use crate::scene::{Booklet, Build, Draft, Level, Mode, Moment, Scene, View};
use crate::search::Settings;
use crate::work::finish;

/// In rooms. Beyond this, passages on paper are narrower than a pencil's line.
const LONGEST_SIDE: f64 = 150.5;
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

struct Maze {
    scene: Scene,
    route: Option<Vec<Cell>>,
    difficulty: Difficulty,
}

fn built(recipe: Recipe, view: View) -> Result<Scene> {
    Ok(Build::new(Draft { recipe, view, ..Draft::new(String::new()) })?.finish())
}

/// A wide outline, such as a word, is walked from left to right.
fn forwards(mut scene: Scene) -> Scene {
    let (board, (across, down)) = (&scene.board, extent(&scene.board));
    if scene.recipe.mask.is_some() && across > 1.5 * down && board.start().x > board.goal().x {
        scene.board = Board::on(board.grid.clone(), board.goal(), board.start());
    }
    scene
}

impl Maze {
    fn of(scene: Scene) -> Self {
        // A pencil moves as the game's player does.
        let route = finish(cheapest_route(&scene.board, Diagonal::Never)).map(|route| route.cells);
        let difficulty =
            route.as_ref().map(|route| Difficulty::of(&scene.board, route)).unwrap_or_default();
        Self { scene, route, difficulty }
    }

    fn score(&self) -> u32 {
        self.difficulty.score()
    }

    /// Tries sizes and seeds until one scores near the target. A mere corridor counts as a miss.
    fn scoring(target: f64, recipe: &Recipe) -> Result<Self> {
        const TRIES: u32 = 12;
        const LEAST_DECISIONS: u32 = 2;
        const MOST_ROOMS: f64 = 8000.0;
        let miss = |maze: &Self| {
            let lacking = LEAST_DECISIONS.saturating_sub(maze.difficulty.decisions);
            (f64::from(maze.score()) / target - 1.0).abs() + 0.25 * f64::from(lacking)
        };
        let (mut rooms, mut best) = (target * 1.3, None::<Self>);
        for attempt in 1..=TRIES {
            let seed = format!("{}-{attempt}", recipe.seed);
            let sized = Recipe { seed, ..recipe.clone() }.sized(rooms, 0.85);
            let maze = Self::of(forwards(built(sized, View::default())?));
            // Halfway, since much of a miss is the seed's doing.
            rooms =
                (rooms * (target / f64::from(maze.score().max(1))).sqrt()).clamp(9.0, MOST_ROOMS);
            if miss(&maze) < 0.08 {
                return Ok(maze);
            }
            best = best.filter(|best| miss(best) <= miss(&maze)).or(Some(maze));
        }
        Ok(best.expect("there was a try"))
    }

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
        let (question, address) = (sheet(None), address.map(|address| address.to_owned() + &link));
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
    scene.as_made().is_some() && scene.recipe.takes(RecipeKey::Seed)
}

/// Whether its maze can be given an entrance and an exit, without losing anything that was drawn.
pub fn can_open(scene: &Scene) -> bool {
    let Scene { board, recipe, .. } = scene;
    scene.as_made() == Some(board) && recipe.generator.kind == Kind::Maze && !recipe.openings
}

/// Its width and height in rooms, each of which is two squares.
fn extent(board: &Board) -> (f64, f64) {
    let squares = (f64::from(board.width() / 2), f64::from(board.height() / 2));
    board.grid.lattice().map_or(squares, crate::board::Lattice::extent)
}

pub fn check(board: &Board) -> Result<()> {
    let (across, down) = extent(board);
    if across.max(down) > LONGEST_SIDE {
        return Err(error!(
            "{} is too fine to print: the limit is 301 squares a side, or 150 rooms across. Export it as SVG instead",
            board.measure()
        ));
    }
    Ok(())
}

/// What new mazes of a shape come from, but for their sizes and seeds.
pub fn recipe(booklet: &Booklet, shape: Shape) -> Recipe {
    let Booklet { generator, openings, ref mask, .. } = *booklet;
    let generator =
        if generator.kind == Kind::Maze { generator } else { Recipe::default().generator };
    Recipe { generator, shape, openings, mask: mask.clone(), ..Recipe::default() }.suited()
}

fn new_mazes(booklet: &Booklet, shape: Shape) -> Result<Vec<Maze>> {
    let (Booklet { seed, level, mazes, .. }, recipe) = (booklet, recipe(booklet, shape));
    let maze = |place: u8| {
        let progress = if mazes.0 == 1 { 0.5 } else { f64::from(place) / f64::from(mazes.0 - 1) };
        let seed = format!("{seed}{}", place + 1);
        let maze = Maze::scoring(level.target(progress), &Recipe { seed, ..recipe.clone() })?;
        check(&maze.scene.board).map_err(|_| {
            error!("the outline is too fine to print: take a shorter word, or a bolder picture")
        })?;
        Ok(maze)
    };
    (0..mazes.0).map(maze).collect()
}

/// The scene's own maze, and others whose seeds add to its seed.
fn own_mazes(scene: &Scene) -> Result<Vec<Maze>> {
    check(&scene.board)?;
    let (count, (across, down)) =
        (if can_vary(scene) { scene.booklet.mazes.0 } else { 1 }, extent(&scene.board));
    let most = (MOST_ROOMS / (across * down)) as u32;
    if u32::from(count) > most {
        return Err(error!("a booklet holds up to {most} mazes of this size"));
    }
    let opens = scene.booklet.openings && can_open(scene);
    let recipe = Recipe { openings: opens || scene.recipe.openings, ..scene.recipe.clone() };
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

/// The mazes that a link to Make asks for. Their QR codes lead to the page at `address`.
pub fn puzzles(draft: Draft, address: &str) -> Result<Puzzles> {
    let (booklet, mut notes) = (draft.booklet.clone(), Vec::new());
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
    let address = booklet.qr_codes.then_some(address);
    let mazes: Vec<_> = mazes.into_iter().map(|maze| maze.puzzle(own.as_ref(), address)).collect();
    if mazes.iter().any(|maze| maze.answer.is_none()) {
        notes.push("Walls cut the goal off from the start, and the answer page says so.".into());
    }
    if booklet.qr_codes && mazes.iter().any(|maze| maze.code.is_none()) {
        notes.push("This maze is too detailed for a QR code.".into());
    }
    Ok(Puzzles { mazes, notes })
}
