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
use crate::print::mazes::{self, Maze};
use crate::scene::{Draft, Mode, Moment, Scene, View};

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
    let seed = fresh_seed()?;
    let answers = Answers::from_pairs(&[reading.answers(), flags.ends(), flags.unit()].concat())?;
    let is_file = Path::new(source).exists();
    let (draft, mut notes) = if link::is_link(source) && !is_file {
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
    };
    let draft = flags.apply_to(maze_on_show(draft, &mut notes)?)?;
    notes.extend(flags.notes_on_unused(&draft.recipe));
    Ok((draft, notes))
}

/// Swaps the board of a link to Make's new mazes, which is not on its pages, for the first maze.
fn maze_on_show(draft: Draft, notes: &mut Vec<String>) -> Result<Draft> {
    let Some(shape) = draft.shape_of_new_mazes() else { return Ok(draft) };
    let all = mazes::new_mazes(&draft.booklet, shape)?;
    if all.len() > 1 {
        notes.push(format!("The link holds {} mazes, and this is the first.", all.len()));
    }
    let Scene { board, recipe, .. } =
        all.into_iter().min_by_key(Maze::score).expect("a booklet has a maze").scene;
    Ok(Draft {
        cells: None,
        recipe,
        start: Some(board.start()),
        goals: Some(board.goals),
        mode: Mode::Solve,
        view: View { thin_walls: true, ..View::default() },
        ..draft
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::print::booklet;
    use crate::render::{Picture, whole_sheet};
    use crate::testing::{build, open};

    #[test]
    fn a_link_to_new_mazes_means_the_first_on_its_pages() {
        let text = "#v=2&maze=prim&seed=hidden&mode=make&make-shape=hex&make-seed=a&mazes=3";
        let draft = link::read(text, String::new()).unwrap();
        let first = open(&booklet::puzzles(draft.clone(), "").unwrap().mazes[0].link);
        let meant = build(maze_on_show(draft, &mut Vec::new()).unwrap());
        let sheet = |scene: &Scene| whole_sheet(scene, Picture::for_board(&scene.board));
        assert_eq!(meant.board, first.board);
        assert!(sheet(&meant) == sheet(&first));
    }
}
