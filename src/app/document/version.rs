//! What undo brings back.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::app::jobs::FileRequest;
use crate::board::{Board, Diagonal};
use crate::format::scenario::Query;
use crate::generate::Recipe;
use crate::options::{Choice, OptionTable};
use crate::scene::{Source, View};
use crate::search::Settings;

/// Tells the boards of one tab apart. A board keeps its id through every edit, and gets it back
/// with undo, so its work is always saved in its own place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardId(pub u32);

/// Where a board came from, which decides whether it is worth saving.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Provenance {
    /// A seed, an example or a button makes the board again.
    #[default]
    Remakeable,
    /// The board came from a file or a link, and is unchanged.
    Opened,
    Drawn,
}

/// A board at one moment.
#[derive(Clone)]
pub struct BoardVersion {
    pub id: BoardId,
    pub board: Board,
    /// How the board was made, or how the next one will be.
    pub recipe: Recipe,
    pub source: Source,
    pub provenance: Provenance,
    /// The diagonal rule that the board's file assumes, which holds for this board alone.
    pub assumed_rule: Option<Diagonal>,
    pub scenario: Option<Scenario>,
    pub import: Option<Rc<Import>>,
}

/// How a board came from its file.
pub struct Import {
    pub request: FileRequest,
    pub name: String,
    /// Sentences on whatever was guessed, skipped or opened.
    pub notes: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub struct Scenario {
    pub queries: Rc<[Query]>,
    /// The index of the query that was last put on the board.
    pub picked: usize,
    /// How many queries were left out because they stand on walls.
    pub skipped: usize,
}

impl BoardVersion {
    /// Whether the recipe makes exactly these cells.
    pub fn is_unedited(&self) -> bool {
        self.source.unedited_board(&self.board).is_some()
    }

    pub fn is_maze(&self) -> bool {
        self.source.is_maze(&self.recipe)
    }

    /// The provenance, except that a board whose recipe makes its cells is remakeable, unless its
    /// ends were moved by hand.
    pub fn effective_provenance(&self) -> Provenance {
        if self.is_unedited() && self.provenance != Provenance::Drawn {
            Provenance::Remakeable
        } else {
            self.provenance
        }
    }
}

/// How a board is searched and shown. Undo leaves it alone, unless it came with the board.
#[derive(Clone, Default)]
pub struct Setup {
    pub settings: Settings,
    /// The settings of the other panes of a comparison.
    pub other_panes: Vec<Settings>,
    pub view: View,
}

/// Gives each option the value that it has in `to`, unless it has changed since `from`.
fn change_untouched_options<T: OptionTable>(table: &mut T, from: &T, to: &T) {
    for &key in T::Key::ALL {
        if table.get(key) == from.get(key) {
            table.apply(to.get(key));
        }
    }
}

impl Setup {
    /// Goes from one setup to another, but keeps whatever the user has chosen since the first.
    pub fn apply_change(&mut self, from: &Self, to: &Self) {
        if self.settings.solver == from.settings.solver {
            self.settings.solver = to.settings.solver;
        }
        change_untouched_options(
            &mut self.settings.options,
            &from.settings.options,
            &to.settings.options,
        );
        change_untouched_options(&mut self.view, &from.view, &to.view);
        if self.other_panes == from.other_panes {
            self.other_panes.clone_from(&to.other_panes);
        }
        let is_as_described = self.settings == to.settings && self.other_panes == to.other_panes;
        self.view.example = to.view.example.filter(|_| is_as_described);
    }
}
