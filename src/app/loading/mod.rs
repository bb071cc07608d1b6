//! Bringing in another board. The old one stays until the new one is whole, so bad input and
//! cancelling both leave it alone.

pub mod recipes;

use std::rc::Rc;
use std::sync::Arc;

use super::document::{BoardVersion, Document, Import};
use super::jobs::{Job, JobKind, JobResult, Jobs};
use super::storage::Bookmark;
use crate::board::Board;
use crate::error::Result;
use crate::generate::Recipe;
use crate::replay::GenerationScript;
use crate::scene::{Build, Draft, Scene, Source};
use crate::work::Pacer;

/// How a board that is ready joins the document.
pub enum LoadPurpose {
    /// A file, perhaps with the text of a scenario for it.
    Imported { import: Option<Rc<Import>>, scenario: Option<String> },
    /// A link, which brings settings of its own. Before the first there is nothing to undo.
    Opened { bookmark: Box<Bookmark>, is_first: bool },
    /// The maze that a page without a link opens on.
    First,
    /// A new board, to be shown in the making.
    Generated,
    /// The maze of `before` with other loops, and with whatever was drawn on it.
    Looped { before: Box<BoardVersion> },
    /// The same drawing on a board of another size.
    Resized,
    /// The same cells with another start and goal.
    Spread,
}

pub struct Loaded {
    pub draft: Draft,
    pub scene: Scene,
    pub purpose: LoadPurpose,
    /// How the board was generated, if that took any steps.
    pub script: Option<GenerationScript>,
}

/// The work of bringing in a board, ready to be started.
pub struct Load {
    job: Job,
    /// The recipe that the controls are to show meanwhile, if it is known.
    recipe: Option<Box<Recipe>>,
}

impl Load {
    /// Makes the board of a draft. A draft that cannot give one is refused at once.
    pub fn board(draft: Draft, purpose: LoadPurpose) -> Result<Self> {
        let mut build = Box::new(Build::new(draft)?);
        let recipe = Some(Box::new(build.draft.recipe.clone()));
        let job = Job::new(JobKind::Load, async move |job| {
            let mut scene = build.run(&job.pacer).await;
            if let LoadPurpose::Looped { before } = &purpose {
                scene.board = with_drawing_of(before, scene.board, &job.pacer).await?;
            }
            let Build { draft, generation, checkpoints } = *build;
            let script = generation.filter(|generation| generation.steps() > 0).map(|generation| {
                GenerationScript::new((&scene.recipe, &scene.board), &generation, checkpoints)
            });
            Ok(JobResult::Loaded(Box::new(Loaded { draft, scene, purpose, script })))
        });
        Ok(Self { job, recipe })
    }

    /// Makes the board of a recipe alone.
    pub fn recipe(recipe: Recipe, purpose: LoadPurpose) -> Result<Self> {
        Self::board(draft_of(recipe), purpose)
    }

    /// Waits for a job that reads a file.
    pub fn file(job: Job) -> Self {
        Self { job, recipe: None }
    }
}

pub fn draft_of(recipe: Recipe) -> Draft {
    Draft { recipe, ..Draft::new(String::new()) }
}

/// A newly made board, with whatever was drawn on the version `before`.
async fn with_drawing_of(before: &BoardVersion, board: Board, pacer: &Pacer) -> Result<Board> {
    if before.is_unedited() {
        return Ok(board);
    }
    let unedited = match &before.source {
        Source::Recipe(made) => made.clone(),
        _ => Build::new(draft_of(before.recipe.clone()))?.run(pacer).await.board,
    };
    let grid = board.grid.with_changes(&unedited.grid, &before.board.grid);
    Ok(Board::with_grid(Arc::new(grid), board.start(), board.goals))
}

#[derive(Default)]
pub struct Loading {
    /// The recipe of the board that was last asked for. It counts only while that is being made.
    recipe: Option<Box<Recipe>>,
}

impl Loading {
    pub fn start(&mut self, load: Load, jobs: &mut Jobs) {
        self.recipe = load.recipe;
        jobs.start(load.job);
    }

    /// The recipe that the controls show: the one being made, or else the board's.
    pub fn shown_recipe<'a>(&'a self, document: &'a Document, jobs: &Jobs) -> &'a Recipe {
        let coming = self.recipe.as_deref().filter(|_| jobs.has(JobKind::Load));
        coming.unwrap_or(&document.version().recipe)
    }
}
