//! What undo brings back.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::app::Import;
use crate::board::{Board, Diagonal};
use crate::format::scenario::Query;
use crate::generate::Recipe;
use crate::scene::{Source, View};
use crate::search::Settings;

/// Tells the boards of one tab apart. A board keeps its id through every edit, and gets it back
/// with undo, so its work is always saved in its own place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardId(pub u32);

/// What losing a board would cost.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Worth {
    /// Nothing: a seed, an example or a button makes it again.
    #[default]
    Remakeable,
    /// It came from a file or a link, and is still as it came.
    Opened,
    Drawn,
}

/// A board at one moment.
#[derive(Clone)]
pub struct Version {
    pub id: BoardId,
    pub board: Board,
    /// How the board was made, or how the next one will be.
    pub recipe: Recipe,
    pub source: Source,
    pub worth: Worth,
    /// The diagonal rule that its file assumes. It holds for this board alone.
    pub assumed_rule: Option<Diagonal>,
    pub scenario: Option<Scenario>,
    pub import: Option<Rc<Import>>,
}

#[derive(Clone, PartialEq)]
pub struct Scenario {
    pub queries: Rc<[Query]>,
    /// The index of the query that was last put on the board.
    pub picked: usize,
    /// How many more there were, which stand on walls.
    pub skipped: usize,
}

impl Version {
    /// Whether the recipe makes exactly these cells.
    pub fn is_as_made(&self) -> bool {
        self.source.as_made(&self.board).is_some()
    }

    pub fn is_maze(&self) -> bool {
        self.source.is_maze(&self.recipe)
    }

    /// Its worth, which is nothing while the recipe makes it.
    pub fn worth(&self) -> Worth {
        if self.is_as_made() { Worth::Remakeable } else { self.worth }
    }
}

/// How a board is searched and shown. Undo leaves it alone, unless it came with the board.
#[derive(Clone, Default)]
pub struct Setup {
    pub settings: Settings,
    /// The settings of the other panes of a comparison.
    pub others: Vec<Settings>,
    pub view: View,
}
