//! One search on screen, which may still be being worked out.

use crate::board::Board;
use crate::replay::ComputedRun;
use crate::search::Settings;

pub struct Run {
    pub board: Board,
    pub settings: Settings,
    /// Absent until the run's job is done, and for good if the solver cannot run on the board.
    pub solved: Option<Box<ComputedRun>>,
}

impl Run {
    pub fn new(board: &Board, settings: Settings) -> Self {
        Self { board: board.clone(), settings, solved: None }
    }

    pub fn is_pending(&self) -> bool {
        self.solved.is_none() && self.settings.check(&self.board).is_ok()
    }

    pub fn solved(&self) -> Option<&ComputedRun> {
        self.solved.as_deref()
    }

    /// The run, if its last step is on screen.
    pub fn finished(&self) -> Option<&ComputedRun> {
        self.solved().filter(|solved| solved.replay.is_at_end())
    }
}
