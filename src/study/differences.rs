//! What must be said beside a comparison, for its figures not to mislead.

use crate::board::{Board, Cell};
use crate::options::Choice;
use crate::search::Settings;

/// A pane's letter and its settings.
pub type PaneSettings = (&'static str, Settings);

/// Lists the panes' letters: `A`, `A and B`, `A, B and C`.
fn list_letters(panes: &[&PaneSettings]) -> String {
    let letters: Vec<_> = panes.iter().map(|(letter, _)| *letter).collect();
    match letters.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => letters.concat(),
    }
}

/// A warning, if the panes do not all move by the same rule, or move units of different sizes.
pub fn differing_rules(panes: &[PaneSettings]) -> Option<String> {
    let warning = |subject: &str, rule: &dyn Fn(&PaneSettings) -> String| {
        let groups = panes.iter().filter_map(|pane| {
            let group: Vec<_> = panes.iter().filter(|other| rule(other) == rule(pane)).collect();
            (group[0].0 == pane.0).then(|| format!("{}: {}.", list_letters(&group), rule(pane)))
        });
        let groups: Vec<_> = groups.collect();
        (groups.len() > 1).then(|| {
            let rules = groups.join(" ");
            format!("The {subject} differ, so the panes are not solving the same problem. {rules}")
        })
    };
    let warnings = [
        warning("diagonal rules", &|(_, settings)| {
            settings.effective().diagonal.label().to_lowercase()
        }),
        warning("units", &|(_, settings)| format!("{0} × {0}", settings.effective().unit.0)),
    ];
    warnings.into_iter().flatten().reduce(|first, second| first + " " + &second)
}

/// What to say when no step is found at which the panes part ways. `paths` are the paths that the
/// panes found.
pub fn no_difference(board: &Board, panes: &[PaneSettings], paths: &[&[Cell]]) -> String {
    let (runnable, refused): (Vec<_>, Vec<_>) =
        panes.iter().partition(|(_, settings)| settings.check(board).is_ok());
    let yet =
        if paths.iter().all(|path| *path == paths[0]) { "" } else { ", yet their paths differ" };
    let alike = format!("{} work on the same cell at every step{yet}.", list_letters(&runnable));
    let refusal = format!("{} cannot run on this board", list_letters(&refused));
    match (runnable.len(), refused.len()) {
        (_, 0) => alike,
        (0 | 1, _) => format!("{refusal}, so there is nothing to compare."),
        _ => format!("{refusal}. {alike}"),
    }
}
