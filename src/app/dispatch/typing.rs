//! Keystrokes in a field. Each counts at once and takes the place of the one before, so a size of
//! `151` never crops a drawing to `15`, and one Undo takes back all that was typed.

use super::Dispatcher;
use crate::app::Action;
use crate::app::document::RedoHistory;
use crate::error::Result;
use crate::generate::{Recipe, RecipeChange};
use crate::options::OptionTable;

/// How things stood before the first keystroke.
pub struct Typing {
    /// The document's count of changes.
    changes: u64,
    /// What the controls showed, which may have been on its way to the board.
    recipe: Recipe,
    redos: RedoHistory,
}

impl Dispatcher<'_> {
    pub(super) fn type_in(&mut self, action: Action, is_first: bool) {
        let recipe = match self.app.typing.take().filter(|_| !is_first) {
            Some(Typing { changes, recipe, redos }) => {
                if self.app.document.changes() > changes {
                    self.take_back();
                    self.app.document.set_redos(redos);
                }
                recipe
            }
            None => self.app.recipe().clone(),
        };
        self.app.document.end_edit_group();
        let changes = self.app.document.changes();
        self.app.typing =
            Some(Typing { changes, recipe: recipe.clone(), redos: self.app.document.redos() });
        let result = match self.resolved(action) {
            Action::SetRecipe(change) => self.retype_recipe(recipe, &change),
            action => self.route(action),
        };
        self.out.update.refusal = result.and(self.follow_up()).err();
    }

    /// Text that comes back to what the board has leaves the board alone, with all that is drawn on it.
    fn retype_recipe(&mut self, before: Recipe, change: &RecipeChange) -> Result<()> {
        let mut typed = before.clone();
        typed.apply(change.clone());
        if typed == self.app.document.version().recipe {
            self.give_up_loading();
            return Ok(());
        }
        self.change_recipe(before, change)
    }

    /// Undoes the last change to the board, and leaves no trace of it.
    fn take_back(&mut self) {
        let id = self.app.document.version().id;
        self.step_history(true);
        if self.app.document.version().id != id {
            self.storage().discard(id);
        }
    }
}
