//! The settings of a search, and what they guarantee together.

use super::heuristic::Heuristic;
use super::order::{Order, Ties};
use super::solvers::{ASTAR, Guarantee, Solver};
use crate::board::{Board, Diagonal};
use crate::choice::{Choice, parse_switch};
use crate::error::{Error, error, quoted};
use crate::figures::parse_decimal;

/// Which solver runs, and how. The default is A* without diagonal moves.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Settings {
    pub(crate) solver: &'static Solver,
    pub(crate) heuristic: Heuristic,
    /// The heuristic's weight, in hundredths.
    pub(crate) weight: u32,
    pub(crate) diagonal: Diagonal,
    pub(crate) bidirectional: bool,
    /// Seconds of computing.
    pub(crate) time_limit: f64,
    pub(crate) ties: Ties,
    pub(crate) order: Order,
}

/// The weight that leaves an estimate as it is.
pub const PLAIN_WEIGHT: u32 = 100;

impl Default for Settings {
    fn default() -> Self {
        Self {
            solver: &ASTAR,
            heuristic: Heuristic::Auto,
            weight: PLAIN_WEIGHT,
            diagonal: Diagonal::Never,
            bidirectional: false,
            time_limit: 10.0,
            ties: Ties::default(),
            order: Order::default(),
        }
    }
}

impl Settings {
    pub(crate) const KEYS: [&str; 8] = [
        "solver",
        "heuristic",
        "weight",
        "diagonal",
        "bidirectional",
        "time-limit",
        "ties",
        "order",
    ];

    /// Changes one setting, named and written as in a link: `solver`, `heuristic`, `weight`,
    /// `diagonal`, `bidirectional`, `ties` or `order`.
    /// A setting that the solver does not take has no effect.
    ///
    /// # Errors
    /// If there is no such setting, or no such value.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        match key {
            "solver" => self.solver = Choice::parse(value)?,
            "heuristic" => self.heuristic = Choice::parse(value)?,
            "weight" => self.weight = parse_weight(value)?,
            "diagonal" => self.diagonal = Choice::parse(value)?,
            "bidirectional" => self.bidirectional = parse_switch(key, value)?,
            "time-limit" => self.time_limit = parse_time_limit(value)?,
            "ties" => self.ties = Choice::parse(value)?,
            "order" => self.order = Order::parse(value)?,
            _ => return Err(error!("there is no setting {}", quoted(key))),
        }
        Ok(())
    }

    /// The value of one of [`Self::KEYS`], as a link writes it.
    pub(crate) fn get(&self, key: &str) -> String {
        match key {
            "solver" => self.solver.id.to_owned(),
            "heuristic" => self.heuristic.id().to_owned(),
            "weight" => (f64::from(self.weight) / 100.0).to_string(),
            "diagonal" => self.diagonal.id().to_owned(),
            "bidirectional" => u8::from(self.bidirectional).to_string(),
            "ties" => self.ties.id().to_owned(),
            "order" => self.order.to_string(),
            _ => self.time_limit.to_string(),
        }
    }

    /// Whether the setting has any effect on this solver.
    pub(crate) fn takes(&self, key: &str) -> bool {
        let offers = |key| self.solver.options.contains(&key);
        // The default rule for ties settles every one, whichever neighbour was queued first.
        let is_moot = key == "order" && offers("ties") && self.ties == Ties::default();
        key == "solver" || offers(key) && !is_moot
    }

    /// The solver, and each of its settings that is not the default.
    pub(crate) fn pairs(&self) -> Vec<(&'static str, String)> {
        let default = Self::default();
        let needed =
            |key: &&str| *key == "solver" || self.takes(key) && self.get(key) != default.get(key);
        Self::KEYS.into_iter().filter(needed).map(|key| (key, self.get(key))).collect()
    }

    /// These settings as the solver sees them, with everything that has no effect made neutral.
    pub(crate) fn effective(&self) -> Self {
        let mut plain = Self { solver: self.solver, ..Self::default() };
        if self.takes("diagonal") {
            plain.diagonal = self.diagonal;
        }
        plain.heuristic = if self.takes("heuristic") {
            self.heuristic.resolve(plain.diagonal)
        } else {
            Heuristic::Zero
        };
        if self.takes("weight") && plain.heuristic != Heuristic::Zero {
            plain.weight = self.weight;
        }
        if self.takes("ties") {
            plain.ties = self.ties;
        }
        if self.takes("order") {
            plain.order = self.order;
        }
        plain.bidirectional = self.bidirectional && self.takes("bidirectional");
        plain.time_limit = if self.takes("time-limit") { self.time_limit } else { f64::INFINITY };
        plain
    }

    /// Whether the heuristic itself can overestimate, whatever its weight.
    pub(crate) fn heuristic_overestimates(&self) -> bool {
        let effective = self.effective();
        effective.heuristic.overestimates(effective.diagonal)
    }

    pub(crate) fn is_weighted(&self) -> bool {
        self.effective().weight > PLAIN_WEIGHT
    }

    /// What these settings guarantee on any board.
    pub(crate) fn guarantee(&self) -> Guarantee {
        if self.heuristic_overestimates() || self.is_weighted() {
            Guarantee::AnyPath
        } else {
            self.solver.guarantee
        }
    }

    /// Why the cheapest path is guaranteed, for settings that do guarantee it.
    pub(crate) fn proof(&self) -> &'static str {
        if self.effective().heuristic == Heuristic::Zero {
            "It tries every cheaper route before a dearer one."
        } else {
            "The estimate is never too high, so no cheaper route is missed."
        }
    }

    /// How the solver works, in a sentence or two.
    pub(crate) fn summary(&self) -> String {
        let weight = self
            .is_weighted()
            .then(|| format!(" Here the estimate is multiplied by {}.", self.get("weight")));
        self.solver.summary.to_owned() + &weight.unwrap_or_default()
    }

    /// The solver's name, with whatever sets it apart from the default.
    pub(crate) fn title(&self) -> String {
        let detail = |(key, value): &(&str, String)| match *key {
            "heuristic" => value.clone(),
            "bidirectional" => "both ends".into(),
            _ => format!("{key} {value}"),
        };
        let details = self.pairs()[1..].iter().map(detail).collect::<Vec<_>>();
        [vec![self.solver.name.to_owned()], details].concat().join(", ")
    }

    /// Refuses a board that the solver cannot search.
    pub(crate) fn check(&self, board: &Board) -> Result<(), Error> {
        if self.solver.needs_even_costs && board.grid.has_costs() {
            return Err(error!(
                "{} cannot run on a board with costly cells: it skips over cells, which is safe \
                 only when all cost the same",
                self.solver.name
            ));
        }
        Ok(())
    }
}

fn parse_weight(text: &str) -> Result<u32, Error> {
    let hundredths = parse_decimal(text).map_or(f64::NAN, |weight| weight * 100.0);
    let whole = hundredths.round();
    if (100.0..=10_000.0).contains(&whole) && (hundredths - whole).abs() < 1e-6 {
        return Ok(whole as u32);
    }
    Err(error!("weight {} must be a number from 1 to 100, with two decimals at most", quoted(text)))
}

fn parse_time_limit(text: &str) -> Result<f64, Error> {
    parse_decimal(text)
        .filter(|&seconds| seconds > 0.0)
        .ok_or_else(|| error!("time-limit {} must be a number of seconds above 0", quoted(text)))
}
