//! What is known of a finished search.

use super::reference::Optimum;
use crate::format::scenario::Query;
use crate::search::{FlowField, Outcome, Problem, Route, Stats};

pub struct Report {
    pub problem: Problem,
    pub outcome: Outcome,
    pub route: Option<Route>,
    pub field: Option<FlowField>,
    pub steps: u64,
    pub stats: Stats,
    /// Computing time alone.
    pub milliseconds: f64,
    pub optimum: Optimum,
    /// Whether the route was shown to be the only one. That is not looked into where the settings
    /// guarantee the cheapest.
    pub is_only_route: bool,
}

impl Report {
    pub fn result(&self) -> QueryResult {
        QueryResult {
            outcome: self.outcome,
            cost: self.route.as_ref().map(Route::cost_in_moves),
            expanded: self.stats.expanded,
            milliseconds: self.milliseconds,
        }
    }
}

/// The main figures of a search, for a row in a table.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct QueryResult {
    pub outcome: Outcome,
    pub cost: Option<f64>,
    pub expanded: u64,
    pub milliseconds: f64,
}

/// Some files round costs to two decimals.
const TOLERANCE: f64 = 0.0051;

impl QueryResult {
    /// Whether the result agrees with the published cost. A cost of 0 between different cells
    /// means that they are not connected.
    pub fn matches(&self, query: &Query) -> bool {
        match self.cost {
            Some(cost) => (cost - query.cost).abs() <= TOLERANCE,
            None => {
                self.outcome == Outcome::NoPath && query.cost == 0.0 && query.start != query.goal
            }
        }
    }
}
