//! Many queries on one set of tables.

use std::sync::Arc;

use super::event::Outcome;
use super::field::FlowField;
use super::heuristic::Heuristic;
use super::landmarks::Landmarks;
use super::prepared::Prepared;
use super::problem::{Aim, Problem};
use super::regions::Regions;
use super::run::Search;
use super::settings::Settings;
use super::solver::Guarantee;
use super::solvers::{FLOW, QUICKEST};
use super::tables::Tables;
use crate::board::{Board, Point};
use crate::error::{Error, error};
use crate::work::finish;

/// The most steps that a [`Searcher`] allows IDA*: about a second of work.
const MOST_RECURSIVE_STEPS: u64 = 50_000_000;

/// Answers one query after another, reusing its memory and whatever it has worked out about the
/// cells. On a large board that is much quicker than a new [`Search`] for each.
///
/// Any board and settings may follow any other. It shares nothing with other searchers, and can be
/// sent to another thread. The crate's front page has an example.
#[derive(Default)]
pub struct Searcher {
    tables: Tables,
    /// After `prepare`, queries never build landmarks.
    has_prepared: bool,
}

/// What a [`Searcher`] found.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Path {
    /// Every cell from the start on, or for Theta* every corner.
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
    /// on the board; and if the wall follower walks in a circle, or IDA* has no answer after 50
    /// million steps.
    pub fn route(
        &mut self,
        board: &Board,
        start: Point,
        goals: &[Point],
        settings: &Settings,
    ) -> Result<Option<Path>, Error> {
        settings.check(board)?;
        let steps = if settings.solver.revisits_cells { MOST_RECURSIVE_STEPS } else { u64::MAX };
        match self.query(&board.between(start, goals)?, *settings, steps) {
            Ok(path) => Ok(Some(path)),
            Err(Outcome::NoPath) => Ok(None),
            Err(_) => {
                Err(error!(GaveUp: "{} gave up, though a path may exist", settings.solver.name))
            }
        }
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
    /// After an [edit](Board::set), queries search as if unprepared until this is called again.
    /// After the first call, only `prepare` measures landmarks. A query that asks for landmarks
    /// which it has not measured uses `auto` instead.
    pub fn prepare(&mut self, board: &Board, settings: &Settings) {
        let options = settings.for_board(board).effective();
        let grid = self.tables.unit_grid(&board.grid, options.unit);
        let rule = options.diagonal;
        self.has_prepared = true;
        finish(self.tables.regions(&grid, rule));
        let prepared = self.tables.derived(&grid, rule, || Arc::new(Prepared::new(&grid, rule)));
        let wants_landmarks =
            prepared.needs_landmarks() || options.heuristic == Heuristic::Landmarks;
        if wants_landmarks && !grid.is_all_walls() {
            finish(self.tables.landmarks(&grid, rule));
        }
    }

    /// Searches once from all of `goals`, which gives every cell its path to the cheapest goal. Of
    /// the settings, only the diagonal rule and the unit count.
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
        let settings = Settings::new(&FLOW)
            .with_movement_of(&settings.options)
            .with_nearest(false)
            .for_board(board);
        let grid = self.tables.unit_grid(&board.grid, settings.options.unit);
        // A field has no start, but a search wants an open one.
        let open_goal = goals
            .iter()
            .copied()
            .find(|&goal| grid.contains(goal) && grid.is_open(grid.layout().cell(goal)));
        let start = open_goal.unwrap_or(board.start());
        let mut search = self.pose_and_start(&board.between(start, goals)?, &settings);
        search.run(u64::MAX);
        let field = search.field().unwrap_or_else(|| FlowField::empty(grid));
        self.recycle(search);
        Ok(field)
    }

    /// Finds a path within `steps` steps, or gives the outcome that has none.
    fn query(&mut self, board: &Board, settings: Settings, steps: u64) -> Result<Path, Outcome> {
        let mut settings = settings.for_board(board);
        let options = settings.effective();
        let grid = self.tables.unit_grid(&board.grid, options.unit);
        let rule = options.diagonal;
        let regions: Option<Arc<Regions>> = self.tables.find(&grid, rule);
        let has_landmarks = self.tables.find::<_, Landmarks>(&grid, rule).is_some();
        let prepared: Option<Arc<Prepared>> = self.tables.find(&grid, rule);
        let prepared = prepared.filter(|_| settings.guarantee() == Guarantee::Cheapest);
        if let Some(prepared) = &prepared {
            settings = Settings::new(&QUICKEST).with_movement_of(&options);
            if prepared.needs_landmarks() && has_landmarks {
                settings.options.heuristic = Heuristic::Landmarks;
            }
        } else if options.heuristic == Heuristic::Landmarks && self.has_prepared && !has_landmarks {
            settings.options.heuristic = Heuristic::Auto;
        }
        // Most goals can be reached, and then there is no need to label the whole board.
        if options.nearest
            && regions.is_none()
            && !settings.solver.revisits_cells
            && let Ok(path) = self.query(board, settings.with_nearest(false), steps)
        {
            return Ok(path);
        }

        let problem = finish(Problem::pose(board, &settings, &mut self.tables));
        let reaches_goal = problem.aim == Aim::Goals;
        let is_sealed = regions.is_some_and(|regions| !problem.can_reach_goal(&regions));
        if is_sealed || matches!(problem.aim, Aim::ClosedEnd(_)) {
            return Err(Outcome::NoPath);
        }
        let (points, cost) = if let Some(Prepared::Hierarchy(hierarchy)) = prepared.as_deref() {
            hierarchy.path(&problem, &mut self.tables).ok_or(Outcome::NoPath)?
        } else {
            let mut search = self.start(problem);
            let outcome = search.run(steps);
            let path = search.path();
            self.recycle(search);
            path.ok_or(outcome.unwrap_or(Outcome::TimeLimit))?
        };
        Ok(Path { points, cost, reaches_goal })
    }

    fn pose_and_start(&mut self, board: &Board, settings: &Settings) -> Search {
        let problem = finish(self.pose(board, settings));
        self.start(problem)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Diagonal, WALL};
    use crate::generate::Random;
    use crate::search::tests::all_settings;
    use crate::testing::{board, random_board, settings};

    #[test]
    fn an_edit_in_place_is_seen_by_the_next_search() {
        for settings in ["solver=astar", "solver=jps"].map(settings) {
            let mut board = board("S.G");
            let mut searcher = Searcher::default();
            assert!(searcher.find_path(&board, &settings).unwrap().is_some());
            board.paint(Point::new(1, 0), WALL);
            assert_eq!(searcher.find_path(&board, &settings), Ok(None));
        }
    }

    #[test]
    fn a_sealed_goal_on_a_prepared_board_needs_no_search() {
        // IDA* would never finish here.
        let board = board(&format!("S........#G .........## {}", ["..........."; 6].join(" ")));
        let settings = settings("solver=ida&heuristic=manhattan&diagonal=no-corners");
        let mut searcher = Searcher::default();
        assert_eq!(searcher.query(&board, settings, 1000), Err(Outcome::TimeLimit));
        searcher.prepare(&board, &settings);
        assert_eq!(searcher.query(&board, settings, 0), Err(Outcome::NoPath));
    }

    #[test]
    fn an_edit_drops_what_was_prepared_and_no_query_builds_it_again() {
        for rows in ["S.. .#. ..G", "S.. .#9 ..G"] {
            let mut board = board(rows);
            let mut searcher = Searcher::default();
            let kept = |searcher: &mut Searcher, Board { grid, .. }: &Board| {
                let tables = &mut searcher.tables;
                let rule = Diagonal::Never;
                [
                    tables.find::<_, Prepared>(grid, rule).is_some(),
                    tables.find::<_, Regions>(grid, rule).is_some(),
                    tables.find::<_, Landmarks>(grid, rule).is_some(),
                ]
            };
            searcher.prepare(&board, &settings("heuristic=landmarks"));
            board.set(Point::new(1, 1), WALL).unwrap();
            assert_eq!(kept(&mut searcher, &board), [true; 3], "that changed nothing");
            assert!(searcher.query(&board, settings("solver=dijkstra"), 99).is_ok());
            board.set(Point::new(1, 0), WALL).unwrap();
            for pairs in ["", "heuristic=landmarks", "nearest=1"] {
                assert_eq!(
                    searcher.find_path(&board, &settings(pairs)).unwrap().unwrap().0[1],
                    Point::new(0, 1)
                );
            }
            assert_eq!(kept(&mut searcher, &board), [false; 3]);
        }
    }

    #[test]
    fn a_used_searcher_answers_as_a_new_one_does_on_any_thread() {
        let mut random = Random::new("reuse");
        let all = all_settings();
        let mut used = Searcher::default();
        let compare = move || {
            for _ in 0..400 {
                let costs = random.chance(30);
                let board = random_board(&mut random, 130, costs);
                let settings = random.pick(&all).unwrap();
                let Ok(mut new) = Search::new(&board, &settings) else { continue };
                // Some are cut short, which leaves cells in their queues.
                let mut again = used.pose_and_start(&board, &settings);
                let steps = random.below(9000) as u64;
                assert_eq!(again.run(steps), new.run(steps));
                assert_eq!((again.stats(), again.path()), (new.stats(), new.path()));
                used.recycle(again);
            }
        };
        std::thread::spawn(compare).join().unwrap();
    }
}
