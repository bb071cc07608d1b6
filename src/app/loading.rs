//! Bringing in another board: generated, from a link, or from a file. The old board stays until
//! the new one is whole, so bad input and cancelling both leave it alone.

use std::cmp::Ordering;
use std::rc::Rc;
use std::sync::Arc;

use super::playback::Stage;
use super::playhead::Playhead;
use super::{App, World};
use crate::board::{Grid, Size};
use crate::error::Result;
use crate::format::picture::Bitmap;
use crate::format::{self, Answers, Content, Question, link};
use crate::generate::{Kind, Recipe, RecipeKey};
use crate::lab::render::Damage;
use crate::lab::replay::{GenerationScript, JOURNAL_BUDGET, Replay};
use crate::scene::{Build, Draft, Mode, Scene, Source, View};
use crate::work::Slice;

pub enum Import {
    Unclear(Question<Draft>),
    Picture(Rc<Bitmap>),
}

pub struct Loading {
    pub build: Build,
    arrival: Arrival,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    /// The link that the page opened with: there is nothing before it to go back to.
    First,
    /// A link or a file, which brings settings of its own.
    Opened,
    /// A new board, shown being made.
    Carved,

    /// The same maze with other loops, shown at once.
    Adjusted,
    /// The same cells with another start and goal.
    Spread,
}

impl App {
    /// The recipe that the controls show: the one being made, if any.
    pub fn recipe(&self) -> &Recipe {
        self.loading.as_ref().map_or(&self.scene.recipe, |loading| &loading.build.draft.recipe)
    }

    pub(super) fn new_maze(&mut self, world: World) -> Result<()> {
        let mut recipe = Recipe { seed: world.fresh_seed(), ..self.recipe().clone() };
        // A file's board may be smaller than any maze.
        if self.scene.source == Source::File && !recipe.has_room() {
            recipe.size = Size::DEFAULT;
        }
        self.generate(recipe, "seed")
    }

    pub(super) fn next_maze(&mut self, change: Ordering, world: World) -> Result<()> {
        let (mut recipe, size) = (Recipe::new(world.fresh_seed()), self.recipe().size);
        if self.recipe().takes(RecipeKey::Seed) {
            recipe = Recipe { seed: recipe.seed, origin: recipe.origin, ..self.recipe().clone() };
        }
        let scaled = |cells: u32| match change {
            Ordering::Less => (cells * 2 / 3) | 1,
            Ordering::Equal => cells,
            Ordering::Greater => (cells * 3 / 2) | 1,
        };
        recipe.size =
            Size::new(scaled(size.width()).max(7).into(), scaled(size.height()).max(7).into())?;
        self.begin_loading(Draft { recipe, ..Draft::new(String::new()) }, Arrival::Carved)
    }

    /// Makes the board again after the setting `changed` did.
    pub(super) fn generate(&mut self, mut recipe: Recipe, changed: &str) -> Result<()> {
        let (board, made) = (&self.scene.board, &self.scene.source);
        let mut draft = Draft::new(String::new());
        let is_drawing = recipe.generator.kind == Kind::Blank
            && *made != Source::File
            && self.scene.as_made().is_none();
        let arrival = if changed == "size" && is_drawing {
            let resized = board.resized(recipe.size);
            (draft.start, draft.goal) = (Some(resized.start()), Some(resized.goal()));
            (draft.cells, draft.edited) = (Some(resized.grid), true);
            Arrival::Carved
        } else if changed == "loops" && *made != Source::File && recipe.size == board.size() {
            (draft.start, draft.goal) = (Some(board.start()), Some(board.goal()));
            Arrival::Adjusted
        } else {
            recipe.origin = recipe.nearest_room(board.start());
            let moved = matches!(made, Source::Recipe(made) if made.goal() != board.goal());
            if moved && recipe.size == board.size() && recipe.generator.kind == Kind::Maze {
                draft.goal =
                    Some(recipe.nearest_room(board.goal())).filter(|&goal| goal != recipe.origin);
            }
            Arrival::Carved
        };
        self.begin_loading(Draft { recipe, ..draft }, arrival)
    }

    pub(super) fn spread_ends(&mut self) -> Result<()> {
        let cells = Some(self.scene.board.grid.clone());
        self.begin_loading(
            Draft { cells, recipe: self.scene.recipe.clone(), ..Draft::new(String::new()) },
            Arrival::Spread,
        )
    }

    pub(super) fn open_first_link(&mut self, link: &str, world: World) -> Result<()> {
        self.load_link(link, world, Arrival::First)
    }

    pub(super) fn open_link(&mut self, link: &str, world: World) -> Result<()> {
        self.load_link(link, world, Arrival::Opened)
    }

    fn load_link(&mut self, link: &str, world: World, arrival: Arrival) -> Result<()> {
        link::read(link, world.fresh_seed())
            .and_then(|draft| self.begin_loading(draft, arrival))
            .map_err(|error| error.within("This link cannot be opened"))
    }

    /// What a file of bare cells leaves as it is.
    fn base(&self, world: World) -> Draft {
        let (settings, view) = (self.scene.settings, View { example: None, ..self.scene.view });
        Draft {
            settings,
            view,
            mode: self.scene.mode,
            others: self.scene.others.clone(),
            ..Draft::new(world.fresh_seed())
        }
    }

    pub(super) fn open_file(&mut self, name: &str, bytes: &[u8], world: World) -> Result<()> {
        let opened =
            crate::work::finish(format::examine(bytes, self.base(world), &Answers::default()))
                .and_then(|content| match content {
                    Content::Board(draft) => self.begin_loading(*draft, Arrival::Opened),
                    Content::Backup => Ok(()),
                    Content::Scenario(queries) => self.open_scenario(queries),
                    Content::Unclear(question) => {
                        (self.import, self.error) = (Some(Import::Unclear(question)), None);
                        Ok(())
                    }
                });
        opened.map_err(|error| error.within(format!("{name} cannot be opened")))
    }

    pub(super) fn resolve(&mut self, place: Option<usize>) -> Result<()> {
        let Some((Import::Unclear(question), place)) = self.import.take().zip(place) else {
            return Ok(());
        };
        let reading = question.readings.into_iter().nth(place);
        reading.map_or(Ok(()), |(_, draft)| self.begin_loading(draft, Arrival::Opened))
    }

    pub(super) fn open_cells(&mut self, grid: Arc<Grid>, world: World) -> Result<()> {
        self.begin_loading(Draft { cells: Some(grid), ..self.base(world) }, Arrival::Opened)
    }

    fn begin_loading(&mut self, draft: Draft, arrival: Arrival) -> Result<()> {
        self.loading = Some(Loading { build: Build::new(draft)?, arrival });
        self.error = None;
        self.end_gesture();
        if !(matches!(arrival, Arrival::Adjusted | Arrival::Spread) && self.is_live()) {
            self.stop();
        }
        Ok(())
    }

    pub(super) fn load(&mut self, slice: Slice) {
        if let Some(scene) = self.loading.as_mut().and_then(|loading| loading.build.work(slice))
            && let Some(loading) = self.loading.take()
        {
            self.arrive(scene, loading, slice.now());
        }
    }

    fn arrive(&mut self, mut scene: Scene, Loading { build, arrival }: Loading, now: f64) {
        if arrival == Arrival::Spread {
            return self.change_board(scene.board);
        }
        let opened = matches!(arrival, Arrival::First | Arrival::Opened);
        if opened {
            self.viewport.fit();
        } else {
            (scene.mode, scene.others) = (self.scene.mode, self.scene.others.clone());
            (scene.settings, scene.view) = (self.scene.settings, self.scene.view);
        }
        // Sliding through many values of loops is one change.
        let sliding = arrival == Arrival::Adjusted && self.scene.as_made().is_some();
        if arrival != Arrival::First
            && !(sliding && self.history.last().is_some_and(|last| last.adjusted))
        {
            self.remember(self.memento(opened, sliding));
        }
        let example = scene.view.example.filter(|_| opened);
        (self.scene, self.scenario, self.keeping.slot) = (scene, None, None);
        self.damage = Damage::All;
        self.board_changed();

        self.scene.view.example = example;
        if opened {
            self.inspect_changed();
        }

        let moment = &build.draft.moment;
        if let Some(play) = &mut self.play {
            play.game.resume(&moment.walked, moment.played as f64, now);
            // Nothing says how these moves were found.
            play.was_helped = !moment.walked.is_empty();
        } else if let Some(step) = moment.step {
            self.solve(Playhead::at(step), moment);
            self.study.part = moment.part;
            self.study.quiz.answers.clone_from(&moment.answers);
        } else if arrival == Arrival::Carved
            && self.scene.mode != Mode::Quiz
            && let Some(generation) = build.generation.filter(|generation| generation.steps() > 0)
        {
            let script = GenerationScript::new(&self.scene.recipe, &generation, build.checkpoints);
            let replay = Replay::new(script, self.scene.board.layout(), JOURNAL_BUDGET);
            (self.stage, self.playhead) =
                (Stage::Carving(Box::new(replay)), self.opening_playhead());
        }
    }
}
