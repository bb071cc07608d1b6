//! What comes of an action: an update for the browser, and follow-ups for the rest of the app.

use super::action::Action;
use super::document::BoardVersion;
use super::jobs::Job;
use super::loading::Load;
use super::storage::Bookmark;
use super::timeline::Run;
use crate::board::Board;
use crate::error::Error;
use crate::render::Damage;
use crate::render::list::Sheet;
use crate::replay::ComputedRun;

/// What an action has changed, and what the browser must do about it.
#[derive(Default)]
pub struct Update {
    /// The part of the board to draw again.
    pub damage: Damage,
    /// Whether the settings, the tools or the legend may read differently.
    pub are_controls_stale: bool,
    /// Whether the link to what is on screen may.
    pub is_link_stale: bool,
    pub effects: Vec<Effect>,
    /// Why a keystroke was refused. Its field shows that, in place of a notice.
    pub refusal: Option<Error>,
}

pub enum Effect {
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// The browser draws the sheet, and writes the PNG.
    DownloadPng {
        name: String,
        sheet: Sheet,
        /// Goes inside the file, so that it opens as the board that it shows.
        link: Option<String>,
    },
    /// Opens the browser's Print, once the page is drawn.
    Print,
    /// Scrolls to the board, which on a phone is far above the buttons that deal a new one.
    ShowBoard,
    /// Asks the browser not to clear its storage unbidden.
    Persist,
    /// Leaves an entry in the browser's history for Back to return to, with its fragment.
    LeaveEntry(Box<Bookmark>, String),
}

/// What a handler wants done to parts that it was not lent. The dispatcher does these in order, as
/// soon as the handler returns, and even if that failed.
pub enum Followup {
    /// An action, as if the user had sent it.
    Act(Box<Action>),
    /// Starts a job, which the follow-ups before it would cancel.
    Start(Job),
    /// Leaves the board for one that is on its way.
    Load(Load),
    /// Goes on to another version of the board, as one change to undo.
    Commit(Box<BoardVersion>),
    /// Goes on to a small board that a check or a search for counterexamples has found.
    ShowFoundBoard(Board),
    /// What is searched for has changed, so the search on screen is made again or dropped.
    SettingsChanged,
    ClearTimeline,
    SolveFromStart,
    SolveWithoutAnimation,
    /// Shows what the user's own search answered, if that was for this board.
    ShowAnswer,
    /// Gives the run of the pane with this index its result.
    ShowSolved(usize, Box<ComputedRun>),
    /// Shows these runs side by side, at their ends, with the whole board in view.
    ShowRuns(Vec<Run>),
    /// Pans just enough to keep the player in view.
    FollowPlayer,
    /// Leaves an entry for what is on screen in the browser's history.
    LeaveHistoryEntry,
    /// Says something about the follow-ups before it, which would clear an earlier remark.
    Remark(String),
}

#[derive(Default)]
pub struct Outbox {
    pub update: Update,
    pub followups: Vec<Followup>,
}

impl Outbox {
    pub fn redraw(&mut self) {
        self.update.damage = Damage::All;
    }

    /// Redraws the board and the controls, and rewrites the link.
    pub fn refresh_all(&mut self) {
        self.redraw();
        self.update.are_controls_stale = true;
        self.update.is_link_stale = true;
    }

    pub fn effect(&mut self, effect: Effect) {
        self.update.effects.push(effect);
    }

    pub fn then(&mut self, followup: Followup) {
        self.followups.push(followup);
    }

    pub fn then_act(&mut self, action: impl Into<Action>) {
        self.then(Followup::Act(Box::new(action.into())));
    }
}
