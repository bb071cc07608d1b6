//! What can be saved, and the choices in the dialog that saves a picture.

use crate::export::Format;
use crate::options::choices;
use crate::search::Settings;
use crate::trial::Optimum;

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
    /// A link to the step on screen.
    Link,
    Path,
    Trace,
    /// The board as a checked program reads it.
    ProgramInput,
    ScenarioResults,
}

/// A picture that is being got ready to save.
#[derive(Clone, Default)]
pub struct PictureExport {
    pub choices: PictureChoices,
    /// The solutions that no run has, as they are worked out: one for each pane's rule.
    pub optima: Vec<(Settings, Optimum)>,
    /// The file that waits for them.
    pub pending: Option<PictureFormat>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct PictureChoices {
    pub solution: bool,
    /// All else that a run or a game has left on the board.
    pub search: bool,
    /// Whether a search has a caption and a legend.
    pub is_explained: bool,
    /// Whether it shows the whole board, however the screen is zoomed.
    pub whole: bool,
    /// Whether a GIF begins with the making of the board.
    pub carving: bool,
    pub size: PictureSize,
}

choices! {
    #[derive(Default)]
    enum PictureSize as "picture size" {
        Small = ("600", "600 pixels"),
        Medium = ("1000", "1,000 pixels"),
        #[default]
        Large = ("2000", "2,000 pixels"),
        Poster = ("4000", "4,000 pixels"),
    }
}

impl PictureSize {
    /// The length of the longer side.
    pub fn pixels(self) -> u32 {
        [600, 1000, 2000, 4000][self as usize]
    }
}
