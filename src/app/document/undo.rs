//! Going on to another version of the board, and undoing or redoing that.

use super::Document;
use super::history::{HistoryStep, RedoStack};
use super::version::{BoardVersion, Setup};
use crate::scene::Mode;

#[derive(Clone)]
pub(super) struct UndoEntry {
    version: BoardVersion,
    /// Whether the walls were drawn thin, which suits some boards and not others.
    thin_walls: bool,
    /// Present if the change brought a setup and a mode too.
    setup_change: Option<Box<SetupChange>>,
}

/// How the setup and the mode change on going to an [`UndoEntry`].
#[derive(Clone)]
pub(super) struct SetupChange {
    from: (Setup, Mode),
    to: (Setup, Mode),
}

impl SetupChange {
    fn reversed(&self) -> Self {
        Self { from: self.to.clone(), to: self.from.clone() }
    }
}

/// What Redo could bring back at some moment.
pub struct RedoHistory(RedoStack<UndoEntry>);

impl Document {
    /// Goes on to another version, as one change to undo.
    pub fn commit(&mut self, version: BoardVersion) {
        self.end_edit_group();
        let previous = std::mem::replace(&mut self.version, version);
        self.remember(previous, None);
        self.touch();
    }

    /// Goes on to a board that brings its own setup. `modes` are the mode before and the mode that
    /// the board brings. Without them, there is nothing to undo.
    pub fn open(&mut self, version: BoardVersion, setup: Setup, modes: Option<[Mode; 2]>) {
        self.end_edit_group();
        let previous = std::mem::replace(&mut self.version, version);
        if let Some([before, brought]) = modes {
            let setup_change =
                SetupChange { from: (setup.clone(), brought), to: (self.setup.clone(), before) };
            self.remember(previous, Some(setup_change.into()));
        }
        self.setup = setup;
        self.is_unsaved = true;
    }

    pub(super) fn remember(
        &mut self,
        version: BoardVersion,
        setup_change: Option<Box<SetupChange>>,
    ) {
        let bytes = version.board.layout().len();
        let thin_walls = self.view().thin_walls;
        self.history.remember(UndoEntry { version, thin_walls, setup_change }, bytes);
        self.changes += 1;
    }

    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn redo_history(&self) -> RedoHistory {
        RedoHistory(self.history.future())
    }

    pub fn set_redo_history(&mut self, redo_history: RedoHistory) {
        self.history.set_future(redo_history.0);
    }

    pub fn can_undo(&self) -> bool {
        self.edit_group.is_some() || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.edit_group.is_none() && self.history.can_redo()
    }

    /// Undoes or redoes, in `mode`. If there was anything to do, returns the mode to be in.
    pub fn step_history(&mut self, step: HistoryStep, mut mode: Mode) -> Option<Mode> {
        self.end_edit_group();
        let present = |target: &UndoEntry| UndoEntry {
            version: self.version.clone(),
            thin_walls: self.setup.view.thin_walls,
            setup_change: target.setup_change.as_ref().map(|change| Box::new(change.reversed())),
        };
        let UndoEntry { version, thin_walls, setup_change } = self.history.step(step, present)?;
        self.touch();
        if let Some(change) = setup_change {
            let (old_setup, old_mode) = change.from;
            let (new_setup, new_mode) = change.to;
            self.setup.apply_change(&old_setup, &new_setup);
            if mode == old_mode {
                mode = new_mode;
            }
        }
        if version.id != self.version.id {
            self.setup.view.thin_walls = thin_walls;
        }
        self.version = version;
        Some(mode)
    }
}
