//! Many queries on one set of tables.

use std::sync::Arc;

use super::event::Outcome;
use super::field::FlowField;
use super::heuristic::Heuristic;
use super::landmarks::Landmarks;
use super::options::{OptionKey, Options};
use super::prepared::Prepared;
use super::problem::Problem;
use super::query::Query;
use super::range::MovementRange;
use super::regions::Regions;
use super::run::Search;
use super::settings::Settings;
use super::solvers::FLOW;
use super::tables::Tables;
use super::working_copy::WorkingCopies;
use crate::board::{Board, Point, WALL};
use crate::error::{Error, error};
use crate::work::finish;

/// The most steps that a [`Searcher`] allows IDA*: about a second of work.
const MOST_RECURSIVE_STEPS: u64 = 50_000_000;

/// Answers one query after another, reusing its memory and whatever it has worked out about the
/// cells. On a large board that is much quicker than a new [`Search`] for each.
///
/// Any board and settings may follow any other. After an [edit](Board::set), it mends only what the
/// edit touches. It can be sent to another thread. The crate's front page has an example.
#[derive(Default)]
pub struct Searcher {
    tables: Tables,
    copies: WorkingCopies,
    /// After `prepare`, queries never build landmarks.
    has_prepared: bool,
}

/// What a [`Searcher`] found.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Path {
    /// Every cell from the start on, or for Theta* and [with corners](Settings::with_corners) every
    /// corner.
    pub points: Vec<Point>,
    /// A straight move onto plain floor costs 1.
    pub cost: f64,
    /// Whether the path ends at a goal. If not, it ends at the [nearest](Settings::with_nearest)
    /// cell that can be reached.
    pub reaches_goal: bool,
}

impl Searcher {
    /// Finds a path from `start` to one of `goals`, if there is any. The board's own ends play no
    /// part, and no wall is opened.
    ///
    /// # Errors
    /// If a point is off the board, or there are no goals or over 1,000; if the solver cannot run
    /// on the board, or cannot give the [straightest](Settings::with_straight) path; and if the wall
    /// follower walks in a circle, or IDA* has no answer after 50 million steps.
    pub fn route(
        &mut self,
        board: &Board,
        start: Point,
        goals: &[Point],
        settings: &Settings,
    ) -> Result<Option<Path>, Error> {
        self.blocking(&[]).route(board, start, goals, settings)
    }

    /// [`Self::route`] between the board's own ends. It gives the path's points and its cost.
    ///
    /// # Errors
    /// As [`Self::route`], and if the board has [no ends](Board::from_cells).
    pub fn find_path(
        &mut self,
        board: &Board,
        settings: &Settings,
    ) -> Result<Option<(Vec<Point>, f64)>, Error> {
        board.check_ends()?;
        let path = self.route(board, board.start(), board.goals(), settings)?;
        Ok(path.map(|path| (path.points, path.cost)))
    }

    /// Works on a board once, so that later queries with this diagonal rule and unit are quicker.
    ///
    /// A sealed goal is then known without a search. Settings that promise the cheapest path get
    /// one from what was prepared, whichever solver they name: the same cost, though perhaps by
    /// another of several equal paths.
    ///
    /// What was prepared outlives [edits](Board::set) wherever it is still true, and answers stay
    /// exact. As edits add up, more queries need a search, until this is called again.
    ///
    /// After the first call, only `prepare` measures landmarks. A query that asks for landmarks
    /// which it has not measured uses `auto` instead.
    pub fn prepare(&mut self, board: &Board, settings: &Settings) {
        let Options { diagonal: rule, unit, heuristic, .. } = settings.for_board(board).effective();
        let Self { tables, copies, has_prepared } = self;
        let grid = &copies.for_preparing(&board.grid, unit.0, tables).grid;
        *has_prepared = true;
        let prepared = tables.remove(grid, rule).filter(Prepared::is_fresh).unwrap_or_else(|| {
            tables.remove::<Landmarks>(grid, rule);
            Prepared::new(grid, rule, tables)
        });
        let wants_landmarks = prepared.needs_landmarks() || heuristic == Heuristic::Landmarks;
        tables.insert(grid, rule, Arc::new(prepared));
        tables.remove::<Regions>(grid, rule);
        tables.insert(grid, rule, Arc::new(Regions::all(grid, rule, &grid.all_moves(rule))));
        if wants_landmarks && !grid.is_all_walls() {
            finish(tables.landmarks(grid, rule));
        }
    }

    /// Searches once from all of `goals`, which gives every cell its path to the cheapest goal. Of
    /// the settings, only the diagonal rule, the unit and the budget count.
    ///
    /// ```
    /// use mazelab::{Board, Point, Searcher, Settings};
    ///
    /// let board = Board::from_cells(3, 2, &[1, 0, 1, 1, 1, 1])?;
    /// let exit = Point::new(2, 0);
    /// let field = Searcher::default().flow_field(&board, &[exit], &Settings::default())?;
    /// assert_eq!(field.distance(Point::new(0, 0)), Some(4.0));
    /// assert_eq!(field.next(Point::new(0, 0)), Some(Point::new(0, 1)));
    /// # Ok::<(), mazelab::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a goal is off the board, or there are none or over 1,000.
    pub fn flow_field(
        &mut self,
        board: &Board,
        goals: &[Point],
        settings: &Settings,
    ) -> Result<FlowField, Error> {
        self.blocking(&[]).flow_field(board, goals, settings)
    }

    /// Finds every cell whose cheapest path from `start` costs no more than `budget`, in time that
    /// follows their number. Of the settings, only the diagonal rule and the unit count.
    ///
    /// ```
    /// use mazelab::{Board, Point, Searcher, Settings};
    ///
    /// let board = Board::from_cells(4, 1, &[1, 1, 3, 1])?;
    /// let range = Searcher::default().reach(&board, Point::new(0, 0), 4.0, &Settings::default())?;
    /// assert_eq!(range.cost(Point::new(3, 0)), None);
    /// assert_eq!(range.path_to(Point::new(2, 0)).unwrap().cost, 4.0);
    /// # Ok::<(), mazelab::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the start is off the board, or the budget is negative or not a number.
    pub fn reach(
        &mut self,
        board: &Board,
        start: Point,
        budget: f64,
        settings: &Settings,
    ) -> Result<MovementRange, Error> {
        self.blocking(&[]).reach(board, start, budget, settings)
    }

    /// This searcher, for one query in which some cells are walls: those where other units stand, or
    /// where a tower might go. It costs a moment for each blocked cell, and spoils nothing that was
    /// prepared.
    ///
    /// The cells under the query's own start stay open. A blocked goal has no path, but
    /// [`Settings::with_nearest`] comes up to it.
    ///
    /// ```
    /// use mazelab::{Board, Point, Searcher, Settings};
    ///
    /// let board = Board::from_cells(3, 1, &[1, 1, 1])?;
    /// let [gate, tower, keep] = [(0, 0), (1, 0), (2, 0)].map(Point::from);
    /// let mut searcher = Searcher::default();
    /// let past_tower = searcher.blocking(&[tower]).route(&board, gate, &[keep], &Settings::default())?;
    /// assert_eq!(past_tower, None);
    /// # Ok::<(), mazelab::Error>(())
    /// ```
    pub fn blocking<'a>(&'a mut self, cells: &'a [Point]) -> Blocking<'a> {
        Blocking { searcher: self, cells }
    }

    /// Poses a problem with this searcher's tables. The board must have passed [`Settings::check`].
    pub(crate) async fn pose(&mut self, board: &Board, settings: &Settings) -> Problem {
        Problem::pose(board, settings, &mut self.tables).await
    }

    /// Lends the tables to a new search, making any that it lacks.
    pub(crate) fn start(&mut self, problem: Problem) -> Search {
        Search::start(problem, &mut self.tables)
    }

    /// Takes back the tables that a search borrowed.
    pub(crate) fn recycle(&mut self, search: Search) {
        search.recycle(&mut self.tables);
    }
}

impl std::fmt::Debug for Searcher {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Searcher").finish_non_exhaustive()
    }
}

/// A searcher for one query in which some cells are walls. [`Searcher::blocking`] makes it.
#[derive(Debug)]
#[must_use]
pub struct Blocking<'a> {
    searcher: &'a mut Searcher,
    cells: &'a [Point],
}

impl Blocking<'_> {
    /// [`Searcher::route`], round the blocked cells.
    ///
    /// # Errors
    /// As there, and if a blocked cell is off the board.
    pub fn route(
        self,
        board: &Board,
        start: Point,
        goals: &[Point],
        settings: &Settings,
    ) -> Result<Option<Path>, Error> {
        settings.check(board)?;
        let settings = settings.for_board(board);
        settings.check_straight()?;
        let steps = if settings.solver.revisits_cells { MOST_RECURSIVE_STEPS } else { u64::MAX };
        let wants_corners = settings.wants_corners;
        let found = self.with_problem(board, Some(start), goals, &settings, |problem, tables| {
            Query { tables, wants_corners, steps }.answer(problem, goals)
        });
        match found? {
            Ok(path) => Ok(Some(path)),
            Err(Outcome::NoPath) => Ok(None),
            Err(_) => {
                Err(error!(GaveUp: "{} gave up, though a path may exist", settings.solver.name))
            }
        }
    }

    /// [`Searcher::flow_field`], round the blocked cells. A field has no start, so none stays open.
    ///
    /// # Errors
    /// As there, and if a blocked cell is off the board.
    pub fn flow_field(
        self,
        board: &Board,
        goals: &[Point],
        settings: &Settings,
    ) -> Result<FlowField, Error> {
        let settings = Settings::new(&FLOW).with_movement_of(&settings.options).for_board(board);
        self.with_problem(board, None, goals, &settings, FlowField::new)
    }

    /// [`Searcher::reach`], round the blocked cells.
    ///
    /// # Errors
    /// As there, and if a blocked cell is off the board.
    pub fn reach(
        self,
        board: &Board,
        start: Point,
        budget: f64,
        settings: &Settings,
    ) -> Result<MovementRange, Error> {
        let settings = Settings::new(&FLOW).with_movement_of(&settings.options).for_board(board);
        let settings = settings.with_budget(budget)?;
        self.with_problem(board, Some(start), &[start], &settings, MovementRange::new)
    }

    /// Does some work on the problem that a query poses on the working copy. A flow field has no
    /// start, so an open goal stands in for one.
    fn with_problem<T>(
        self,
        board: &Board,
        start: Option<Point>,
        goals: &[Point],
        settings: &Settings,
        work: impl FnOnce(&Problem, &mut Tables) -> T,
    ) -> Result<T, Error> {
        let goals = board.between(start.unwrap_or(board.start()), goals)?.goals;
        for &cell in self.cells {
            board.size().check("blocked cell", cell)?;
        }
        let Searcher { tables, copies, has_prepared } = self.searcher;
        let Options { unit, heuristic, diagonal, .. } = settings.options;
        let copy = copies.for_query(&board.grid, unit.0, tables);
        // Landmarks that were measured round blocked cells would be dropped when those open again.
        if heuristic == Heuristic::Landmarks
            && settings.takes(OptionKey::Heuristic)
            && !*has_prepared
            && !copy.grid.is_all_walls()
        {
            finish(tables.landmarks(&copy.grid, diagonal));
        }
        Ok(copy.while_blocked(self.cells, start, tables, |grid, tables| {
            let open_goal = || goals.iter().copied().find(|&goal| grid.at(goal) != WALL);
            let start = start.or_else(open_goal).unwrap_or(goals[0]);
            work(&Problem::bare(grid.clone(), start, &goals, settings), tables)
        }))
    }
}

#[cfg(test)]
impl Searcher {
    /// Lends a test the tables, and the problem between a board's own ends.
    pub(super) fn inspect<T>(
        &mut self,
        board: &Board,
        settings: &Settings,
        look: impl FnOnce(&Problem, &mut Tables) -> T,
    ) -> T {
        let start = Some(board.start());
        self.blocking(&[]).with_problem(board, start, board.goals(), settings, look).unwrap()
    }
}
