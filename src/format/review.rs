//! The last test of a reading, whatever the format: whether its board casts doubt on what was
//! guessed, and whether each of the user's answers was used.

use super::inquiry::Inquiry;
use super::legend::MarkedGrid;
use super::report::Doubt;
use crate::board::{WALL, named_ends};

/// Turns each assumption into a question, if the board is not one that a person would make.
pub fn test_guesses(marked: &MarkedGrid, inquiry: &mut Inquiry) {
    if inquiry.assumptions.is_empty() {
        return;
    }
    let Some(objection) = objection(marked) else { return };
    for doubt in std::mem::take(&mut inquiry.assumptions) {
        let text = format!("{objection}, so {}", doubt.text);
        inquiry.report.doubts.push(Doubt { text, ..doubt });
    }
}

fn objection(MarkedGrid { grid, start, goals }: &MarkedGrid) -> Option<String> {
    let is_wall = |point| grid.size().check("", point).is_ok() && grid.at(point) == WALL;
    if grid.is_all_walls() {
        Some("the board would be all walls".into())
    } else if !grid.size().points().any(is_wall) {
        Some("the board would have no wall".into())
    } else {
        let (end, point) = named_ends(*start, goals.as_ref()).find(|&(_, point)| is_wall(point))?;
        Some(format!("the {end} at {point} would lie on a wall"))
    }
}

/// Adds a note for each answer that the reading did not use, with the reason.
pub fn note_unused_answers(inquiry: &mut Inquiry) {
    let answers = inquiry.answers;
    let has_names = |names: &Option<Vec<String>>| names.as_ref().is_some_and(|all| !all.is_empty());
    let all = [
        ("zero", answers.zero.is_some(), "is not a table of numbers"),
        ("cell", answers.cell.is_some(), "is neither a drawing nor a picture"),
        ("threshold", answers.threshold.is_some(), "is not a picture on its own"),
        ("layer", has_names(&answers.layers), "has no layers"),
        ("property", has_names(&answers.properties), "has no tiles with properties"),
    ];
    let is_unused = |name: &str| !inquiry.used_answers.iter().any(|used| used == name);
    let mut notes = Vec::new();
    for (key, is_given, cause) in all {
        if is_given && is_unused(key) {
            notes.push(format!("--{key} has no effect, since the file {cause}."));
        }
    }
    for (name, &is_kept) in answers.parts.iter().filter(|(name, _)| is_unused(name)) {
        let verb = if is_kept { "keep" } else { "skip" };
        notes.push(format!(
            "--{verb} {name} has no effect, since the file has no such part that could be left out."
        ));
    }
    inquiry.report.notes.extend(notes);
}
