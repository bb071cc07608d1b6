//! A scene as a link, a file or flags describe it, before any slow work is done.

use std::sync::Arc;

use super::view::ViewKey;
use super::{Booklet, BookletKey, Mode, Moment, PANE_PREFIXES, View};
use crate::board::{Diagonal, Goals, Grid, Point};
use crate::error::{Result, error};
use crate::generate::{Recipe, RecipeKey};
use crate::options::{Choice, OptionTable, Value};
use crate::search::Settings;

/// The settings that place a board's ends.
pub const END_KEYS: [&str; 3] = ["start", "goal", "goals"];

#[derive(Debug, Clone)]
pub struct Draft {
    /// Drawn or imported cells, which win over the recipe.
    pub cells: Option<Arc<Grid>>,
    /// Whether those cells began as the recipe's.
    pub edited: bool,
    pub recipe: Recipe,
    /// Until a size is given, each shape has one of its own.
    pub is_sized: bool,
    pub start: Option<Point>,
    pub goals: Option<Goals>,
    pub settings: Settings,
    /// The rule that the format of a file assumes. It wins over the settings', until one is given.
    pub assumed_rule: Option<Diagonal>,
    pub others: Vec<Settings>,
    pub mode: Mode,
    pub view: View,
    pub booklet: Booklet,
    pub moment: Moment,
}

impl Draft {
    /// Every default, with `seed` standing in until one is given.
    pub fn new(seed: String) -> Self {
        Self {
            cells: None,
            edited: false,
            recipe: Recipe::new(seed),
            is_sized: false,
            start: None,
            goals: None,
            settings: Settings::default(),
            assumed_rule: None,
            others: Vec::new(),
            mode: Mode::default(),
            view: View::default(),
            booklet: Booklet::default(),
            moment: Moment::default(),
        }
    }

    /// Whether a name is that of a setting.
    pub fn has(key: &str) -> bool {
        let of_any_pane = PANE_PREFIXES.iter().find_map(|prefix| key.strip_prefix(prefix));
        RecipeKey::find(key).is_some()
            || ViewKey::find(key).is_some()
            || BookletKey::find(key).is_some()
            || END_KEYS.contains(&key)
            || [Mode::KEY, "step"].contains(&key)
            || Settings::has(of_any_pane.unwrap_or(key))
    }

    /// Sets a setting by its name in links and flags. Unknown names are ignored.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        if let Some(key) = Choice::find(key) {
            self.recipe.set(key, text)?;
            self.is_sized |= key == RecipeKey::Size;
            if key == RecipeKey::Shape && !self.is_sized {
                self.recipe.size = self.recipe.shape.default_size();
            }
            return Ok(());
        }
        if let Some(key) = Choice::find(key) {
            return self.booklet.set(key, text);
        }
        if let Some(key) = Choice::find(key) {
            return self.view.set(key, text);
        }
        match key {
            "start" => self.start = Value::read(key, text)?,
            "goal" => self.goals = Some(Point::read(key, text)?.into()),
            "goals" => self.goals = Value::read(key, text)?,
            Mode::KEY => self.mode = Choice::parse(text)?,
            _ if Settings::has(key) => {
                self.settings.set_any(key, text)?;
                self.assumed_rule.take_if(|_| key == Diagonal::KEY);
            }
            _ => self.moment.set(key, text)?,
        }
        Ok(())
    }

    pub fn size(&self) -> crate::board::Size {
        self.cells.as_ref().map_or(self.recipe.size, |grid| grid.size())
    }

    pub fn shape(&self) -> crate::board::Shape {
        self.cells.as_ref().map_or(self.recipe.shape, |grid| grid.shape())
    }

    /// If it is of Make's pages with new mazes on them, their shape. Its board is then not on show.
    pub fn shape_of_new_mazes(&self) -> Option<crate::board::Shape> {
        self.booklet.shape.filter(|_| self.mode == Mode::Make)
    }

    /// The start and the goals that are given, each with what it is.
    pub fn ends(&self) -> impl Iterator<Item = (&'static str, Point)> {
        crate::board::named_ends(self.start, self.goals.as_ref())
    }

    /// Whether an end has to be guessed, since cells came without it.
    pub fn lacks_an_end(&self) -> bool {
        self.cells.is_some() && (self.start.is_none() || self.goals.is_none())
    }

    /// Sentences on the ends that were guessed, and the walls that were opened, to make `scene`.
    pub fn notes_on_ends(&self, scene: &super::Scene) -> Vec<String> {
        let start = scene.board.start();
        let goal = scene.board.goal();
        let guess = self.lacks_an_end().then(|| match (self.start, &self.goals) {
            (None, None) => format!(
                "No start or goal is marked, so they were guessed: {start} and {goal}, in the largest open region."
            ),
            (None, _) => format!("No start is marked, so it was guessed: {start}, the farthest from the goal."),
            _ => format!("No goal is marked, so it was guessed: {goal}, the farthest from the start."),
        });
        let made =
            if let super::Source::Recipe(made) = &scene.source { Some(&made.grid) } else { None };
        let before = self.cells.as_ref().or(made);
        let walled = self
            .ends()
            .filter(|&(_, at)| before.is_some_and(|grid| grid.at(at) == crate::board::WALL));
        let opened =
            walled.take(8).map(|(name, at)| format!("The wall at {at} was opened for the {name}."));
        guess.into_iter().chain(opened).collect()
    }

    pub(super) fn check_ends(&self, grid: &Grid) -> Result<()> {
        self.ends().try_for_each(|(name, point)| grid.check(name, point).map(drop))
    }

    /// Refuses settings that cannot go together.
    pub fn check(&self) -> Result<()> {
        let Some(grid) = &self.cells else { return self.recipe.check() };
        self.check_ends(grid)?;
        let placed = self.start.is_some() || self.goals.is_some();
        if !placed && grid.is_all_walls() {
            return Err(error!(
                "the board is all walls, so there is no place for a start and a goal"
            ));
        }
        Ok(())
    }
}
