//! The board: cells, costs, moves and edits. On squares a wall is a cell. On the other shapes a
//! cell is a room, and a wall may also stand between two.

mod bits;
mod doors;
mod edit;
mod flood;
mod geometry;
mod goals;
mod grid;
mod history;
mod moves;
pub mod shape;
mod unit;

use std::sync::Arc;

pub use bits::{CellSet, open_bits};
pub use edit::EndMarker;
pub use flood::{DistantPair, Flood, LargestRegion};
pub use geometry::{Cell, Layout, Point, Size};
pub use goals::{Goals, named_ends};
pub use grid::{FLOOR, Grid, HIGHEST_COST, WALL, is_cheaper};
pub use history::Bookmark;
pub use moves::{
    COST_BITS, COST_MASK, Cost, DIAGONAL, Diagonal, Direction, Directions, STRAIGHT, Surroundings,
    in_moves,
};
pub use shape::{Lattice, Shape, Tiling};

use crate::error::{Error, error};

/// A grid of walls and costs, with a start and one goal or more.
///
/// Clones share their cells, so they are cheap.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    pub(crate) grid: Arc<Grid>,
    start: Point,
    pub(crate) goals: Goals,
    /// False for a board made of cells alone, whose start and goal nobody chose.
    has_ends: bool,
}

/// One of the two ends of a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    /// This end's letter on the board.
    pub fn initial(self) -> &'static str {
        match self {
            Self::Start => "S",
            Self::Goal => "G",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }
}

fn check_cost(cost: u8) -> Result<(), Error> {
    if cost > HIGHEST_COST {
        return Err(error!(Cost: "cost {cost} is too high: the limit is {HIGHEST_COST}"));
    }
    Ok(())
}

impl Board {
    /// Builds a board from its cells in reading order: 0 for a wall, or else the cost of entering
    /// the cell, from 1 to 99. A wall under `start` or `goal` is opened.
    ///
    /// # Errors
    /// If the size is past the limits or does not match `cells`, a cost is above 99, or `start` or
    /// `goal` is off the board.
    pub fn new(
        width: u32,
        height: u32,
        cells: &[u8],
        start: Point,
        goal: Point,
    ) -> Result<Self, Error> {
        let Self { grid, .. } = Self::from_cells(width, height, cells)?;
        let size = grid.size();
        Ok(Self::with_grid(grid, size.check("start", start)?, size.check("goal", goal)?))
    }

    /// Builds a board from its cells alone, as [`Self::new`] takes them, and opens no wall. This
    /// suits [`Searcher::route`](crate::Searcher::route), which is told the ends each time. To
    /// search between the board's own ends, give it some first: see [`Self::with_ends`].
    ///
    /// # Errors
    /// If the size is past the limits or does not match `cells`, or a cost is above 99.
    pub fn from_cells(width: u32, height: u32, cells: &[u8]) -> Result<Self, Error> {
        let size = Size::new(width.into(), height.into())?;
        if cells.len() != size.area() {
            let area = size.area();
            let given = cells.len();
            return Err(error!(Size: "a {size} board has {area} cells, not {given}"));
        }
        cells.iter().copied().try_for_each(check_cost)?;
        let grid = Grid::from_rows(size, |y, row| {
            row.copy_from_slice(&cells[(y * width) as usize..][..row.len()]);
        });
        let corner = Point::new(0, 0);
        Ok(Self { grid: Arc::new(grid), start: corner, goals: corner.into(), has_ends: false })
    }

    /// Changes one cell: to 0 for a wall, or else to the cost of entering it. A wall may cover the
    /// start or a goal, and then no path leads from or to it.
    ///
    /// A [`Searcher`](crate::Searcher) catches up at the cost of the cells changed. The first change
    /// after a clone copies the cells.
    ///
    /// ```
    /// use mazelab::{Board, Point, Searcher, Settings};
    ///
    /// let (mut board, mut searcher) = ("S.G".parse::<Board>()?, Searcher::default());
    /// assert!(searcher.find_path(&board, &Settings::default())?.is_some());
    /// board.set(Point::new(1, 0), 0)?;
    /// assert!(searcher.find_path(&board, &Settings::default())?.is_none());
    /// # Ok::<(), mazelab::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the point is off the board, or the cost is above 99.
    pub fn set(&mut self, point: Point, cost: u8) -> Result<(), Error> {
        let cell = self.layout().cell(self.grid.check("cell", point)?);
        check_cost(cost)?;
        if self.grid.get(cell) != cost {
            Arc::make_mut(&mut self.grid).edit(cell, cost);
        }
        Ok(())
    }

    /// This board with other ends, which may be walls.
    pub(crate) fn between(&self, start: Point, goals: &[Point]) -> Result<Self, Error> {
        let start = self.grid.check("start", start)?;
        for &goal in goals {
            self.grid.check("goal", goal)?;
        }
        let goals = Goals::new(goals.iter().copied())?;
        Ok(Self { grid: self.grid.clone(), start, goals, has_ends: true })
    }

    /// Refuses a board that was never given a start and a goal.
    pub(crate) fn check_ends(&self) -> Result<(), Error> {
        if self.has_ends {
            return Ok(());
        }
        Err(error!(
            "a board from from_cells has no start or goal: call with_ends, or Searcher::route"
        ))
    }

    /// This board with another start and goal. A wall under either is opened.
    ///
    /// # Errors
    /// If `start` or `goal` is off the board.
    pub fn with_ends(&self, start: Point, goal: Point) -> Result<Self, Error> {
        let grid = &self.grid;
        Ok(Self::with_grid(grid.clone(), grid.check("start", start)?, grid.check("goal", goal)?))
    }

    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> u32 {
        self.size().width()
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> u32 {
        self.size().height()
    }

    /// The cost of entering a cell, or `None` for a wall or a point off the board.
    #[must_use]
    pub fn cost(&self, point: Point) -> Option<u8> {
        self.size().contains(point).then(|| self.grid.at(point)).filter(|&cost| cost != WALL)
    }

    /// Where a search begins.
    #[must_use]
    pub fn start(&self) -> Point {
        self.start
    }

    /// Where a search ends. Of several [goals](Self::goals), this is the first.
    #[must_use]
    pub fn goal(&self) -> Point {
        self.goals[0]
    }

    /// Every goal, in reading order. A search ends at one of them: the cheapest to reach, if its
    /// solver promises the cheapest path.
    #[must_use]
    pub fn goals(&self) -> &[Point] {
        &self.goals
    }

    /// A board of this grid. The start and the goals must be on the grid, and a wall under any of
    /// them is opened.
    pub(crate) fn with_grid(mut grid: Arc<Grid>, start: Point, goals: impl Into<Goals>) -> Self {
        let goals = goals.into();
        for &point in goals.iter().chain([&start]) {
            if grid.at(point) == WALL {
                let cell = grid.layout().cell(point);
                Arc::make_mut(&mut grid).edit(cell, FLOOR);
            }
        }
        Self { grid, start, goals, has_ends: true }
    }

    pub(crate) fn size(&self) -> Size {
        self.grid.size()
    }

    /// The board's size as people give it.
    pub(crate) fn size_text(&self) -> String {
        self.grid.shape().size_text(self.size())
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.grid.layout()
    }

    pub(crate) fn start_cell(&self) -> Cell {
        self.layout().cell(self.start)
    }

    pub(crate) fn is_goal(&self, point: Point) -> bool {
        self.goals.binary_search_by_key(&(point.y, point.x), |goal| (goal.y, goal.x)).is_ok()
    }
}
