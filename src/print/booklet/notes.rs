//! Sentences on what did not come out as it was asked for.

use super::puzzle::{Puzzle, PuzzleInfo};
use crate::board::Shape;
use crate::generate::Outline;
use crate::options::Choice;
use crate::scene::{Booklet, Level};

/// The narrowest passages, in millimetres, for a pencil and for an answer's line.
const NARROWEST_PASSAGE: f32 = 2.0;
const NARROWEST_ANSWER: f32 = 0.8;
/// The narrowest cells, in millimetres, at which an exercise's text can be read.
const NARROWEST_EXERCISE: f32 = 8.0;

/// What to say if new mazes, easiest first, are not at the level that was chosen.
fn on_level(booklet: &Booklet, puzzles: &[Puzzle]) -> Option<String> {
    let easiest = puzzles.first()?.info.level()?;
    let hardest = puzzles.last()?.info.level()?;
    let chosen = booklet.level;
    let begins_late = puzzles.len() > 1 && easiest != Level::from_score(chosen.target(0.0) as u32);
    let is_met = chosen.includes(easiest) && chosen.includes(hardest);
    let level = if easiest == hardest {
        easiest.label().to_owned()
    } else {
        format!("{} to {}", easiest.label(), hardest.label())
    };
    let outline = booklet.outline.as_ref().filter(|_| booklet.shape != Some(Shape::Circle));
    match (outline, is_met) {
        (Some(Outline::Word(_)), _) if begins_late || !is_met => {
            Some(format!("This word comes out as {level}, which is as near as its letters allow."))
        }
        (Some(_), _) if begins_late || !is_met => Some(format!(
            "The outline needs many rooms, so the level is {level}. An initial or a plain figure gives an easier maze."
        )),
        (None, false) => {
            Some(format!("This kind of maze is easy at any size, so the level is {level}."))
        }
        _ => None,
    }
}

pub fn on_mazes(booklet: &Booklet, puzzles: &[Puzzle], wants_codes: bool) -> Vec<String> {
    let mut notes = Vec::new();
    if booklet.shape_of_new_mazes().is_some() {
        notes.extend(on_level(booklet, puzzles));
    }
    if puzzles.iter().any(|puzzle| !puzzle.is_solvable) {
        notes.push("Walls cut the goal off from the start, so there is no solution.".into());
    }
    let different = puzzles.iter().filter(|puzzle| !puzzle.is_repeat).count();
    if different < puzzles.len() {
        notes.push(format!(
            "Mazes this small repeat: {different} of them differ. A higher level gives more."
        ));
    }
    if wants_codes && puzzles.iter().any(|puzzle| puzzle.code.is_none()) {
        notes.push("This maze is too detailed for a QR code.".into());
    }
    notes
}

pub fn on_pages(
    booklet: &Booklet,
    mazes: &[PuzzleInfo],
    smallest_answer: Option<f32>,
    pages: usize,
) -> Vec<String> {
    let mut notes = Vec::new();
    let narrowest = mazes.iter().map(|maze| maze.passage).fold(f32::MAX, f32::min);
    let is_shared = booklet.per_page.0 > 1 && mazes.len() > 1;
    let remedy = if is_shared { "Put fewer on a page." } else { "Take larger paper." };
    if booklet.exercise && narrowest < NARROWEST_EXERCISE {
        notes.push(format!("The exercises will be too small to write on. {remedy}"));
    } else if narrowest < NARROWEST_PASSAGE {
        // Rounding down keeps the figure under the limit that it has missed.
        let width = (narrowest * 10.0).floor() / 10.0;
        notes.push(format!("Passages will be {width} mm wide, too narrow for a pencil. {remedy}"));
    }
    let least_answer = if booklet.exercise { NARROWEST_EXERCISE * 0.7 } else { NARROWEST_ANSWER };
    if notes.is_empty() && smallest_answer.is_some_and(|passage| passage < least_answer) {
        notes.push("The answers will be too small to read. Put fewer answers on a page.".into());
    }
    let least_gutter = match pages {
        ..=150 => 9.6,
        151..=300 => 12.7,
        _ => 15.9,
    };
    if booklet.gutter.is_some_and(|gutter| gutter.0 < least_gutter) {
        notes.push(format!(
            "Print-on-demand wants an inside margin of at least {least_gutter} mm for a book this long."
        ));
    }
    notes
}
