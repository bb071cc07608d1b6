//! The table of generators. Menus, links, the command and the tests all read it.

use super::backtracker::Backtracker;
use super::empty::Empty;
use super::{Stepper, stepper};
use crate::choice::Choice;

#[derive(Debug)]
pub struct Generator {
    pub id: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
    pub kind: Kind,
    pub(super) start: fn() -> Box<dyn Stepper>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Plain floor, with nothing left to chance.
    Blank,
    /// Rooms and doors, with exactly one route between any two rooms until loops are added.
    Maze,
}

pub static BACKTRACKER: Generator = Generator {
    id: "backtracker",
    name: "Depth-first maze",
    summary: "Carves on until it is stuck, then backs up. Long, winding passages.",
    kind: Kind::Maze,
    start: || stepper(Backtracker::default()),
};

static EMPTY: Generator = Generator {
    id: "empty",
    name: "Empty board",
    summary: "Plain floor to draw on.",
    kind: Kind::Blank,
    start: || stepper(Empty),
};

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Choice for &'static Generator {
    const KEY: &'static str = "maze";
    const ALL: &'static [Self] = &[&BACKTRACKER, &EMPTY];

    fn id(self) -> &'static str {
        self.id
    }

    fn label(self) -> &'static str {
        self.name
    }
}
