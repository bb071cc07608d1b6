//! The settings of a search, and what they guarantee together.

use super::heuristic::Heuristic;
use super::options::{Budget, OptionKey, Options, Weight};
use super::order::Ties;
use super::solver::{Guarantee, Solver};
use super::solvers::{ASTAR, SolverKind};
use crate::board::{Board, Diagonal};
use crate::error::{Error, ErrorKind, error, quoted};
use crate::options::{Choice, OptionTable, Value, Whole};

/// Which solver runs, and how. The default is A* without diagonal moves. A setting that the solver
/// does not take has no effect.
///
/// ```
/// use mazelab::{Diagonal, Settings, SolverKind};
///
/// let typed = Settings::default().with_solver(SolverKind::Jps).with_diagonal(Diagonal::NoCorners);
/// let mut written = Settings::default();
/// written.set("solver", "jps")?;
/// written.set("diagonal", "no-corners")?;
/// assert_eq!(typed, written);
/// # Ok::<(), mazelab::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Settings {
    pub(crate) solver: &'static Solver,
    pub(crate) options: Options,
    /// Whether a path lists only its corners. Links have no such option: a page draws every cell.
    pub(crate) wants_corners: bool,
}

/// The name of [`Settings::with_corners`] for [`Settings::set`].
const CORNERS: &str = "corners";

impl Default for Settings {
    fn default() -> Self {
        Self::new(&ASTAR)
    }
}

impl Settings {
    /// These settings with another solver.
    #[must_use]
    pub fn with_solver(self, kind: SolverKind) -> Self {
        Self { solver: kind.row(), ..self }
    }

    /// These settings with another rule for diagonal moves.
    #[must_use]
    pub fn with_diagonal(mut self, rule: Diagonal) -> Self {
        self.options.diagonal = rule;
        self
    }

    /// These settings with another estimate.
    #[must_use]
    pub fn with_heuristic(mut self, heuristic: Heuristic) -> Self {
        self.options.heuristic = heuristic;
        self
    }

    /// These settings with another rule for cells of equal priority.
    #[must_use]
    pub fn with_ties(mut self, ties: Ties) -> Self {
        self.options.ties = ties;
        self
    }

    /// These settings with the search from both ends turned on or off.
    #[must_use]
    pub fn with_bidirectional(mut self, is_on: bool) -> Self {
        self.options.bidirectional = is_on;
        self
    }

    /// Whether, with no path, to go to the reachable cell that is closest to a goal in a straight
    /// line. Of equally close cells, the cheapest to reach is taken.
    #[must_use]
    pub fn with_nearest(mut self, is_on: bool) -> Self {
        self.options.nearest = is_on;
        self
    }

    /// Whether to take, of all the cheapest paths, one with the fewest changes of direction. A search
    /// refuses this unless its other settings promise the cheapest path.
    #[must_use]
    pub fn with_straight(mut self, is_on: bool) -> Self {
        self.options.straight = is_on;
        self
    }

    /// Whether a path lists only its two ends and the cells where it turns.
    #[must_use]
    pub fn with_corners(self, is_on: bool) -> Self {
        Self { wants_corners: is_on, ..self }
    }

    /// These settings with a limit on a path's cost. A path that costs more is no path, and the
    /// search stops short of it. [`f64::INFINITY`] lifts the limit.
    ///
    /// # Errors
    /// If the cost is negative, or not a number.
    pub fn with_budget(mut self, cost: f64) -> Result<Self, Error> {
        self.options.budget = Budget::new(cost)?;
        Ok(self)
    }

    /// These settings with another factor for A*'s estimate. Above 1, A* expands fewer cells, and
    /// may miss the cheapest path.
    ///
    /// # Errors
    /// Unless the weight is from 1 to 100, with two decimals at most.
    pub fn with_weight(mut self, weight: f64) -> Result<Self, Error> {
        let refusal = || Weight::refusal(OptionKey::Weight.id(), &weight.to_string());
        self.options.weight =
            Weight::new(weight).ok_or_else(|| refusal().with_kind(ErrorKind::Setting))?;
        Ok(self)
    }

    /// These settings for a unit that is a square of `side` by `side` cells. A point then names its
    /// top left cell, is open if all its cells are, and costs the highest of them.
    ///
    /// # Errors
    /// Unless the side is from 1 to 8.
    pub fn with_unit(mut self, side: u8) -> Result<Self, Error> {
        self.options.unit = Whole::checked(OptionKey::Unit.id(), side)?;
        Ok(self)
    }

    /// Changes one setting, named and written as in a link: `solver`, `heuristic`, `weight`,
    /// `diagonal`, `bidirectional`, `ties`, `order`, `unit`, `nearest`, `straight` or `budget`. It
    /// takes `corners` too.
    ///
    /// # Errors
    /// If there is no such setting, or no such value.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let result = if key == OptionKey::TimeLimit.id() {
            Err(error!("time-limit has no effect: the library has no clock"))
        } else if key == CORNERS {
            bool::read(key, value).map(|is_on| self.wants_corners = is_on)
        } else {
            self.set_including_time_limit(key, value)
        };
        result.map_err(|error| error.with_kind(ErrorKind::Setting))
    }

    /// Like [`Self::set`], but also takes the time limit, which the page and the command obey.
    pub(crate) fn set_including_time_limit(&mut self, key: &str, value: &str) -> Result<(), Error> {
        match OptionKey::find(key) {
            Some(option) => self.options.set(option, value),
            None if key == <&Solver>::KEY => {
                self.solver = Choice::parse(value)?;
                Ok(())
            }
            None => Err(error!("there is no setting {}", quoted(key))),
        }
    }

    pub(crate) fn has_key(key: &str) -> bool {
        key == <&Solver>::KEY || OptionKey::find(key).is_some()
    }

    pub(crate) fn new(solver: &'static Solver) -> Self {
        Self { solver, options: Options::default(), wants_corners: false }
    }

    /// These settings with what other options say of the problem, so that both pose the same one.
    pub(crate) fn with_movement_of(mut self, other: &Options) -> Self {
        self.options.unit = other.unit;
        self.options.nearest = other.nearest;
        self.options.straight = other.straight;
        self.options.budget = other.budget;
        self.with_diagonal(other.diagonal)
    }

    /// These settings without what the board's shape lacks. Only squares have diagonals, larger
    /// units, and heuristics that count columns and rows.
    pub(crate) fn for_board(mut self, board: &Board) -> Self {
        if board.grid.lattice().is_some() {
            self.options.diagonal = Diagonal::Never;
            self.options.unit = Whole(1);
            if !self.options.heuristic.suits_any_shape() {
                self.options.heuristic = Heuristic::Auto;
            }
        }
        self
    }

    /// Whether the option has any effect on this solver.
    pub(crate) fn takes(&self, key: OptionKey) -> bool {
        let offers = |key| self.solver.options.contains(&key);
        match key {
            OptionKey::Straight => self.guarantee() == Guarantee::Cheapest,
            // The default rule for ties settles every one, whichever neighbour was queued first.
            OptionKey::Order if offers(OptionKey::Ties) && self.options.ties == Ties::default() => {
                false
            }
            _ => offers(key) || OptionKey::OF_THE_PROBLEM.contains(&key),
        }
    }

    /// The options as the solver sees them, with everything that has no effect made neutral.
    pub(crate) fn effective(&self) -> Options {
        let mut effective = Options { heuristic: Heuristic::Zero, ..Options::default() };
        for key in self.solver.keys().filter(|&key| self.takes(key)) {
            effective.apply(self.options.get(key));
        }
        if self.solver.is_any_angle() {
            effective.heuristic = Heuristic::Euclidean;
            effective.diagonal = Diagonal::NoCorners;
        }
        effective.heuristic = effective.heuristic.resolve(effective.diagonal);
        if effective.heuristic == Heuristic::Zero {
            effective.weight = Weight::PLAIN;
        }
        effective
    }

    /// What these settings guarantee on any board.
    pub(crate) fn guarantee(&self) -> Guarantee {
        if self.heuristic_overestimates() || self.is_weighted() {
            Guarantee::AnyPath
        } else {
            self.solver.guarantee
        }
    }

    /// Refuses `straight` where it cannot be had. The page hides the option there instead.
    pub(crate) fn check_straight(&self) -> Result<(), Error> {
        if !self.options.straight || self.takes(OptionKey::Straight) {
            return Ok(());
        }
        let cause = if self.is_weighted() {
            "a weight above 1"
        } else if self.heuristic_overestimates() {
            "manhattan with diagonal moves"
        } else {
            self.solver.id
        };
        Err(
            error!(Setting: "straight chooses among the cheapest paths, which {cause} may miss on some boards"),
        )
    }

    /// Refuses a board that the solver cannot search.
    pub(crate) fn check(&self, board: &Board) -> Result<(), Error> {
        self.solver.check_shape(board.grid.shape())?;
        if self.solver.needs_uniform_costs() && board.grid.has_costs() {
            return Err(error!(
                Unsuited: "{} cannot run on a board with costly cells: it skips over cells, which is safe \
                 only when all cost the same",
                self.solver.name
            ));
        }
        Ok(())
    }

    /// Whether the heuristic itself can overestimate, whatever its weight.
    pub(crate) fn heuristic_overestimates(&self) -> bool {
        self.takes(OptionKey::Heuristic)
            && self.options.heuristic.overestimates(self.options.diagonal)
    }

    pub(crate) fn is_weighted(&self) -> bool {
        self.options.weight != Weight::PLAIN
            && self.options.heuristic != Heuristic::Zero
            && self.takes(OptionKey::Weight)
    }

    /// The solver, and each of its options that is not the default.
    pub(crate) fn pairs(&self) -> Vec<(&'static str, String)> {
        let options =
            self.options.pairs_where(|key| self.takes(key) && !self.options.is_default(key));
        let mut pairs = vec![(<&Solver>::KEY, self.solver.id.to_owned())];
        pairs.extend(options);
        pairs
    }

    /// Settings for the same search, without anything that has no effect.
    pub(crate) fn normalised(&self) -> Self {
        Self { options: self.effective(), ..*self }
    }

    /// The milliseconds that the solver may compute for, if it has a limit.
    pub(crate) fn time_limit(&self) -> Option<f64> {
        self.takes(OptionKey::TimeLimit).then_some(self.options.time_limit.0 * 1e3)
    }

    /// These settings for a rival who moves as a player does: one cell, straight, to the goal.
    pub(crate) fn for_rival(self) -> Self {
        let solver = if self.solver.is_any_angle() { &ASTAR } else { self.solver };
        Self { solver, ..self }.with_movement_of(&Options::default())
    }

    /// Makes the changes that lead from `before` to `after`, and no others.
    pub(crate) fn apply_differences(&mut self, before: &Self, after: &Self) {
        if after.solver != before.solver {
            self.solver = after.solver;
        }
        for &key in OptionKey::ALL {
            if after.options.get(key) != before.options.get(key) {
                self.options.apply(after.options.get(key));
            }
        }
    }
}
