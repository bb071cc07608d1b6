//! Undo and redo.

use super::App;
use crate::board::History;
use crate::scene::Scene;

/// An earlier scene, to go back to.
pub struct Memento {
    pub scene: Scene,
    /// Whether the change also brought settings, so that undoing it must take them back.
    with_settings: bool,
    /// Whether the change only adjusted the loops.
    pub adjusted: bool,
}

type Travel = fn(&mut History<Memento>, &dyn Fn(&Memento) -> Memento) -> Option<Memento>;

impl App {
    pub(super) fn memento(&self, with_settings: bool, adjusted: bool) -> Memento {
        Memento { scene: self.scene.clone(), with_settings, adjusted }
    }

    pub(super) fn remember(&mut self, memento: Memento) {
        let bytes = memento.scene.board.layout().len();
        self.history.remember(memento, bytes);
    }

    /// Undoes or redoes.
    pub(super) fn travel(&mut self, way: Travel) {
        self.end_gesture();
        self.loading = None;
        let scene = &self.scene;
        let present = |other: &Memento| Memento { scene: scene.clone(), adjusted: false, ..*other };
        let Some(Memento { mut scene, with_settings, .. }) = way(&mut self.history, &present)
        else {
            return;
        };
        if !with_settings {
            (scene.mode, scene.others) = (self.scene.mode, self.scene.others.clone());
            (scene.settings, scene.view) = (self.scene.settings, self.scene.view);
        }
        self.scene = scene;
        // This may be another board altogether, whose work must not be saved over the last one's.
        if with_settings || self.scene.as_made().is_some() {
            self.keeping.slot = None;
        }
        if with_settings {
            self.stop();
        }
        self.board_changed();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }
}
