//! The settings that decide a generated board.

use super::generators::{BACKTRACKER, GROWING_TREE, Generator, Kind};
use super::rooms::Rooms;
use super::site::Pick;
use crate::board::{Point, Size};
use crate::error::{Result, error};
#[cfg(any(feature = "cli", feature = "web"))]
use crate::options::Table;
use crate::options::{Whole, options};

options! {
    struct Recipe with RecipeKey, RecipeChange {
        /// How to make the board
        Maze("maze", "Kind") generator: &'static Generator = &BACKTRACKER,
        /// Its size in cells, walls included
        Size("size", "Size") size: Size = Size::DEFAULT,
        /// Any text; the same seed gives the same board. Without one, a fresh seed is used
        Seed("seed", "Seed") seed: String = String::new(),
        /// The percentage of a maze's dead ends to open
        Loops("loops", "Loops") loops: Whole<0, 100> = Whole(0),
        /// The room where carving begins
        Origin("origin", "Origin") origin: Point = FIRST_ROOM,
        /// Which room growing-tree carves from
        Pick("pick", "Carve from") pick: Pick = Pick::default(),
    }
}

const FIRST_ROOM: Point = Point::new(1, 1);

impl Recipe {
    pub fn new(seed: String) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Whether the option has any effect on this generator.
    pub fn takes(&self, key: RecipeKey) -> bool {
        match key {
            RecipeKey::Maze | RecipeKey::Size => true,
            RecipeKey::Seed => self.generator.kind != Kind::Blank,
            RecipeKey::Loops | RecipeKey::Origin => self.generator.kind == Kind::Maze,
            RecipeKey::Pick => self.generator == &GROWING_TREE,
        }
    }

    /// The options that a link needs to make this board again.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let is_always_named =
            |key| matches!(key, RecipeKey::Maze | RecipeKey::Size | RecipeKey::Seed);
        self.pairs_of(|key| self.takes(key) && (is_always_named(key) || !self.is_default(key)))
    }

    pub fn has_room(&self) -> bool {
        self.size.width().min(self.size.height()) >= 5
    }

    /// Refuses settings that cannot go together.
    pub fn check(&self) -> Result<()> {
        if self.generator.kind != Kind::Blank && !self.has_room() {
            return Err(error!(
                "size {} is too small for {}: the minimum is 5 × 5",
                self.size, self.generator.id
            ));
        }
        if self.takes(RecipeKey::Origin) {
            let nearest = self.nearest_room(self.size.check("origin", self.origin)?);
            if nearest != self.origin {
                return Err(error!(
                    "origin {} is not a room: rooms have odd coordinates, such as {nearest}",
                    self.origin
                ));
            }
        }
        Ok(())
    }

    /// The room nearest to a point, or the first room if the board is too small for a maze.
    pub fn nearest_room(&self, point: Point) -> Point {
        if self.has_room() { Rooms::new(self.size).nearest(point) } else { FIRST_ROOM }
    }

    /// The board's own start and goal: the origin, and the room in the corner across from it.
    pub fn ends(&self) -> (Point, Point) {
        let corner = Point::new(self.size.width() - 1, self.size.height() - 1);
        if !self.has_room() {
            return (Point::new(0, 0), corner);
        }
        let start = if self.takes(RecipeKey::Origin) { self.origin } else { FIRST_ROOM };
        let across = |at: u32, last: u32| if at * 2 <= last { last } else { 0 };
        let goal = Point::new(across(start.x, corner.x), across(start.y, corner.y));
        (start, self.nearest_room(goal))
    }
}
