//! Everything that can happen to the app.

use std::cmp::Ordering;
use std::rc::Rc;
use std::sync::Arc;

use crate::board::{Direction, End, Grid, Point};
use crate::format::picture::Bitmap;
use crate::options::choices;
use crate::search::Settings;

/// A place on the canvas, in device pixels.
pub type Pixel = (f64, f64);

choices! {
    enum Tool as "tool" {
        Wall = ("wall", "Wall"),
        Erase = ("erase", "Erase"),
        Cost = ("cost", "Cost"),
        Start = ("start", "Start"),
        Goal = ("goal", "Goal"),
        Pan = ("pan", "Pan"),
        Inspect = ("inspect", "Inspect"),
    }
}

/// What lies over the page: a dialog, or the print view.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Examples,
    Boards,
    Export,
    Share,
    Help,
    Clear,
    Print,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// Time has passed, so slow work and animation may go on.
    Tick,

    /// Changes a setting, named and written as in a link.
    Set(&'static str, String),
    /// Takes on the settings that a verdict offers.
    Adopt(Settings),
    NewMaze,
    /// Another maze to play: smaller, of the same size, or larger.
    NextMaze(Ordering),
    OpenLink(String),
    OpenFile {
        name: String,
        bytes: Vec<u8>,
    },
    /// Opens one of the readings of an unclear file, or none.
    Resolve(Option<usize>),
    /// A picture has been decoded, and is ready to be traced.
    OpenPicture(Rc<Bitmap>),
    OpenCells(Arc<Grid>),
    PickQuery(String),
    RunScenario,
    /// Saves the board in the browser as recent work.
    Autosave,
    /// Keeps the board under a name.
    Keep(String),
    /// Deletes the board with this storage key.
    Forget(String),
    /// Reports a failure outside the app, such as a file that cannot be read.
    Fail(String),
    Dismiss,
    Show(Option<Sheet>),
    ReduceMotion(bool),

    Pick(Tool),
    /// Sets the cost that the cost tool paints.
    Brush(String),
    /// A pointer went down. `tool` stands in for the picked one, as for the right mouse button.
    Press {
        pointer: i32,
        at: Pixel,
        tool: Option<Tool>,
    },
    Drag {
        pointer: i32,
        at: Pixel,
    },
    Release {
        pointer: i32,
    },
    /// The browser took the pointer away, which is no click.
    Cancel {
        pointer: i32,
    },
    /// The focus came to the board in this pane, or left it.
    ShowCursor {
        pane: usize,
        is_shown: bool,
    },
    /// With `draws`, the tool is used on the way.
    MoveCursor {
        way: Direction,
        draws: bool,
    },
    CursorTo(End),
    /// Uses the picked tool, or this one, on the cursor's cell.
    PressCursor(Option<Tool>),
    Undo,
    Redo,
    ClearBoard,
    /// Puts the start and the goal far apart.
    SpreadEnds,

    Resize {
        width: u32,
        height: u32,
        ratio: f64,
    },
    /// Zooms about a pixel, or else the cursor, the player or the middle.
    Zoom(f64, Option<Pixel>),
    Fit,

    /// Solves, pauses or resumes, whichever fits.
    Toggle,
    Reverse,
    StepForward,
    StepBack,
    Seek(u64),
    Skip,
    /// Ends whatever is being worked out or shown, and leaves the board.
    Stop,

    /// A direction key went down, or a finger swiped. `run` reverses the choice between a single
    /// move and running to the next junction.
    Steer {
        way: Direction,
        run: bool,
    },
    /// That key came up, or all did.
    LetGo(Option<Direction>),
    Hint,
    RestartGame,

    /// The pointer is over this pixel with no button down, or has left.
    Hover(Option<Pixel>),
    /// Answers the quiz with a cell from its table.
    Answer(Point),
    StepInto,
    SeekExpansion(Point),
    SeekDifference,
    FindCounterexample,
    /// Changes a setting of one of the other panes of a comparison.
    SetOther(usize, &'static str, String),
    AddOther,
    RemoveOther(usize),
}

impl Action {
    /// Whether it finishes a dialog's work, or brings something that a dialog would hide or misstate.
    pub(super) fn ends_a_dialog(&self) -> bool {
        use Action::{ClearBoard, Fail, OpenCells, OpenFile, OpenLink, OpenPicture, Stop};
        matches!(
            self,
            OpenLink(_)
                | OpenFile { .. }
                | OpenPicture(_)
                | OpenCells(_)
                | Fail(_)
                | Stop
                | ClearBoard
        )
    }

    /// In a quiz only answers may do that.
    pub(super) fn moves_the_timeline(&self) -> bool {
        matches!(
            self,
            Self::Toggle
                | Self::Reverse
                | Self::StepForward
                | Self::StepBack
                | Self::Seek(_)
                | Self::Skip
        )
    }
}
