//! The last test of a reading, whatever the format: whether its board speaks against what was
//! guessed, and whether each answer had a say.

use super::inquiry::Inquiry;
use super::legend::Marked;
use super::report::Doubt;
use crate::board::WALL;

/// Asks about each guess that was left standing, if the board is not one that a person would make.
pub fn test_guesses(marked: &Marked, inquiry: &mut Inquiry) {
    if inquiry.assumptions.is_empty() {
        return;
    }
    let Some(objection) = objection(marked) else { return };
    for doubt in std::mem::take(&mut inquiry.assumptions) {
        let text = format!("{objection}, so {}", doubt.text);
        inquiry.report.doubts.push(Doubt { text, ..doubt });
    }
}

fn objection(Marked { grid, start, goals }: &Marked) -> Option<String> {
    let goals = goals.iter().flat_map(|goals| goals.iter().map(|&goal| ("goal", goal)));
    let mut ends = start.map(|start| ("start", start)).into_iter().chain(goals);
    let is_wall = |point| grid.size().check("", point).is_ok() && grid.at(point) == WALL;
    if grid.is_all_walls() {
        Some("the board would be all walls".into())
    } else if !grid.size().points().any(is_wall) {
        Some("the board would have no wall".into())
    } else {
        let (end, point) = ends.find(|&(_, point)| is_wall(point))?;
        Some(format!("the {end} at {point} would lie on a wall"))
    }
}

/// Says of each answer that nothing in the file calls for why it has no effect.
pub fn name_idle_answers(inquiry: &mut Inquiry) {
    let answers = inquiry.answers;
    let has_names = |names: &Option<Vec<String>>| names.as_ref().is_some_and(|all| !all.is_empty());
    let all = [
        ("zero", answers.zero.is_some(), "is not a table of numbers"),
        ("cell", answers.cell.is_some(), "is neither a drawing nor a picture"),
        ("threshold", answers.threshold.is_some(), "is not a picture on its own"),
        ("layer", has_names(&answers.layers), "has no layers"),
        ("property", has_names(&answers.properties), "has no tiles with properties"),
    ];
    let is_idle = |name: &str| !inquiry.heeded.iter().any(|heeded| heeded == name);
    let mut notes = Vec::new();
    for (key, _, cause) in all.into_iter().filter(|&(key, is_given, _)| is_given && is_idle(key)) {
        notes.push(format!("--{key} has no effect, since the file {cause}."));
    }
    for (name, &is_kept) in answers.parts.iter().filter(|(name, _)| is_idle(name)) {
        let verb = if is_kept { "keep" } else { "skip" };
        notes.push(format!(
            "--{verb} {name} has no effect, since the file has no such part that could be left out."
        ));
    }
    inquiry.report.notes.extend(notes);
}
