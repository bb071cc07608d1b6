//! What must be said beside a comparison, for its figures not to mislead.

use crate::board::Board;
use crate::choice::Choice;
use crate::search::Settings;

/// A pane's letter and its settings.
pub type Pane = (&'static str, Settings);

/// `A`, `A and B`, `A, B and C`.
fn listed(panes: &[&Pane]) -> String {
    let letters: Vec<_> = panes.iter().map(|(letter, _)| *letter).collect();
    match letters.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => letters.concat(),
    }
}

/// A warning, if the panes do not all move by the same rule.
pub fn differing_rules(panes: &[Pane]) -> Option<String> {
    let rule = |(_, settings): &Pane| settings.effective().diagonal;
    let groups = Choice::ALL.iter().filter_map(|&wanted| {
        let group: Vec<_> = panes.iter().filter(|pane| rule(pane) == wanted).collect();
        (!group.is_empty())
            .then(|| format!("{}: {}.", listed(&group), wanted.label().to_lowercase()))
    });
    let groups: Vec<_> = groups.collect();
    (groups.len() > 1).then(|| {
        let rules = groups.join(" ");
        format!("The diagonal rules differ, so the panes are not solving the same problem. {rules}")
    })
}

/// What to say when no step is found at which the panes part ways.
pub fn no_difference(board: &Board, panes: &[Pane]) -> String {
    let (able, unable): (Vec<_>, Vec<_>) =
        panes.iter().partition(|(_, settings)| settings.check(board).is_ok());
    let refusal = format!("{} cannot run on this board", listed(&unable));
    match (able.len(), unable.len()) {
        (_, 0) => "They do not differ: every step works on the same cell.".into(),
        (0 | 1, _) => format!("{refusal}, so there is nothing to compare."),
        _ => format!("{refusal}. {} work on the same cell at every step.", listed(&able)),
    }
}
