//! The settings that decide a generated board.

use super::generators::{BACKTRACKER, GROWING_TREE, Generator, Kind};
use super::rooms::Rooms;
use super::site::Pick;
use crate::board::{Point, Size};
use crate::choice::Choice;
use crate::error::{Result, error, quoted};

#[derive(Debug, Clone, PartialEq)]
pub struct Recipe {
    pub generator: &'static Generator,
    pub size: Size,
    pub seed: String,
    /// The percentage of dead ends to open.
    pub loops: u8,
    /// The room where carving begins.
    pub origin: Point,
    pub pick: Pick,
}

const FIRST_ROOM: Point = Point::new(1, 1);

impl Recipe {
    pub const KEYS: [&str; 6] = ["maze", "size", "seed", "loops", "origin", "pick"];

    pub fn new(seed: String) -> Self {
        let (size, pick) = (Size::DEFAULT, Pick::default());
        Self { generator: &BACKTRACKER, size, seed, loops: 0, origin: FIRST_ROOM, pick }
    }

    /// Sets one of [`Self::KEYS`] from text.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        match key {
            "maze" => self.generator = Choice::parse(text)?,
            "size" => self.size = Size::parse(text)?,
            "seed" => text.clone_into(&mut self.seed),
            "loops" => {
                self.loops =
                    text.parse().ok().filter(|&percent| percent <= 100).ok_or_else(|| {
                        error!("loops {} must be a whole number from 0 to 100", quoted(text))
                    })?;
            }
            "pick" => self.pick = Choice::parse(text)?,
            "origin" => self.origin = Point::parse(key, text)?,
            _ => return Err(error!("there is no setting {}", quoted(key))),
        }
        Ok(())
    }

    /// Whether the setting has any effect on this generator.
    pub fn takes(&self, key: &str) -> bool {
        match key {
            "seed" => self.generator.kind != Kind::Blank,
            "loops" | "origin" => self.generator.kind == Kind::Maze,
            "pick" => self.generator == &GROWING_TREE,
            _ => true,
        }
    }

    /// The settings that a link needs to make this board again.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let all = [
            Some(("maze", self.generator.id.to_owned())),
            Some(("size", format!("{}x{}", self.size.width(), self.size.height()))),
            Some(("seed", self.seed.clone())),
            (self.loops > 0).then(|| ("loops", self.loops.to_string())),
            (self.origin != FIRST_ROOM).then(|| ("origin", self.origin.to_string())),
            (self.pick != Pick::default()).then(|| ("pick", self.pick.id().to_owned())),
        ];
        all.into_iter().flatten().filter(|(key, _)| self.takes(key)).collect()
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
        if self.takes("origin") {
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
    pub(super) fn ends(&self) -> (Point, Point) {
        let corner = Point::new(self.size.width() - 1, self.size.height() - 1);
        if !self.has_room() {
            return (Point::new(0, 0), corner);
        }
        let start = if self.takes("origin") { self.origin } else { FIRST_ROOM };
        let across = |at: u32, last: u32| if at * 2 <= last { last } else { 0 };
        let goal = Point::new(across(start.x, corner.x), across(start.y, corner.y));
        (start, self.nearest_room(goal))
    }
}
