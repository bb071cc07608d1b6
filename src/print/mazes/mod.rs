//! New mazes for printing, which are found by trying sizes and seeds until one is at the chosen
//! level.

mod difficulty;

pub use difficulty::Difficulty;

use crate::board::{Board, Cell, Diagonal, Lattice, Shape};
use crate::error::{Result, error};
use crate::generate::{Kind, Outline, Recipe, Word};
use crate::scene::{Booklet, Build, Draft, Level, Scene, View};
use crate::trial::cheapest_route;
use crate::work::finish;

/// The most rooms along a side. Beyond this, passages on paper are narrower than a pencil's line.
const LONGEST_SIDE: f64 = 150.5;

pub struct Maze {
    pub scene: Scene,
    pub route: Option<Vec<Cell>>,
    pub difficulty: Difficulty,
}

pub fn build_scene(recipe: Recipe, view: View) -> Result<Scene> {
    Ok(Build::new(Draft { recipe, view, ..Draft::new(String::new()) })?.finish())
}

/// Swaps the ends if need be, so that a wide picture is walked from left to right.
fn left_to_right(mut scene: Scene) -> Scene {
    let board = &scene.board;
    let (across, down) = extent(&scene.board);
    let is_picture = matches!(scene.recipe.outline, Some(Outline::Picture(_)));
    if is_picture && across > 1.5 * down && board.start().x > board.goal().x {
        scene.board = Board::with_grid(board.grid.clone(), board.goal(), board.start());
    }
    scene
}

impl Maze {
    pub fn new(scene: Scene) -> Self {
        // A pencil moves as the game's player does.
        let route = finish(cheapest_route(&scene.board, Diagonal::Never)).map(|route| route.cells);
        let difficulty = route
            .as_ref()
            .map(|route| Difficulty::measure(&scene.board, route))
            .unwrap_or_default();
        Self { scene, route, difficulty }
    }

    pub fn score(&self) -> u32 {
        self.difficulty.score()
    }

    pub fn is_among(&self, others: &[Self]) -> bool {
        others
            .iter()
            .any(|other| other.score() == self.score() && other.scene.board == self.scene.board)
    }

    /// How far the maze is from a score, as a share of that. A mere corridor counts as a miss.
    fn miss(&self, target: f64) -> f64 {
        const LEAST_DECISIONS: u32 = 2;
        let lacking = LEAST_DECISIONS.saturating_sub(self.difficulty.decisions);
        (f64::from(self.score()) / target - 1.0).abs() + 0.25 * f64::from(lacking)
    }

    /// The nearest of a few mazes in letters of one thickness. Thin letters allow few mazes, so one
    /// that is not among the `earlier` ones comes first, and then one whose route winds.
    fn word_at_thickness(target: f64, recipe: &Recipe, earlier: &[Self]) -> Result<Self> {
        const LEAST_TRIES: u32 = 4;
        const MOST_TRIES: u32 = 16;
        let mut tried = Vec::new();
        for attempt in 1..=MOST_TRIES {
            let seed = format!("{}-{attempt}", recipe.seed);
            let maze = Self::new(build_scene(Recipe { seed, ..recipe.clone() }, View::default())?);
            let (across, down) = extent(&maze.scene.board);
            let is_direct = f64::from(maze.difficulty.route) < across + down + 4.0;
            tried.push(((maze.is_among(earlier), is_direct), maze));
            if attempt >= LEAST_TRIES && tried.iter().any(|(flaws, _)| *flaws == (false, false)) {
                break;
            }
        }
        let nearest = tried.into_iter().min_by(|(a_flaws, a), (b_flaws, b)| {
            a_flaws.cmp(b_flaws).then(a.miss(target).total_cmp(&b.miss(target)))
        });
        Ok(nearest.expect("there was a try").1)
    }

    /// Tries thicker and thicker letters, until they score above the target. Below Medium, the word
    /// must stay narrow enough for wide passages.
    fn word_near_score(
        target: f64,
        word: &Word,
        recipe: &Recipe,
        earlier: &[Self],
    ) -> Result<Self> {
        let is_for_children = Level::FirstToEasy.includes(Level::from_score(target as u32));
        let widest = if is_for_children { Word::WIDEST_LINE.into() } else { LONGEST_SIDE };
        let at_thickness = |thickness| {
            let size = word.size(recipe.shape, thickness)?;
            Self::word_at_thickness(target, &Recipe { size, ..recipe.clone() }, earlier)
        };
        let thicknesses = Word::thicknesses(recipe.shape);
        let mut best = at_thickness(thicknesses.start)?;
        let mut last_score = best.score();
        for thickness in thicknesses.skip(1) {
            if f64::from(last_score) > target || f64::from(word.width(thickness)) > widest {
                break;
            }
            let maze = at_thickness(thickness)?;
            last_score = maze.score();
            if check_printable(&maze.scene.board).is_err() {
                break;
            } else if maze.miss(target) < best.miss(target) {
                best = maze;
            }
        }
        Ok(best)
    }

    /// Tries sizes and seeds until one scores near the target, and is not to be `avoided`.
    fn near_score(target: f64, recipe: &Recipe, avoided: &[Self]) -> Result<Self> {
        const TRIES: u32 = 12;
        const MOST_ROOMS: f64 = 8000.0;
        let miss = |maze: &Self| maze.miss(target) + f64::from(maze.is_among(avoided));
        let mut rooms = target * 1.3;
        let mut best: Option<Self> = None;
        for attempt in 1..=TRIES {
            let seed = format!("{}-{attempt}", recipe.seed);
            let sized = Recipe { seed, ..recipe.clone() }.with_room_count(rooms, 0.85);
            let maze = Self::new(left_to_right(build_scene(sized, View::default())?));
            // The size is corrected only halfway, since much of a miss is the seed's doing.
            rooms =
                (rooms * (target / f64::from(maze.score().max(1))).sqrt()).clamp(9.0, MOST_ROOMS);
            if miss(&maze) < 0.08 {
                return Ok(maze);
            }
            best = best.filter(|best| miss(best) <= miss(&maze)).or(Some(maze));
        }
        Ok(best.expect("there was a try"))
    }
}

/// A board's width and height in rooms. On squares, a room and its wall take two cells.
pub fn extent(board: &Board) -> (f64, f64) {
    let squares = (f64::from(board.width() / 2), f64::from(board.height() / 2));
    board.grid.lattice().map_or(squares, Lattice::extent)
}

/// Refuses a board that is too fine to print.
pub fn check_printable(board: &Board) -> Result<()> {
    let (across, down) = extent(board);
    if across.max(down) > LONGEST_SIDE {
        return Err(error!(
            "{} is too fine to print: the limit is 301 squares a side, or 150 rooms across. Export it as SVG instead",
            board.size_text()
        ));
    }
    Ok(())
}

/// The recipe for new mazes of a shape, except for their sizes and seeds.
pub fn recipe(booklet: &Booklet, shape: Shape) -> Recipe {
    let Booklet { generator, openings, ref outline, .. } = *booklet;
    let generator =
        if generator.kind == Kind::Maze { generator } else { Recipe::default().generator };
    Recipe { generator, shape, openings, outline: outline.clone(), ..Recipe::default() }
        .suited_to_shape()
}

/// The new maze that follows the `earlier` ones in a booklet, before that is sorted.
pub fn new_maze(booklet: &Booklet, shape: Shape, earlier: &[Maze]) -> Result<Maze> {
    let index = earlier.len() as u8;
    let Booklet { seed, level, mazes, .. } = booklet;
    let progress = if mazes.0 == 1 { 0.5 } else { f64::from(index) / f64::from(mazes.0 - 1) };
    let recipe = Recipe { seed: format!("{seed}{}", index + 1), ..recipe(booklet, shape) };
    let target = level.target(progress);
    let maze = match recipe.word() {
        Some(word) => Maze::word_near_score(target, word, &recipe, earlier)?,
        // A released link must give the mazes that it did, even if some of them repeat.
        None if mazes.0 <= Booklet::MOST_MAZES_IN_VERSION_2 => {
            Maze::near_score(target, &recipe, &[])?
        }
        None => Maze::near_score(target, &recipe, earlier)?,
    };
    check_printable(&maze.scene.board).map_err(|_| {
        error!("the outline is too fine to print: take a shorter word, or a bolder picture")
    })?;
    Ok(maze)
}
