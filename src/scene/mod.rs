//! A scene is what a link holds: a board, the settings of its search, and how it is shown.

mod booklet;
mod build;
mod draft;
pub mod examples;
mod moment;
mod paper;
pub mod submission;
mod view;

pub use booklet::{Booklet, BookletChange, BookletKey, EndPictures, Ink, Level};
pub use build::Build;
pub use draft::{Draft, END_KEYS};
pub use moment::{Help, Limit, Moment, Part, Step};
pub use paper::Paper;
pub use view::{Mode, PANE_PREFIXES, PANES, Race, Speed, View, ViewChange, ViewKey};

use crate::board::{Board, Point, Size};
use crate::generate::{Kind, Recipe, RecipeKey};
use crate::options::{Choice, OptionTable, Value};
use crate::search::{Heuristic, OptionKey, Settings};

#[derive(Debug, Clone, PartialEq)]
pub struct Scene {
    pub board: Board,
    /// How the board was made, or how the next one will be.
    pub recipe: Recipe,
    pub source: Source,
    pub settings: Settings,
    /// The settings of the other panes of a comparison.
    pub other_panes: Vec<Settings>,
    pub mode: Mode,
    pub view: View,
    pub booklet: Booklet,
}

/// Where a scene's cells came from.
#[derive(Debug, Clone, PartialEq)]
pub enum Source {
    /// The recipe made this board, which may have been edited since.
    Recipe(Board),
    /// The recipe made a board that was edited before it came here.
    Edited,
    File,
}

impl Source {
    /// The board as the recipe made it, if `board` still has exactly those cells.
    pub fn unedited_board(&self, board: &Board) -> Option<&Board> {
        match self {
            Self::Recipe(made) if std::sync::Arc::ptr_eq(&made.grid, &board.grid) => Some(made),
            _ => None,
        }
    }

    /// Whether `recipe` made the board as a maze, whatever has been drawn on it since.
    pub fn is_maze(&self, recipe: &Recipe) -> bool {
        *self != Self::File && recipe.generator.kind == Kind::Maze
    }

    /// The size to draw. A maze of even size has a second line of wall at its right or its bottom,
    /// which is left out, so that its border is equally thick all round.
    pub fn shown_size(&self, recipe: &Recipe, board: &Board) -> Size {
        if board.grid.lattice().is_some() {
            return board.size();
        }
        let (width, height) = (board.width(), board.height());
        let shown = |side: u32, other: u32, point: fn(u32, u32) -> Point| {
            let is_wall = |along| board.cost(point(side - 1, along)).is_none();
            let is_spare =
                self.is_maze(recipe) && side.is_multiple_of(2) && (0..other).all(is_wall);
            u64::from(side - u32::from(is_spare))
        };
        let across = shown(width, height, Point::new);
        let down = shown(height, width, |y, x| Point::new(x, y));
        Size::new(across, down).unwrap_or(board.size())
    }
}

impl Scene {
    pub fn unedited_board(&self) -> Option<&Board> {
        self.source.unedited_board(&self.board)
    }

    /// Whether the scene's maze can be given an entrance and an exit, without losing anything
    /// drawn.
    pub fn can_add_openings(&self) -> bool {
        let is_closed_maze = self.recipe.generator.kind == Kind::Maze && !self.recipe.openings;
        is_closed_maze && self.unedited_board() == Some(&self.board)
    }

    /// Whether Make prints this board, and gives it an entrance and an exit for that.
    pub fn is_opened_for_print(&self) -> bool {
        let prints_board = self.mode == Mode::Make && !self.booklet.has_new_mazes();
        prints_board && self.booklet.openings && self.can_add_openings()
    }

    /// The oldest version of links and files that can hold the scene. An older reader then refuses
    /// it for its version, rather than show another board.
    pub fn version(&self) -> u64 {
        let needs_version_3 = |key: &str| match (RecipeKey::find(key), BookletKey::find(key)) {
            (Some(RecipeKey::KeepEnds), _) => true,
            (Some(RecipeKey::Outline), _) => self.recipe.word().is_some(),
            (_, key) => key.is_some_and(|key| self.booklet.needs_version_3(key)),
        };
        // A pane's keys begin with its letter and a dot.
        let is_new_option = |key: &str| {
            let option = key.rsplit('.').next().and_then(OptionKey::find);
            matches!(option, Some(OptionKey::Straight | OptionKey::Budget))
        };
        if self.pairs().iter().any(|(key, _)| needs_version_3(key) || is_new_option(key)) {
            return 3;
        }
        let has_recipe = self.source != Source::File;
        let others = self.other_panes.iter().filter(|_| self.mode == Mode::Compare);
        let is_past_version_1 = self.board.goals.len() > 1
            || !self.board.grid.is_plain()
            || has_recipe && (self.recipe.has_openings() || self.recipe.outline.is_some())
            || others.chain([&self.settings]).any(needs_version_2)
            || self.mode == Mode::Make
            || self.mode.shows_user_search(&self.view);
        if is_past_version_1 { 2 } else { 1 }
    }

    /// Every setting that is needed to show this scene again, except the cells.
    pub fn pairs(&self) -> Vec<(String, String)> {
        let mut pairs = if self.source == Source::File { Vec::new() } else { self.recipe.pairs() };
        let board = &self.board;
        if self.unedited_board().is_none_or(|made| made.start() != board.start()) {
            pairs.push(("start", board.start().write()));
        }
        if self.unedited_board().is_none_or(|made| made.goals != board.goals) {
            pairs.push((if board.goals.len() > 1 { "goals" } else { "goal" }, board.goals.write()));
        }
        pairs.extend(self.settings.pairs());
        // The user's own search takes the rule, even if the solver that it stands in for does not.
        if self.mode.shows_user_search(&self.view) && !self.settings.takes(OptionKey::Diagonal) {
            pairs.extend(self.settings.options.pairs_where(|key| key == OptionKey::Diagonal));
        }
        if self.mode != Mode::default() {
            pairs.push((Mode::KEY, self.mode.id().into()));
        }
        pairs.extend(self.view.pairs_where(|key| self.takes(key) && !self.view.is_default(key)));
        let is_written = |key| match key {
            // A link of version 2 means the opposite, so the key is written though it is the default.
            BookletKey::KeepEnds => self.booklet.keeps_ends && self.is_opened_for_print(),
            _ if BookletKey::FOR_CUTTING.contains(&key) => !self.booklet.is_default(key),
            _ => self.mode == Mode::Make && !self.booklet.is_default(key),
        };
        pairs.extend(self.booklet.pairs_where(is_written));
        let mut pairs: Vec<_> = pairs.into_iter().map(|(key, text)| (key.into(), text)).collect();
        if self.mode == Mode::Compare {
            for (other, prefix) in self.other_panes.iter().zip(PANE_PREFIXES) {
                let prefixed = |(key, text)| (format!("{prefix}{key}"), text);
                pairs.extend(other.pairs().into_iter().map(prefixed));
            }
        }
        pairs
    }

    /// Whether an option of the view has any effect in this mode.
    fn takes(&self, key: ViewKey) -> bool {
        let mut panes = self.other_panes.iter().chain([&self.settings]);
        match key {
            ViewKey::Example | ViewKey::ThinWalls | ViewKey::Speed => true,
            ViewKey::Inspect => self.mode == Mode::Solve,
            ViewKey::Overestimates | ViewKey::ExpansionOrder | ViewKey::Cell => {
                self.mode == Mode::Solve && self.view.inspect
            }
            ViewKey::Rank | ViewKey::Yours => self.mode == Mode::Compare,
            ViewKey::Heat | ViewKey::Labels => self.mode != Mode::Play,
            // A link that the page makes is to the full app.
            ViewKey::Embed => false,
            ViewKey::Run | ViewKey::Fog | ViewKey::Race => self.mode == Mode::Play,
            ViewKey::Recursion => panes.any(|pane| pane.solver.revisits_cells),
        }
    }
}

/// Whether some settings use anything that version 1 of links and files lacked.
fn needs_version_2(settings: &Settings) -> bool {
    const SOLVERS_OF_VERSION_1: [&str; 10] = [
        "astar",
        "dijkstra",
        "bfs",
        "dfs",
        "greedy",
        "ida",
        "jps",
        "wall-follower",
        "tremaux",
        "dead-end-fill",
    ];
    let options = settings.effective();
    !SOLVERS_OF_VERSION_1.contains(&settings.solver.id)
        || options.heuristic == Heuristic::Landmarks
        || OptionKey::OF_THE_PROBLEM.iter().any(|&key| !options.is_default(key))
}

/// A board on which several branches of IDA* hold one cell, and the run still ends in seconds.
pub const RECURSION_EXAMPLE: &str = "#v=1&maze=empty&size=5x4&start=0,3&goal=4,0&solver=ida\
    &heuristic=zero&diagonal=always&recursion=1&speed=slow";
