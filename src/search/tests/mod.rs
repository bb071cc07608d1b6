mod contract;
pub mod oracle;
mod order;

use super::{Heuristic, Settings, Solver, Ties};
use crate::board::Diagonal;
use crate::choice::Choice;

/// Every solver × heuristic × weight × diagonal rule × direction × rule for ties × order that the
/// table allows.
pub fn all_settings() -> Vec<Settings> {
    let heuristics: Vec<_> = Heuristic::ALL.iter().map(|heuristic| heuristic.id()).collect();
    let rules: Vec<_> = Diagonal::ALL.iter().map(|rule| rule.id()).collect();
    let ties: Vec<_> = Ties::ALL.iter().map(|ties| ties.id()).collect();
    let options: [(&str, &[&str]); 6] = [
        ("heuristic", &heuristics),
        ("weight", &["1", "2.5"]),
        ("diagonal", &rules),
        ("bidirectional", &["0", "1"]),
        ("ties", &ties),
        ("order", &["urdl", "ldur"]),
    ];
    let plain = |&solver| Settings { solver, ..Settings::default() };
    let mut all: Vec<_> = <&Solver>::ALL.iter().map(plain).collect();
    for (key, values) in options {
        let vary = |settings: Settings| {
            let values = if settings.takes(key) { values } else { &values[..1] };
            values.iter().map(move |value| {
                let mut varied = settings;
                varied.set(key, value).unwrap();
                varied
            })
        };
        all = all.into_iter().flat_map(vary).collect();
    }
    all
}
