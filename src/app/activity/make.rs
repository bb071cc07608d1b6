//! Make mode: the mazes on its pages, and which of them is on show.

use std::rc::Rc;

use crate::error::Result;
use crate::print::booklet::{Puzzle, Puzzles};
use crate::scene::{BookletChange, Mode};

#[derive(Clone)]
pub enum MakeAction {
    Set(BookletChange),
    NewMazes,
    /// Turns to a maze, or to its answer.
    Show {
        maze: usize,
        is_answer: bool,
    },
    /// Takes the maze on show to another mode, as the board.
    Open(Mode),
    /// Saves it for a plotter or a laser.
    Cut,
    Print,
}

#[derive(Default)]
pub struct Make {
    /// The last that were made, which stay on show while others are.
    pub made: Option<Result<Rc<Puzzles>>>,
    /// Whether the worker has been asked for those that the choices now give.
    pub is_ordered: bool,
    /// What was asked of the mazes while they were still being made.
    pub pending: Option<MakeAction>,
    pub picked: usize,
    pub shows_answer: bool,
}

impl Make {
    pub fn puzzles(&self) -> Option<&Rc<Puzzles>> {
        self.made.as_ref()?.as_ref().ok()
    }

    pub fn picked_maze(&self) -> Option<&Puzzle> {
        self.puzzles()?.mazes.get(self.picked)
    }
}
