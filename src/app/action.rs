//! Everything that can happen to the app.

use std::rc::Rc;

use super::check::CheckAction;
use super::dialog::Dialog;
use super::editor::EditorAction;
use super::export::{Export, PictureChoices, PictureFormat};
use super::import::{ImportAction, LegendAction};
use super::make::MakeAction;
use super::play::PlayAction;
use super::quiz::QuizAction;
use super::storage::{Bookmark, StorageAction};
use super::study::StudyAction;
use super::timeline::TimelineAction;
use crate::error::{Error, Result};
use crate::generate::{Outline, RecipeChange};
use crate::scene::{Mode, ViewChange};
use crate::search::{OptionChange, Settings, Solver};
use crate::worker::Order;

#[derive(Clone)]
pub enum Action {
    /// Time has passed, so slow work and animation may go on.
    Tick,
    /// The user did something that has no action of its own.
    UserActivity,
    /// What the text of a field means after a keystroke. It takes the place of the keystroke before,
    /// unless it `is_first` since the field was entered.
    Type {
        action: Box<Action>,
        is_first: bool,
    },

    Editor(EditorAction),
    Timeline(TimelineAction),
    Storage(StorageAction),
    Study(StudyAction),
    Play(PlayAction),
    Quiz(QuizAction),
    Make(MakeAction),
    Check(CheckAction),
    Import(ImportAction),

    /// The page has loaded on this bookmark.
    Begin(Bookmark),
    /// The browser has gone back or forward to this bookmark.
    Revisit(Bookmark),
    /// The page is hidden, and may never run again.
    Leave,
    OpenLink(String),
    /// Opens the board or the code under this key in storage.
    OpenSaved(String),
    /// The worker has filled an order, or says why it cannot.
    WorkerReplied(Order, Result<Rc<Vec<u8>>>),

    SetRecipe(RecipeChange),
    /// Gives the board an outline, or in Make, the new mazes.
    SetOutline(Option<Outline>),
    NewMaze,
    ClearBoard,
    /// Puts the start and the goal far apart.
    SpreadEnds,
    Undo,
    Redo,

    SetMode(Mode),
    SetView(ViewChange),
    /// Sets the solver of the pane with this index.
    SetSolver(usize, &'static Solver),
    /// Sets an option of the pane with this index.
    SetOption(usize, OptionChange),
    /// Takes on the settings that a verdict offers.
    ApplyFix(Settings),
    AddPane,
    RemovePane(usize),

    /// Takes the search away, and leaves the board.
    ClearPath,
    /// Ends the work whose progress is on show.
    Cancel,
    /// Begins the game or the quiz again.
    Restart,
    /// Zooms in on the cell being inspected, until its figures fit.
    ZoomToNumbers,
    SetPicture(PictureChoices),
    /// Saves what is on screen, as the dialog has it.
    SavePicture(PictureFormat),
    Export(Export),
    /// Saves every board and all the code as one file.
    SaveAllBoards,
    /// The browser's own Print has taken the picture on screen.
    Printed,

    /// Whether the user's system asks for less movement.
    ReduceMotion(bool),
    Show(Dialog),
    CloseDialog,
    /// Reports a failure outside the app, such as a file or a field that cannot be read.
    Fail(Error),
    /// Puts away the error on show.
    Dismiss,
}

impl Action {
    /// Whether the action comes without the user meaning anything by it.
    pub(super) fn is_passive(&self) -> bool {
        matches!(
            self,
            Self::Tick
                | Self::ReduceMotion(_)
                | Self::Leave
                | Self::WorkerReplied(..)
                | Self::Import(ImportAction::Read(..))
                | Self::Check(CheckAction::Replied(..))
                | Self::Play(PlayAction::LetGo(_))
                | Self::Storage(StorageAction::Refresh)
                | Self::Editor(EditorAction::Hover(_) | EditorAction::Resize { .. })
        )
    }

    /// Whether the action comes many times a second, and so should not redraw the controls unasked.
    pub(super) fn is_frequent(&self) -> bool {
        use EditorAction::{Drag, Hover, Zoom};
        matches!(
            self,
            Self::Tick
                | Self::WorkerReplied(..)
                | Self::Editor(Drag { .. } | Hover(_) | Zoom(..))
                | Self::Timeline(TimelineAction::Seek(_))
        )
    }
}

/// Lets the value of each named variant convert into its enum.
macro_rules! convert_variants {
    ($name:ident: $($variant:ident($value:ty)),+) => {
        $(impl From<$value> for $name {
            fn from(value: $value) -> Self {
                Self::$variant(value)
            }
        })+
    };
}

convert_variants!(
    Action: Editor(EditorAction),
    Timeline(TimelineAction),
    Storage(StorageAction),
    Study(StudyAction),
    Play(PlayAction),
    Quiz(QuizAction),
    Make(MakeAction),
    Check(CheckAction),
    Import(ImportAction),
    SetRecipe(RecipeChange),
    SetView(ViewChange),
    Export(Export)
);

impl From<LegendAction> for Action {
    fn from(action: LegendAction) -> Self {
        Self::Import(ImportAction::Legend(action))
    }
}
