//! A scene as a link, a file or flags describe it, before any slow work is done.

use std::sync::Arc;

use super::booklet::{Booklet, BookletKey};
use super::examples::Example;
use super::moment::Moment;
use super::view::{Mode, PANE_PREFIXES, View, ViewKey};
use super::{Scene, Source};
use crate::board::{Diagonal, FLOOR, Goals, Grid, Point, Shape, Size, WALL, named_ends};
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
    /// Whether a size was given. If not, the size is the shape's default.
    pub has_given_size: bool,
    pub start: Option<Point>,
    pub goals: Option<Goals>,
    pub settings: Settings,
    /// The diagonal rule that a file's format assumes. It wins over the rule in `settings`, until
    /// the user gives one.
    pub assumed_rule: Option<Diagonal>,
    /// The settings of the other panes of a comparison.
    pub other_panes: Vec<Settings>,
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
            has_given_size: false,
            start: None,
            goals: None,
            settings: Settings::default(),
            assumed_rule: None,
            other_panes: Vec::new(),
            mode: Mode::default(),
            view: View::default(),
            booklet: Booklet::default(),
            moment: Moment::default(),
        }
    }

    /// Whether a name is that of a setting.
    pub fn has_key(key: &str) -> bool {
        let unprefixed = PANE_PREFIXES.iter().find_map(|prefix| key.strip_prefix(prefix));
        RecipeKey::find(key).is_some()
            || ViewKey::find(key).is_some()
            || BookletKey::find(key).is_some()
            || END_KEYS.contains(&key)
            || [Mode::KEY, "step"].contains(&key)
            || Settings::has_key(unprefixed.unwrap_or(key))
    }

    /// Sets a setting by its name in links and flags. Unknown names are ignored.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        if let Some(key) = Choice::find(key) {
            self.recipe.set(key, text)?;
            self.has_given_size |= key == RecipeKey::Size;
            if key == RecipeKey::Shape && !self.has_given_size {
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
            _ if Settings::has_key(key) => {
                self.settings.set_including_time_limit(key, text)?;
                if key == Diagonal::KEY {
                    self.assumed_rule = None;
                }
            }
            _ => self.moment.set(key, text)?,
        }
        Ok(())
    }

    /// Puts in an example's board. This does without the readers of files, to keep them out of the
    /// page's first download.
    pub fn draw_example(&mut self, example: &Example) -> Result<()> {
        let rows: Vec<_> = example.board.split(' ').collect();
        let size = Size::new(rows[0].len() as u64, rows.len() as u64)?;
        let grid = Grid::from_rows(size, |y, row| {
            for ((x, value), symbol) in (0..).zip(row).zip(rows[y as usize].bytes()) {
                *value = if symbol == b'#' { WALL } else { FLOOR };
                match symbol {
                    b'1'..=b'9' => *value = symbol - b'0',
                    b'S' => self.start = Some(Point::new(x, y)),
                    b'G' => self.goals = Some(Point::new(x, y).into()),
                    _ => {}
                }
            }
        });
        self.cells = Some(Arc::new(grid));
        Ok(())
    }

    /// Whether two drafts that bring their own cells would show the same searches.
    pub fn poses_same_searches(&self, other: &Self) -> bool {
        let searches = |draft: &Self| {
            let others = draft.other_panes.iter().filter(|_| draft.mode == Mode::Compare);
            others.chain([&draft.settings]).map(Settings::normalised).collect::<Vec<_>>()
        };
        let has_same_ends = self.start == other.start && self.goals == other.goals;
        self.cells == other.cells
            && has_same_ends
            && self.mode == other.mode
            && searches(self) == searches(other)
    }

    pub fn size(&self) -> Size {
        self.cells.as_ref().map_or(self.recipe.size, |grid| grid.size())
    }

    pub fn shape(&self) -> Shape {
        self.cells.as_ref().map_or(self.recipe.shape, |grid| grid.shape())
    }

    /// Whether the draft is of Make's pages with new mazes or exercises on them.
    pub fn shows_new_mazes(&self) -> bool {
        self.mode == Mode::Make && self.booklet.has_new_mazes()
    }

    /// The start and the goals that are given, each with its name for messages.
    pub fn ends(&self) -> impl Iterator<Item = (&'static str, Point)> {
        named_ends(self.start, self.goals.as_ref())
    }

    /// Whether an end has to be guessed, since cells came without it.
    pub fn lacks_an_end(&self) -> bool {
        self.cells.is_some() && (self.start.is_none() || self.goals.is_none())
    }

    /// Sentences on the ends that were guessed, and the walls that were opened, to make `scene`.
    pub fn notes_on_ends(&self, scene: &Scene) -> Vec<String> {
        let start = scene.board.start();
        let goal = scene.board.goal();
        let mut notes = Vec::new();
        if self.lacks_an_end() {
            notes.push(match (self.start, &self.goals) {
                (None, None) => format!(
                    "No start or goal is marked, so they were guessed: {start} and {goal}, in the largest open region."
                ),
                (None, _) => format!("No start is marked, so it was guessed: {start}, the farthest from the goal."),
                _ => format!("No goal is marked, so it was guessed: {goal}, the farthest from the start."),
            });
        }
        let generated = match &scene.source {
            Source::Recipe(board) => Some(&board.grid),
            Source::Edited | Source::File => None,
        };
        let before = self.cells.as_ref().or(generated);
        let walled = self.ends().filter(|&(_, at)| before.is_some_and(|grid| grid.at(at) == WALL));
        for (name, at) in walled.take(8) {
            notes.push(format!("The wall at {at} was opened for the {name}."));
        }
        notes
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
