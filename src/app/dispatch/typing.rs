//! Keystrokes in a field. Each counts at once and takes the place of the one before, so a size of
//! `151` never crops a drawing to `15`, and one Undo takes back all that was typed.

use super::Dispatcher;
use crate::app::Action;
use crate::app::document::{HistoryStep, RedoHistory};
use crate::error::Result;
use crate::generate::{Recipe, RecipeChange};
use crate::options::OptionTable;

/// How things stood before the first keystroke.
pub struct Typing {
    /// The document's count of changes.
    changes: u64,
    /// The recipe that the controls showed, whose board may still have been loading.
    recipe: Recipe,
    redo_history: RedoHistory,
}

impl Dispatcher<'_> {
    pub(super) fn type_in(&mut self, action: Action, is_first: bool) {
        let recipe = match self.app.typing.take().filter(|_| !is_first) {
            Some(Typing { changes, recipe, redo_history }) => {
                if self.app.document.changes() > changes {
                    self.undo_last_keystroke();
                    self.app.document.set_redo_history(redo_history);
                }
                recipe
            }
            None => self.app.recipe().clone(),
        };
        self.app.document.end_edit_group();
        let changes = self.app.document.changes();
        self.app.typing = Some(Typing {
            changes,
            recipe: recipe.clone(),
            redo_history: self.app.document.redo_history(),
        });
        let result = match self.resolved(action) {
            Action::SetRecipe(change) => self.retype_recipe(recipe, &change),
            action => self.route(action),
        };
        self.out.update.refusal = result.and(self.follow_up()).err();
    }

    /// Typing the board's own value again leaves the board alone, with all that is drawn on it.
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
    fn undo_last_keystroke(&mut self) {
        let id = self.app.document.version().id;
        self.step_history(HistoryStep::Undo);
        if self.app.document.version().id != id {
            self.storage().discard(id);
        }
    }
}
