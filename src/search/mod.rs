//! Path-finding: the search loops, their policies, and the verdict on what they find.

mod astar;
mod batch;
mod best_first;
mod bfs;
mod bidirectional;
mod dead_end_fill;
mod dfs;
mod greedy;
mod heuristic;
mod ida;
mod jps;
mod queue;
mod records;
mod reference;
mod settings;
mod solvers;
mod stepper;
mod successors;
#[cfg(test)]
pub mod tests;
mod tremaux;
mod trial;
mod verdict;
mod walk;
mod wall_follower;

pub use batch::{Answer, Batch};
pub use heuristic::Heuristic;
pub use reference::{Reference, Route, Truth, cheapest_route};
pub use settings::Settings;
pub use solvers::{ASTAR, BFS, Promise, Solver, Style};
pub use stepper::{Event, Round, Tally};
use stepper::{Problem, Stepper};
pub use trial::{Limit, Report, Trial};
pub use verdict::{Fix, Tone, Verdict};

use crate::board::{Board, Cell, Point, in_moves};
use crate::error::Error;
use crate::work::{Listener, Snapshot};

/// How a search ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It reached the goal.
    Found,
    /// It proved that the goal cannot be reached.
    NoPath,
    /// It was stopped by the clock. A bare [`Search`] has none, and never ends this way.
    TimeLimit,
    /// The wall follower found itself walking in a circle. A path may still exist.
    GaveUp,
}

impl Outcome {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Found => "found",
            Self::NoPath => "no-path",
            Self::TimeLimit => "time-limit",
            Self::GaveUp => "gave-up",
        }
    }
}

/// A search that can be run a few steps at a time. The crate's front page has an example.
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
        let problem = Problem::new(board, settings);
        Self { stepper: (settings.solver.start)(&problem), problem, steps: 0, outcome: None }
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
        self.tally().expanded
    }

    pub(crate) fn route(&self) -> Option<Route> {
        let cells = (self.outcome == Some(Outcome::Found)).then(|| self.stepper.path())?;
        Some(Route { cost: self.problem.grid.path_cost(&cells), cells })
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    pub(crate) fn tally(&self) -> Tally {
        self.stepper.tally()
    }

    pub(crate) fn watch_step(&mut self, listener: &mut dyn Listener<Event>) -> Option<Outcome> {
        if self.outcome.is_none() {
            self.outcome = self.stepper.watch_step(listener);
            self.steps += 1;
        }
        self.outcome
    }

    /// Tells a new listener how things stand at step 0, or at a snapshot.
    pub(crate) fn describe(&self, listener: &mut dyn Listener<Event>) {
        self.stepper.describe(listener);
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

impl std::fmt::Debug for Search {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Search")
            .field("steps", &self.steps)
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}
