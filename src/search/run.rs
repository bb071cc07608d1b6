//! One search, from its start to its outcome.

#[cfg(any(feature = "cli", feature = "web"))]
use super::event::Event;
#[cfg(feature = "web")]
use super::event::Node;
use super::event::Outcome;
#[cfg(feature = "web")]
use super::rating::Rating;
use super::settings::Settings;
#[cfg(feature = "web")]
use super::stepper::Frontier;
use super::stepper::{Problem, Stats, Stepper};
use super::tables::Tables;
#[cfg(feature = "web")]
use crate::board::End;
use crate::board::{Board, Cell, Cost, Point, in_moves};
use crate::error::Error;
#[cfg(any(feature = "cli", feature = "web"))]
use crate::work::{Listener, Snapshot};

/// Every cell of a path, and its cost summed along them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    pub cells: Vec<Cell>,
    pub cost: Cost,
}

#[cfg(any(feature = "cli", feature = "web"))]
impl Route {
    pub fn moves(&self) -> usize {
        self.cells.len() - 1
    }
}

/// A search that can be run a few steps at a time. The crate's front page has an example.
///
/// Each makes its own tables. For many queries, a [`Searcher`](crate::Searcher) is quicker.
pub struct Search {
    problem: Problem,
    stepper: Box<dyn Stepper>,
    steps: u64,
    outcome: Option<Outcome>,
}

impl Search {
    /// Prepares a search from the board's start to its goal.
    ///
    /// # Errors
    /// If the solver cannot run on this board: jump point search, where cells differ in cost.
    pub fn new(board: &Board, settings: &Settings) -> Result<Self, Error> {
        settings.check(board)?;
        Ok(Self::unchecked(board, settings))
    }

    /// The board must have passed [`Settings::check`].
    pub(crate) fn unchecked(board: &Board, settings: &Settings) -> Self {
        Self::start(board, settings, &mut Tables::default())
    }

    pub(super) fn start(board: &Board, settings: &Settings, tables: &mut Tables) -> Self {
        let problem = settings.problem(board);
        Self {
            stepper: (settings.solver.start)(&problem, tables),
            problem,
            steps: 0,
            outcome: None,
        }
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
            (self.steps, self.outcome) = (self.steps + made, outcome);
        }
        self.outcome
    }

    /// The path that was found, every cell from start to goal, and its cost. A straight move onto
    /// plain floor costs 1.
    #[must_use]
    pub fn path(&self) -> Option<(Vec<Point>, f64)> {
        let Route { cells, cost } = self.route()?;
        let layout = self.problem.grid.layout();
        Some((cells.into_iter().map(|cell: Cell| layout.point(cell)).collect(), in_moves(cost)))
    }

    /// The number of cells expanded so far. Solvers with a stack count pushes.
    #[must_use]
    pub fn expanded(&self) -> u64 {
        self.stats().expanded
    }

    pub(crate) fn route(&self) -> Option<Route> {
        let cells = (self.outcome == Some(Outcome::Found)).then(|| self.stepper.path())?;
        Some(Route { cost: self.problem.grid.path_cost(&cells), cells })
    }

    pub(crate) fn stats(&self) -> Stats {
        self.stepper.stats()
    }
}

#[cfg(any(feature = "cli", feature = "web"))]
impl Search {
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    pub(crate) fn watch_step(&mut self, listener: &mut dyn Listener<Event>) -> Option<Outcome> {
        if self.outcome.is_none() {
            self.outcome = self.stepper.watch_step(listener);
            self.steps += 1;
        }
        self.outcome
    }

    pub(crate) fn snapshot(&self) -> Option<Snapshot<Self>> {
        let snapshot = self.stepper.snapshot()?;
        let (problem, steps, outcome) = (self.problem.clone(), self.steps, self.outcome);
        Some(snapshot.map(move |stepper| Self {
            problem: problem.clone(),
            stepper,
            steps,
            outcome,
        }))
    }
}

#[cfg(feature = "web")]
impl Search {
    /// Tells a new listener how things stand at step 0, or at a snapshot.
    pub(crate) fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.stepper.describe(listener);
    }

    /// The side that began at `side`, or without one, the side whose turn is next.
    pub(crate) fn frontier(&self, side: Option<End>) -> Option<&dyn Frontier> {
        self.stepper.frontier(side)
    }

    /// The figures of a cell on a stack, which was reached at `g`.
    pub(crate) fn stacked(&self, cell: Cell, g: Cost) -> Node {
        Rating::plain(&self.problem).node(cell, g)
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
