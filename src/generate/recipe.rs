//! The settings that decide a generated board.

use super::generators::{BACKTRACKER, GROWING_TREE, Generator, Kind};
use super::outline::{Outline, Word};
use super::rooms::Rooms;
use super::workspace::Pick;
use crate::board::{Board, CellSet, Grid, Lattice, Point, Shape, Size, Tiling, WALL};
use crate::error::{Result, error};
use crate::options::{Choice, OptionTable, Whole, options};

options! {
    struct Recipe with RecipeKey, RecipeChange {
        /// How to make the board
        Maze("maze", "Kind") generator: &'static Generator = &BACKTRACKER,
        /// The shape of its rooms
        Shape("shape", "Shape") shape: Shape = Shape::Square,
        /// Its size. Squares count cells, walls included; other shapes count rooms, and a circle
        /// its rings, as one number
        Size("size", "Size") size: Size = Size::DEFAULT,
        /// Any text; the same seed gives the same board. Without one, a fresh seed is used
        Seed("seed", "Seed") seed: String = String::new(),
        /// The percentage of a maze's dead ends to open
        Loops("loops", "Loops") loops: Whole<0, 100> = Whole(0),
        /// The room where carving begins
        Origin("origin", "Origin") origin: Point = FIRST_ROOM,
        /// Which room growing-tree carves from
        Pick("pick", "Carve from") pick: Pick = Pick::default(),
        /// Make the start and the goal gaps in a maze's outer wall
        Openings("openings", "Entrance and exit") openings: bool = false,
        /// With --openings: make the gaps beside the maze's own start and goal, rather than far
        /// apart
        KeepEnds("keep-ends", "Beside S and G") keeps_ends: bool = false,
        /// A picture whose figure the maze fills, or a text board whose walls it fills
        Outline("mask", "Outline") outline: Option<Outline> = None,
    }
}

const FIRST_ROOM: Point = Point::new(1, 1);

/// The rooms that a cell of a maze on squares is, or is a wall of. Some come more than once.
fn rooms_at(cell: Point) -> impl Iterator<Item = Point> {
    let near = |at: u32| [at.saturating_sub(1) / 2, at / 2];
    near(cell.y).into_iter().flat_map(move |y| near(cell.x).map(|x| Point::new(x, y)))
}

impl Recipe {
    pub fn new(seed: String) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Whether the option has any effect on this generator.
    pub fn takes(&self, key: RecipeKey) -> bool {
        match key {
            RecipeKey::Maze | RecipeKey::Shape | RecipeKey::Size | RecipeKey::Outline => true,
            RecipeKey::Seed => self.generator.kind != Kind::Blank,
            RecipeKey::Loops | RecipeKey::Openings => self.generator.kind == Kind::Maze,
            RecipeKey::KeepEnds => self.has_openings() && self.word().is_none(),
            RecipeKey::Origin => self.generator.kind == Kind::Maze && self.is_plain(),
            RecipeKey::Pick => self.generator == &GROWING_TREE,
        }
    }

    /// The options that a link needs to make this board again.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let is_always_named =
            |key| matches!(key, RecipeKey::Maze | RecipeKey::Size | RecipeKey::Seed);
        let mut pairs = self
            .pairs_where(|key| self.takes(key) && (is_always_named(key) || !self.is_default(key)));
        for (_, text) in pairs.iter_mut().filter(|(key, _)| *key == RecipeKey::Size.id()) {
            *text = self.written_size();
        }
        pairs
    }

    pub fn written_size(&self) -> String {
        match self.shape {
            Shape::Circle => self.size.height().to_string(),
            _ => self.write(RecipeKey::Size),
        }
    }

    /// Whether the recipe makes a whole rectangle of squares.
    pub fn is_plain(&self) -> bool {
        self.shape == Shape::Square && self.outline.is_none()
    }

    pub fn word(&self) -> Option<&Word> {
        self.outline.as_ref()?.word()
    }

    pub fn has_openings(&self) -> bool {
        self.openings && self.takes(RecipeKey::Openings)
    }

    /// This recipe with the shape and the size of a board, and a generator that suits them.
    pub fn with_shape_of(mut self, board: &Board) -> Self {
        self.shape = board.grid.shape();
        self.size = board.size();
        if self.shape == Shape::Circle {
            let rings = board.height().into();
            self.size = Size::new(rings, rings).unwrap_or(self.size);
        }
        self.suited_to_shape()
    }

    /// This recipe without an outline or a generator that its shape cannot have.
    pub fn suited_to_shape(mut self) -> Self {
        if self.shape == Shape::Circle {
            self.outline = None;
        }
        if !self.generator.suits(self.shape, self.outline.is_some()) {
            self.generator = &BACKTRACKER;
        }
        self
    }

    /// This recipe with about `rooms` rooms, on a board that is `aspect` times as wide as high. An
    /// outline brings its own aspect, and has as many rooms as it needs to show.
    pub fn with_room_count(mut self, rooms: f64, aspect: f64) -> Self {
        self.size = match &self.outline {
            Some(outline) => outline.size_for(self.shape, rooms),
            None => self.shape.size_for(rooms, aspect),
        };
        self.origin = FIRST_ROOM;
        self
    }

    /// Whether the size is large enough for a maze.
    pub fn is_large_enough(&self) -> bool {
        let least_side = if self.shape == Shape::Square { 5 } else { 2 };
        self.size.width().min(self.size.height()) >= least_side
    }

    /// Refuses settings that cannot go together.
    pub fn check(&self) -> Result<()> {
        if !self.is_plain() {
            self.check_shape()?;
        }
        self.check_size()?;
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

    pub fn check_size(&self) -> Result<()> {
        if self.generator.kind != Kind::Blank && !self.is_large_enough() {
            return Err(error!(
                Size: "size {} is too small for this kind of board: the minimum is 5 × 5",
                self.size
            ));
        }
        Ok(())
    }

    fn check_shape(&self) -> Result<()> {
        let shape = self.shape.id();
        let is_masked = self.outline.is_some();
        if !self.generator.suits(self.shape, is_masked) {
            let suitable =
                <&Generator>::ALL.iter().filter(|generator| generator.suits(self.shape, is_masked));
            let ids: Vec<_> = suitable.map(|generator| generator.id).collect();
            let ground = if is_masked { "a mask".into() } else { format!("the shape {shape}") };
            return Err(error!(
                "{} does not work on {ground}. These do: {}",
                self.generator.id,
                ids.join(", ")
            ));
        }
        let size = self.size;
        match self.shape {
            Shape::Circle if is_masked => {
                Err(error!("a circle takes no mask: choose another shape"))
            }
            Shape::Circle if size.width() != size.height() => {
                Err(error!("size {size} does not suit a circle: give one number, of rings"))
            }
            Shape::Circle if !self.is_large_enough() => {
                Err(error!("a circle needs 2 rings or more"))
            }
            Shape::Square if !self.is_large_enough() => Ok(()),
            _ if !self.is_large_enough() => {
                Err(error!("size {size} is too small for this shape: the minimum is 2 × 2"))
            }
            _ => self.lattice().map(drop),
        }
    }

    /// The lattice of rooms before any mask. The rooms of a maze on squares are laid out like a
    /// weave's.
    pub fn lattice(&self) -> Result<Lattice> {
        let Some(tiling) = self.shape.tiling() else {
            let Rooms { columns, rows, .. } = Rooms::new(self.size);
            return Lattice::new(Tiling::Weave, Size::new(columns.into(), rows.into())?).map_err(|_| {
                error!("size {} is too large for an outline: the limit is 250,000 rooms (1001 × 1001 fits)", self.size)
            });
        };
        Lattice::new(tiling, self.size)
    }

    /// The board before any carving, all solid.
    pub fn ground(&self) -> Result<Grid> {
        self.check()?;
        let squares = || Grid::filled(self.size, WALL);
        match (&self.outline, self.shape) {
            (None, Shape::Square) => Ok(squares()),
            (None, _) => self.lattice().map(Grid::shaped),
            (Some(outline), Shape::Square) => {
                let rooms = outline.over(self.lattice()?, &self.seed)?;
                // A room brings the walls round it.
                Ok(squares().restricted_to(|at| rooms_at(at).any(|room| rooms.contains(room))))
            }
            (Some(outline), _) => outline.over(self.lattice()?, &self.seed),
        }
    }

    /// The open cells of this recipe's board that only join the parts of its outline.
    pub fn corridors(&self, grid: &Grid) -> Option<CellSet> {
        let outline = self.outline.as_ref()?;
        let whole = Grid::shaped(self.lattice().ok()?);
        let covered = CellSet::of(whole.layout(), &outline.covered_rooms(&whole).ok()?);
        let is_corridor = |room: Point| {
            whole.contains(room)
                && !covered.contains(whole.layout().cell(room))
                && grid.contains(self.cell_of_room(room))
        };
        let mut corridors = CellSet::new(grid.layout());
        for cell in grid.cells_inside().filter(|&cell| grid.is_open(cell)) {
            let at = grid.layout().point(cell);
            let is_joining = match self.shape {
                Shape::Square => rooms_at(at).any(is_corridor),
                _ => is_corridor(at),
            };
            if is_joining {
                corridors.insert(cell);
            }
        }
        Some(corridors)
    }

    /// Where a room of the [lattice](Self::lattice) is on the board.
    fn cell_of_room(&self, room: Point) -> Point {
        if self.shape == Shape::Square { Point::new(2 * room.x + 1, 2 * room.y + 1) } else { room }
    }

    /// The start in a word's first letter, and the goal in its last.
    pub(super) fn ends_of_word(&self) -> Option<[Point; 2]> {
        let word = self.word()?;
        let whole = Grid::shaped(self.lattice().ok()?);
        let ends = word.lettering(&whole).ok()?.ends()?;
        Some(ends.map(|room| self.cell_of_room(whole.layout().point(room))))
    }

    /// The room nearest to a point, or the first room if the board is too small or has a shape.
    pub fn nearest_room(&self, point: Point) -> Point {
        if self.is_large_enough() && self.is_plain() {
            Rooms::new(self.size).nearest(point)
        } else {
            FIRST_ROOM
        }
    }

    /// A plain board's default start and goal: the origin, and the room in the corner across from
    /// it.
    pub fn ends(&self) -> (Point, Point) {
        let corner = Point::new(self.size.width() - 1, self.size.height() - 1);
        if !self.is_large_enough() {
            return (Point::new(0, 0), corner);
        }
        let start = if self.takes(RecipeKey::Origin) { self.origin } else { FIRST_ROOM };
        let across = |at: u32, last: u32| if at * 2 <= last { last } else { 0 };
        let goal = Point::new(across(start.x, corner.x), across(start.y, corner.y));
        (start, self.nearest_room(goal))
    }
}
