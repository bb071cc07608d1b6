//! The settings of a search, in words.

use crate::options::{Choice, OptionTable};
use crate::search::{Heuristic, OptionKey, Settings};

impl Settings {
    /// Why no path by moves is cheaper, for settings that guarantee it.
    pub(crate) fn proof(&self) -> &'static str {
        match self.effective().heuristic {
            _ if self.solver.is_any_angle() => {
                "A shortcut is never longer than the moves that it replaces."
            }
            Heuristic::Zero => "It tries every cheaper route before a dearer one.",
            Heuristic::Landmarks => {
                "The landmarks' estimate knows of walls, yet is never too high, so no cheaper route is missed."
            }
            _ => "The estimate is never too high, so no cheaper route is missed.",
        }
    }

    /// What follows "no path" in a sentence: nothing, unless there is a budget.
    pub(crate) fn within_budget(&self) -> &'static str {
        if self.options.budget.is_set() { " within the budget" } else { "" }
    }

    /// How the solver works, in a sentence or two.
    pub(crate) fn summary(&self) -> String {
        let summary = self.solver.lesson().summary;
        if !self.is_weighted() {
            return summary.to_owned();
        }
        let weight = self.options.write(OptionKey::Weight);
        format!("{summary} Here the estimate is multiplied by {weight}.")
    }

    /// The solver's name, with whatever sets it apart from the default.
    pub(crate) fn title(&self) -> String {
        let detail = |(key, value): &(&str, String)| match *key {
            "heuristic" => self.options.heuristic.label().into(),
            "diagonal" => format!("diagonals {}", self.options.diagonal.label().to_lowercase()),
            "bidirectional" => "both ends".into(),
            "nearest" => (*key).into(),
            "straight" => "fewest turns".into(),
            _ => format!("{key} {value}"),
        };
        let mut parts = vec![self.solver.name.to_owned()];
        parts.extend(self.pairs()[1..].iter().map(detail));
        parts.join(", ")
    }
}
