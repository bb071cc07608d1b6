//! The table of solver options. A solver's row lists those that it takes.

use super::heuristic::Heuristic;
use super::order::{NeighbourOrder, Ties};
use crate::board::{COST_MASK, Cost, Diagonal, STRAIGHT};
use crate::error::{Error, Result, error, quoted};
use crate::options::{Form, Value, Whole, options, read_decimal};

options! {
    #[derive(Copy)]
    struct Options with OptionKey, OptionChange {
        /// The estimate
        Heuristic("heuristic", "Heuristic") heuristic: Heuristic = Heuristic::Auto,
        /// What A* multiplies the estimate by, from 1 to 100
        Weight("weight", "Heuristic weight") weight: Weight = Weight::PLAIN,
        /// Diagonal moves
        Diagonal("diagonal", "Diagonals") diagonal: Diagonal = Diagonal::Never,
        /// Search from both ends
        Bidirectional("bidirectional", "Search from both ends") bidirectional: bool = false,
        /// For how many seconds IDA* may compute
        TimeLimit("time-limit", "Time limit in seconds") time_limit: Seconds = Seconds(10.0),
        /// Which of equal cells goes first
        Ties("ties", "Ties go to") ties: Ties = Ties::default(),
        /// The order in which neighbours are tried. dfs pushes one at a time, so for a course that
        /// pushes them all at once, reverse it
        Order("order", "Neighbour order") order: NeighbourOrder = NeighbourOrder::default(),
        /// The side of the square that moves, in cells, from 1 to 8. A position is its top left
        /// cell
        Unit("unit", "Unit size in cells") unit: Unit = Whole(1),
        /// With no path, go to the reachable cell that is nearest to a goal
        Nearest("nearest", "If sealed off, get near") nearest: bool = false,
        /// Of all the cheapest paths, take one with the fewest turns
        Straight("straight", "Fewest turns") straight: bool = false,
        /// The most that a path may cost
        Budget("budget", "Budget") budget: Budget = Budget::UNLIMITED,
    }
}

pub type Unit = Whole<1, 8>;

impl OptionKey {
    /// These options change the problem rather than the search, so no solver's row lists them.
    pub const OF_THE_PROBLEM: [Self; 4] = [Self::Unit, Self::Nearest, Self::Straight, Self::Budget];
}

/// A heuristic weight in hundredths, so that priorities stay whole.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weight(pub u32);

/// The hundredths that leave an estimate as it is.
pub const PLAIN_WEIGHT: u32 = 100;

impl Weight {
    pub const PLAIN: Self = Self(PLAIN_WEIGHT);

    /// `None` unless the factor is from 1 to 100, with two decimals at most.
    pub fn new(factor: f64) -> Option<Self> {
        let hundredths = factor * 100.0;
        let whole = hundredths.round();
        let is_valid = (100.0..=10_000.0).contains(&whole) && (hundredths - whole).abs() < 1e-6;
        is_valid.then_some(Self(whole as u32))
    }

    pub fn refusal(key: &str, text: &str) -> Error {
        error!("{key} {} must be a number from 1 to 100, with two decimals at most", quoted(text))
    }
}

impl Value for Weight {
    fn read(key: &str, text: &str) -> Result<Self> {
        read_decimal(text).and_then(Self::new).ok_or_else(|| Self::refusal(key, text))
    }

    fn write(&self) -> String {
        (f64::from(self.0) / 100.0).to_string()
    }

    fn form() -> Form {
        Form::Text(Form::NUMBER)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Seconds(pub f64);

impl Value for Seconds {
    fn read(key: &str, text: &str) -> Result<Self> {
        let seconds = read_decimal(text).filter(|&seconds| seconds.is_finite() && seconds > 0.0);
        seconds
            .map(Self)
            .ok_or_else(|| error!("{key} {} must be a number of seconds above 0", quoted(text)))
    }

    fn write(&self) -> String {
        self.0.to_string()
    }

    fn form() -> Form {
        Form::Text(Form::NUMBER)
    }
}

/// The most that a path may cost, where a straight move onto plain floor is 1. Infinite for no limit,
/// which is written as nothing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Budget(f64);

impl Budget {
    pub const UNLIMITED: Self = Self(f64::INFINITY);

    pub fn new(cost: f64) -> Result<Self> {
        // `abs` turns -0 into 0.
        let budget = (cost >= 0.0).then_some(Self(cost.abs()));
        budget.ok_or_else(|| error!(Setting: "a budget must be a number from 0 up"))
    }

    pub fn is_set(self) -> bool {
        self != Self::UNLIMITED
    }

    /// The budget in whole units. It is rounded to the nearest, so that a path's own cost allows it.
    pub fn cost(self) -> Cost {
        ((self.0 * STRAIGHT as f64 + 0.5) as Cost).min(COST_MASK)
    }
}

impl Value for Budget {
    fn read(key: &str, text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Ok(Self::UNLIMITED);
        }
        let budget = read_decimal(text).and_then(|cost| Self::new(cost).ok());
        budget.ok_or_else(|| error!("{key} {} must be a number from 0 up", quoted(text)))
    }

    fn write(&self) -> String {
        if self.is_set() { self.0.to_string() } else { String::new() }
    }

    fn form() -> Form {
        Form::Text(Form::NUMBER)
    }
}
