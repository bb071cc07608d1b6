//! Making the board again when its recipe changes, and what of the user's is carried over.

use std::cmp::Ordering;
use std::sync::Arc;

use super::load::{Arrival, Loaded};
use super::{Done, Reducer};
use crate::app::document::{Series, Version};
use crate::app::jobs::JobKind;
use crate::board::{Board, Goals, Lattice, Point, Shape, Size};
use crate::error::Result;
use crate::generate::{Kind, Recipe, RecipeChange, RecipeKey};
use crate::options::OptionTable;
use crate::play::daily_recipe;
use crate::scene::{Build, Draft, Source};
use crate::work::Progress;

pub(super) fn draft_of(recipe: Recipe) -> Draft {
    Draft { recipe, ..Draft::new(String::new()) }
}

/// Whether a recipe's start and goal are known before it runs.
fn has_fixed_ends(recipe: &Recipe) -> bool {
    recipe.is_plain() && !recipe.has_openings()
}

/// About how many rooms a recipe has, and its width over its height.
fn proportions(recipe: &Recipe) -> (f64, f64) {
    let (across, down) = recipe.lattice().map_or((4.0, 3.0), Lattice::extent);
    // Squares may be too many for a lattice, or too few for one room.
    let squares = (recipe.size.area() as u32 / 4).max(25);
    let rooms = recipe.lattice().map_or(squares, Lattice::rooms);
    let has_own_aspect = recipe.shape != Shape::Circle && recipe.mask.is_none();
    (rooms.into(), if has_own_aspect { across / down } else { 4.0 / 3.0 })
}

/// Where the user has put the ends. Those that a generator or a file placed are no wish of theirs.
fn moved(version: &Version) -> (Option<Point>, Option<&Goals>) {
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

/// The board that `draft` makes, with whatever was drawn on the one `before`.
async fn with_drawing(before: Version, draft: Draft) -> Result<Loaded> {
    let mut scene = Build::new(draft)?.run().await;
    if !before.is_as_made() {
        let made = match before.source {
            Source::Recipe(made) => made,
            _ => Build::new(draft_of(before.recipe))?.run().await.board,
        };
        let grid = scene.board.grid.with_changes(&made.grid, &before.board.grid);
        scene.board = Board::with_grid(Arc::new(grid), scene.board.start(), scene.board.goals);
    }
    Ok(Loaded { scene, arrival: Arrival::Looped, script: None })
}

impl Reducer<'_> {
    /// Makes the board of `recipe` with one change.
    pub(super) fn set_recipe(&mut self, mut recipe: Recipe, change: &RecipeChange) -> Result<()> {
        let (rooms, aspect) = proportions(&recipe);
        recipe.apply(change.clone());
        // What was asked for wins over whatever cannot go with it.
        match change {
            RecipeChange::Maze(generator) if !generator.suits(recipe.shape, true) => {
                recipe.mask = None;
            }
            RecipeChange::Mask(Some(_)) if recipe.shape == Shape::Circle => {
                recipe.shape = Shape::Square;
            }
            _ => {}
        }
        if matches!(change, RecipeChange::Shape(_) | RecipeChange::Mask(_)) {
            if recipe == *self.app.recipe() && self.app.document.version().source != Source::File {
                return Ok(());
            }
            recipe = recipe.suited().sized(rooms, aspect);
        }
        let version = self.app.document.version();
        let is_generated = version.source != Source::File;
        let is_same_maze = Recipe { loops: recipe.loops, ..version.recipe.clone() } == recipe;
        match *change {
            RecipeChange::Loops(_) if is_generated && is_same_maze => self.set_loops(recipe),
            RecipeChange::Size(_)
                if is_generated
                    && recipe.generator.kind == Kind::Blank
                    && !version.is_as_made() =>
            {
                let board = version.board.resized(&recipe.ground()?);
                let start = Some(board.start());
                let goals = Some(board.goals);
                let draft = Draft {
                    cells: Some(board.grid),
                    edited: true,
                    start,
                    goals,
                    ..draft_of(recipe)
                };
                self.load(draft, Arrival::Resized)
            }
            _ => self.generate(recipe),
        }
    }

    fn set_loops(&mut self, recipe: Recipe) -> Result<()> {
        let before = self.app.document.before(Series::Loops).clone();
        // Openings move with the loops, and the ends must go with them.
        let (start, goals) = if recipe.has_openings() {
            moved(&before)
        } else {
            (Some(before.board.start()), Some(&before.board.goals))
        };
        let draft = Draft { start, goals: goals.cloned(), ..draft_of(recipe) };
        draft.check()?;
        self.begin_loading(Some(&draft));
        self.app.jobs.spawn(JobKind::Load, Progress::new("Making the board", None), async {
            with_drawing(before, draft)
                .await
                .map_or_else(Done::Failed, |loaded| Done::Loaded(Box::new(loaded)))
        });
        Ok(())
    }

    /// Carving begins in the room nearest to a start that the user has moved.
    fn generate(&mut self, mut recipe: Recipe) -> Result<()> {
        let version = self.app.document.version();
        let is_carried = has_fixed_ends(&recipe) && has_fixed_ends(&version.recipe);
        let (start, goals) = if is_carried { moved(version) } else { (None, None) };
        recipe.origin = recipe.nearest_room(start.unwrap_or(recipe.origin));
        let keeps_goal = recipe.size == version.board.size() && recipe.generator.kind == Kind::Maze;
        let rooms =
            goals.filter(|_| keeps_goal).map(|goals| goals.map(|goal| recipe.nearest_room(goal)));
        let goals = rooms.and_then(|rooms| {
            Goals::new(rooms.iter().copied().filter(|&room| room != recipe.origin)).ok()
        });
        self.load(Draft { goals, ..draft_of(recipe) }, Arrival::Generated)
    }

    pub(super) fn new_maze(&mut self) -> Result<()> {
        let mut recipe = Recipe { seed: self.world.fresh_seed(), ..self.app.recipe().clone() };
        if !recipe.takes(RecipeKey::Seed) {
            recipe.generator = Recipe::default().generator;
        }
        // A file's or a blank board may be smaller than any maze.
        if !recipe.has_room() {
            recipe.size = recipe.shape.default_size();
        }
        self.generate(recipe)
    }

    pub(super) fn next_maze(&mut self, change: Ordering) -> Result<()> {
        let mut recipe = Recipe::new(self.world.fresh_seed());
        let last = self.app.recipe();
        if last.takes(RecipeKey::Seed) {
            recipe = Recipe { seed: recipe.seed, origin: recipe.origin, ..last.clone() };
        }
        recipe.shape = last.shape;
        let (odd, fewest) = if last.shape == Shape::Square { (1, 7) } else { (0, 3) };
        let scaled = |cells: u32| match change {
            Ordering::Less => (cells * 2 / 3) | odd,
            Ordering::Equal => cells,
            Ordering::Greater => (cells * 3 / 2) | odd,
        };
        recipe.size = Size::new(
            scaled(last.size.width()).max(fewest).into(),
            scaled(last.size.height()).max(fewest).into(),
        )?;
        self.new_game(recipe)
    }

    pub(super) fn daily_maze(&mut self, date: &str) -> Result<()> {
        let recipe = daily_recipe(date);
        let version = self.app.document.version();
        let is_on_show = version.recipe == recipe
            && version.source.unedited_board(&version.board) == Some(&version.board);
        // Making it again would break off a game on it.
        if is_on_show && !self.app.has_arrived() && !self.app.is_loading() {
            self.app.remark = Some("This is today's maze.".into());
            self.update.effects.push(crate::app::Effect::ShowBoard);
            return Ok(());
        }
        self.new_game(recipe)
    }

    fn new_game(&mut self, recipe: Recipe) -> Result<()> {
        self.update.effects.push(crate::app::Effect::ShowBoard);
        self.load(draft_of(recipe), Arrival::Generated)
    }

    pub(super) fn spread_ends(&mut self) -> Result<()> {
        let Version { board, recipe, .. } = self.app.document.version().clone();
        self.load(Draft { cells: Some(board.grid), ..draft_of(recipe) }, Arrival::Spread)
    }
}
