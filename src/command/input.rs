//! Reading what the command is pointed at: a file, standard input or a link.

use std::path::Path;

use super::arguments::ReadingFlags;
use super::files::{parse_file, sibling};
use super::flags::Flags;
use super::output::warn;
use super::progress;
use crate::error::{Result, error};
use crate::format::answers::Answers;
use crate::format::{file, link};
use crate::generate::seed_from;
use crate::print::booklet;
use crate::scene::{Draft, Mode, Moment, Scene, Source, View};

pub fn fresh_seed() -> Result<String> {
    getrandom::u32().map(seed_from).map_err(|failure| error!("cannot make a fresh seed: {failure}"))
}

/// A board that is built, with what its source said about it.
pub struct ReadBoard {
    pub scene: Scene,
    pub moment: Moment,
    /// Sentences on whatever was guessed, skipped or opened.
    pub notes: Vec<String>,
    pub has_guessed_ends: bool,
}

impl ReadBoard {
    pub fn build(draft: Draft, mut notes: Vec<String>) -> Result<Self> {
        let scene = progress::build(draft.clone())?;
        notes.extend(draft.notes_on_ends(&scene));
        Ok(Self { scene, notes, has_guessed_ends: draft.lacks_an_end(), moment: draft.moment })
    }

    /// Reads a source, with the flags over whatever it says itself.
    pub fn read(source: &str, reading: &ReadingFlags, flags: &Flags) -> Result<Self> {
        let (draft, notes) = read_draft(source, reading, flags)?;
        Self::build(draft, notes)
    }
}

pub fn print_notes(notes: &[String]) {
    for note in notes {
        warn(&format!("mazelab: note: {note}"));
    }
}

/// Reads a source and lays the flags over it, without building the board. Also gives the notes.
pub fn read_draft(
    source: &str,
    reading: &ReadingFlags,
    flags: &Flags,
) -> Result<(Draft, Vec<String>)> {
    let (draft, mut notes) = read_with_answers(source, reading, flags)?;
    let draft = flags.apply_to(maze_on_show(draft, &mut notes)?)?;
    notes.extend(flags.notes_on_unused(&draft.recipe));
    Ok((draft, notes))
}

/// Reads a source as it is. Also gives the notes.
pub fn read_source(source: &str) -> Result<(Draft, Vec<String>)> {
    read_with_answers(source, &ReadingFlags::default(), &Flags::default())
}

fn read_with_answers(
    source: &str,
    reading: &ReadingFlags,
    flags: &Flags,
) -> Result<(Draft, Vec<String>)> {
    let seed = fresh_seed()?;
    let answers = Answers::from_pairs(&[reading.answers(), flags.ends(), flags.unit()].concat())?;
    let is_file = Path::new(source).exists();
    Ok(if link::is_link(source) && !is_file {
        let mut unused: Vec<_> = reading
            .answers()
            .into_iter()
            .map(|(key, _)| format!("--{key} has no effect on a link."))
            .collect();
        unused.dedup();
        (link::read(source, seed).map_err(|error| error.within("link"))?, unused)
    } else if link::is_address(source) && !is_file {
        return Err(error!("this is a web address, but not a link to a Mazelab board"));
    } else {
        let siblings = |name: &str| sibling(source, name);
        parse_file(source, |bytes| file::examine(bytes, &answers, &siblings)?.into_board(seed))?
    })
}

/// A link to Make's new mazes means the one that it was shared from, or else the first. Any other
/// board that the link has is not on its pages.
fn maze_on_show(draft: Draft, notes: &mut Vec<String>) -> Result<Draft> {
    if !draft.shows_new_mazes() {
        return Ok(draft);
    }
    let mut all = progress::drive(async |pacer| booklet::new_scenes(&draft, pacer).await)?;
    let is_shared = |scene: &Scene| match &draft.cells {
        Some(cells) => *cells == scene.board.grid,
        None => draft.recipe == scene.recipe,
    };
    let index = all.iter().position(is_shared).unwrap_or(0);
    if all.len() > 1 {
        notes.push(format!(
            "The link holds {} mazes, and this is number {}.",
            all.len(),
            index + 1
        ));
    }
    let Scene { board, recipe, source, .. } = all.swap_remove(index);
    let is_generated = source != Source::File;
    Ok(Draft {
        start: Some(board.start()),
        goals: Some(board.goals),
        cells: (!is_generated).then_some(board.grid),
        edited: false,
        recipe,
        mode: Mode::Solve,
        view: View { thin_walls: is_generated, ..View::default() },
        ..draft
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{Picture, WholeBoard};
    use crate::testing::{book, build, open};

    #[test]
    fn a_link_to_new_mazes_means_the_one_that_was_shared_or_the_first() {
        let meant = |text: &str| {
            build(maze_on_show(link::read(text, String::new()).unwrap(), &mut Vec::new()).unwrap())
        };
        let sheet = |scene: &Scene| WholeBoard::draw(scene, Picture::for_board(&scene.board)).sheet;
        for pages in ["make-shape=hex", "exercise=1"] {
            let text = format!("#v=3&maze=prim&seed=hidden&mode=make&{pages}&make-seed=a&mazes=3");
            let mazes = book(&text).unwrap().summary.mazes;
            let first = open(&mazes[0].link);
            assert_eq!(meant(&text).board, first.board);
            assert!(sheet(&meant(&text)) == sheet(&first));
            let shared = mazes[2].link_to_pages.as_ref().unwrap();
            assert_eq!(meant(shared).board, open(&mazes[2].link).board);
        }
    }
}
