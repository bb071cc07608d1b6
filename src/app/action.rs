//! Everything that can happen to the app, and what comes of it.

use std::cmp::Ordering;
use std::rc::Rc;

use super::activity::{CheckAction, GameAction, MakeAction};
use super::dialog::{Dialog, PictureChoices};
use super::editor::EditorAction;
use super::import::{LegendAction, Request, Upload};
use super::library::{Bookmark, LibraryAction};
use super::timeline::TimelineAction;
use crate::board::Point;
use crate::error::{Error, Result};
use crate::export::Format;
use crate::format::reply::ReaderReply;
use crate::generate::{Mask, RecipeChange};
use crate::options::choices;
use crate::render::Damage;
use crate::render::list::Sheet;
use crate::scene::{Mode, ViewChange};
use crate::search::{OptionChange, Settings, Solver};
use crate::study::StepQuery;
use crate::worker::order::Order;

#[derive(Clone)]
pub enum Action {
    /// Time has passed, so slow work and animation may go on.
    Tick,
    /// The user did something that has no action of its own.
    Stir,
    /// What the text of a field means after a keystroke. It takes the place of the keystroke before,
    /// unless it `is_first` since the field was entered.
    Type {
        action: Box<Action>,
        is_first: bool,
    },
    Editor(EditorAction),
    Timeline(TimelineAction),
    Game(GameAction),
    Make(MakeAction),
    Check(CheckAction),
    Library(LibraryAction),

    /// The page has loaded on this.
    Begin(Bookmark),
    /// The browser has gone back or forward to this.
    Revisit(Bookmark),
    /// The page is hidden, and may never run again.
    Leave,
    OpenLink(String),
    OpenFiles(Vec<Upload>),
    /// The browser has had some files read.
    Read(Request, Rc<ReaderReply>),
    /// The worker has filled an order, or says why it cannot.
    Filled(Order, Result<Rc<Vec<u8>>>),
    ReopenLegend,
    Legend(LegendAction),
    /// Puts away the notes on how the board was read.
    HideNotes,

    SetRecipe(RecipeChange),
    /// Gives the board an outline, or in Make, the new mazes.
    SetOutline(Option<Mask>),
    NewMaze,
    /// Another maze to play: smaller, of the same size, or larger.
    NextMaze(Ordering),
    /// The maze of a date, given as `2031-04-09`.
    DailyMaze(String),
    ClearBoard,
    /// Puts the start and the goal far apart.
    SpreadEnds,
    Undo,
    Redo,

    SetMode(Mode),
    /// Goes to Make, with the board on its pages.
    MakeOfBoard,
    SetView(ViewChange),
    /// These two name a pane, from 0.
    SetSolver(usize, &'static Solver),
    SetOption(usize, OptionChange),
    /// Takes on the settings that a verdict offers.
    Adopt(Settings),
    AddPane,
    RemovePane(usize),

    /// Takes the search away, and leaves the board.
    ClearPath,
    /// Ends the work whose progress is on show.
    Cancel,
    /// Begins the game or the quiz again.
    Restart,
    /// Answers the quiz with a cell from its table.
    Answer(Point),
    FindStep(StepQuery),
    FindCounterexample,
    /// Zooms in on the cell being inspected, until its figures fit.
    ZoomToNumbers,
    /// Shows the scenario's query with this index.
    PickQuery(usize),
    RunScenario,
    SetPicture(PictureChoices),
    Export(Export),
    /// The browser's own Print has taken the picture on screen.
    Printed,
    /// Where the page is published, for QR codes that are made on this computer's own address.
    SetPublicAddress(String),

    /// Whether the user's system asks for less movement.
    ReduceMotion(bool),
    Show(Dialog),
    CloseDialog,
    /// Reports a failure outside the app, such as a file or a field that cannot be read.
    Fail(Error),
    Dismiss,
}

impl Action {
    /// Whether it comes without the user meaning anything by it.
    pub(super) fn is_passive(&self) -> bool {
        matches!(
            self,
            Self::Tick
                | Self::ReduceMotion(_)
                | Self::Leave
                | Self::Read(..)
                | Self::Filled(..)
                | Self::Check(CheckAction::Replied(..))
                | Self::Game(GameAction::LetGo(_))
                | Self::Library(LibraryAction::Refresh)
                | Self::Editor(EditorAction::Hover(_) | EditorAction::Resize { .. })
        )
    }
}

/// Lets each part's own actions be sent as they are.
macro_rules! part_actions {
    ($($variant:ident($action:ty)),+) => {
        $(impl From<$action> for Action {
            fn from(action: $action) -> Self {
                Self::$variant(action)
            }
        })+
    };
}

part_actions!(
    Editor(EditorAction),
    Timeline(TimelineAction),
    Game(GameAction),
    Make(MakeAction),
    Check(CheckAction),
    Library(LibraryAction),
    Legend(LegendAction),
    SetRecipe(RecipeChange),
    SetView(ViewChange),
    Export(Export)
);

choices! {
    enum PictureFormat as "picture" {
        Png = ("png", "PNG"),
        Svg = ("svg", "SVG"),
        Gif = ("gif", "GIF"),
    }
}

/// A file to save.
#[derive(Clone, Copy)]
pub enum Export {
    Board(Format),
    /// A program that makes this search on the board.
    Code(Format, Settings),
    /// What is on screen, as the dialog has it.
    Picture(PictureFormat),
    /// A link to the step on screen.
    Link,
    Path,
    Trace,
    /// The board as a checked program reads it.
    Question,
    ScenarioResults,
    AllBoards,
}

/// What an action has changed, and what the browser must do about it.
#[derive(Default)]
pub struct Update {
    /// The part of the board to draw again.
    pub damage: Damage,
    /// Whether the settings, the tools or the legend may read differently.
    pub controls: bool,
    /// Whether the link to what is on screen may.
    pub link: bool,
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
