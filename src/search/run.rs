//! One search, from its start to its outcome.

use super::evaluator::Evaluator;
use super::event::{Event, Node, Outcome, Stop};
use super::field::FlowField;
use super::problem::{Aim, Problem};
use super::route::Route;
use super::settings::Settings;
use super::stepper::{Algorithm, Frontier, Stats, Stepper, erase};
use super::tables::Tables;
use crate::board::{Board, Cell, Cost, End, Point};
use crate::error::Error;
use crate::work::{Listener, Snapshot, finish};

/// A search that can be run a few steps at a time, or watched event by event.
///
/// Each search makes its own tables. For many queries, a [`Searcher`](crate::Searcher) is quicker.
///
/// ```
/// use mazelab::{Board, Outcome, Search, Settings};
///
/// let board: Board = "S9.G\n...#".parse()?;
/// let mut search = Search::new(&board, &Settings::default())?;
/// assert_eq!(search.run(2), None);
/// assert_eq!(search.run(u64::MAX), Some(Outcome::Found));
/// let (points, cost) = search.path().unwrap();
/// assert_eq!((points.len(), cost), (6, 5.0));
/// # Ok::<(), mazelab::Error>(())
/// ```
pub struct Search {
    pub(crate) problem: Problem,
    stepper: Box<dyn Stepper>,
    steps: u64,
    outcome: Option<Outcome>,
    wants_corners: bool,
    pub(crate) unread: Option<Unread>,
}

/// What has happened in a search that is read event by event, and has not been read yet.
#[derive(Default)]
pub struct Unread {
    pub events: std::collections::VecDeque<Event>,
    pub outcome: Option<Outcome>,
}

/// Stands in for the solver where one end is closed.
struct ClosedEnd(End);

impl Algorithm for ClosedEnd {
    fn step(&mut self, listener: &mut impl Listener<Event>) -> Option<Outcome> {
        Some(Stop::ClosedEnd(self.0).report(listener))
    }

    fn path(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn stats(&self) -> Stats {
        Stats::default()
    }
}

impl Search {
    /// Prepares a search from the board's start to its goal.
    ///
    /// # Errors
    /// If the board has [no ends](Board::from_cells), or the solver cannot run on it: jump point
    /// search and Theta* need squares that all cost the same. Also if the settings ask for the
    /// [straightest](Settings::with_straight) path, and do not promise the cheapest.
    pub fn new(board: &Board, settings: &Settings) -> Result<Self, Error> {
        board.check_ends()?;
        settings.check(board)?;
        settings.for_board(board).check_straight()?;
        let tables = &mut Tables::default();
        let problem = finish(Problem::pose(board, settings, tables));
        Ok(Self { wants_corners: settings.wants_corners, ..Self::start(problem, tables) })
    }

    pub(super) fn start(problem: Problem, tables: &mut Tables) -> Self {
        let stepper = match problem.aim {
            Aim::ClosedEnd(end) => erase(ClosedEnd(end)),
            Aim::Goals | Aim::Nearest(_) => (problem.solver.start)(&problem, tables),
        };
        Self { stepper, problem, steps: 0, outcome: None, wants_corners: false, unread: None }
    }

    pub(super) fn recycle(self, tables: &mut Tables) {
        self.stepper.recycle(tables);
    }

    /// Makes up to `steps` more steps, and gives the outcome once there is one.
    ///
    /// `u64::MAX` runs to the end. IDA* may take longer than anyone can wait, so give it a budget.
    pub fn run(&mut self, steps: u64) -> Option<Outcome> {
        if self.outcome.is_none() {
            let (made, outcome) = self.stepper.run(steps);
            self.record_progress(made, outcome);
        }
        self.outcome
    }

    #[cfg(feature = "events")]
    pub(crate) fn watch_step(&mut self, listener: &mut dyn Listener<Event>) -> Option<Outcome> {
        if self.outcome.is_none() {
            let outcome = self.stepper.watch_step(listener);
            self.record_progress(1, outcome);
        }
        self.outcome
    }

    fn record_progress(&mut self, steps: u64, outcome: Option<Outcome>) {
        self.steps += steps;
        self.outcome = match (outcome, self.problem.aim) {
            (Some(Outcome::Found), _) if self.is_over_budget() => Some(Outcome::NoPath),
            (Some(Outcome::Found), Aim::Nearest(_)) => Some(Outcome::Nearest),
            _ => outcome,
        };
    }

    /// Whether the path that the solver has found costs too much. Not every solver counts costs.
    fn is_over_budget(&self) -> bool {
        let budget = self.problem.options.budget;
        budget.is_set() && Route::new(&self.problem, self.stepper.path()).cost > budget.cost()
    }

    /// The path that was found, and its cost. It lists every cell from start to goal, or for Theta*
    /// every corner. A straight move onto plain floor costs 1.
    #[must_use]
    pub fn path(&self) -> Option<(Vec<Point>, f64)> {
        let route = self.route()?;
        Some((route.listed(&self.problem, self.wants_corners), route.cost_in_moves()))
    }

    /// The number of cells expanded so far. Solvers with a stack count pushes.
    #[must_use]
    pub fn expanded(&self) -> u64 {
        self.stats().expanded
    }

    pub(crate) fn route(&self) -> Option<Route> {
        let has_path = matches!(self.outcome, Some(Outcome::Found | Outcome::Nearest));
        let cells = || {
            let straightest = self.problem.straightest.as_deref();
            straightest.map_or_else(|| self.stepper.path(), <[Cell]>::to_vec)
        };
        has_path.then(|| Route::new(&self.problem, cells()))
    }

    pub(crate) fn field(&self) -> Option<FlowField> {
        self.stepper.field()
    }

    pub(crate) fn stats(&self) -> Stats {
        self.stepper.stats()
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    /// Runs to the end, with pauses.
    pub(crate) async fn finish(&mut self) -> Outcome {
        loop {
            match self.run(1 << 12) {
                Some(outcome) => return outcome,
                None => crate::work::pause().await,
            }
        }
    }

    /// Tells a new listener how things stand at step 0, or at a snapshot.
    #[cfg(feature = "events")]
    pub(crate) fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.stepper.describe(listener);
    }

    pub(crate) fn for_problem(problem: &Problem) -> Self {
        Self::start(problem.clone(), &mut Tables::default())
    }

    #[cfg(feature = "tools")]
    pub(crate) fn snapshot(&self) -> Option<Snapshot<Self>> {
        let snapshot = self.stepper.snapshot()?;
        let problem = self.problem.clone();
        let steps = self.steps;
        let outcome = self.outcome;
        Some(snapshot.map(move |stepper| Self {
            problem: problem.clone(),
            stepper,
            steps,
            outcome,
            wants_corners: false,
            unread: None,
        }))
    }

    /// The side that began at `side`. For `None`, the side whose turn is next.
    #[cfg(feature = "tools")]
    pub(crate) fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        self.stepper.frontier(side)
    }

    /// The g, h and priority of a cell on a stack, which was reached at `g`.
    pub(crate) fn node_on_stack(&self, cell: Cell, g: Cost) -> Node {
        Evaluator::for_stack(&self.problem).node(cell, g)
    }
}

impl std::fmt::Debug for Search {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Search")
            .field("steps", &self.steps)
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}
