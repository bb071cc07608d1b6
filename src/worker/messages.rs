//! What the page can ask of its worker, and what comes back.

use serde::{Deserialize, Serialize};

use super::paper::Product;
use crate::board::{Board, Point};
use crate::check::{Advice, Marks, Reply, Task};
use crate::error::Result;
use crate::options::Choice;
use crate::scene::submission::{Mistake, Signature};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Writes the board of a link in the format with this id. The reply is the file.
    File { link: String, format: String },
    /// Begins to make something of a link to Make, in place of any other such product. The reply is
    /// a [`PaperStep`](super::PaperStep).
    BeginPaper { product: Product, link: String },
    /// The reply is the next step.
    ContinuePaper(Product),
    /// Judges one run of a program. The reply is a [`Judgement`](crate::check::Judgement).
    Judge { task: WireTask, board: WireBoard, reply: Reply },
    /// Begins a check, in place of any other. The reply is its first [`CheckStep`].
    BeginCheck(WireTask),
    /// Gives the check what the program made of its last question. The reply is the next step.
    ContinueCheck(Reply),
    /// Begins a GIF, in place of any other.
    BeginGif,
    /// Adds the order's pixels to those that the GIF's palette is chosen for.
    SampleGif,
    /// Adds the order's pixels as a frame, which stays for `delay` hundredths of a second.
    AddFrame { width: u32, height: u32, delay: u16 },
    /// Lets the last frame stay longer.
    HoldFrame { delay: u16 },
    /// The reply is the GIF.
    FinishGif,
}

/// Each lane has a worker of its own, so no order waits for one of another lane, and ending one
/// worker breaks off nothing else.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    Files,
    Pages,
    Checks,
    Gif,
}

impl Lane {
    pub const ALL: [Self; 4] = [Self::Files, Self::Pages, Self::Checks, Self::Gif];
}

impl Request {
    pub(super) fn lane(&self) -> Lane {
        match self {
            Self::BeginPaper { product: Product::Preview, .. }
            | Self::ContinuePaper(Product::Preview) => Lane::Pages,
            Self::File { .. } | Self::BeginPaper { .. } | Self::ContinuePaper(_) => Lane::Files,
            Self::Judge { .. } | Self::BeginCheck(_) | Self::ContinueCheck(_) => Lane::Checks,
            Self::BeginGif
            | Self::SampleGif
            | Self::AddFrame { .. }
            | Self::HoldFrame { .. }
            | Self::FinishGif => Lane::Gif,
        }
    }
}

/// How a check goes on.
#[derive(Serialize, Deserialize)]
pub enum CheckStep {
    /// The program is to be run on this input.
    Ask {
        input: String,
        milliseconds: f64,
        progress: String,
        fraction: Option<f64>,
    },
    Done(WireSummary),
}

/// A [`Summary`](crate::check::Summary), as far as the page shows it.
#[derive(Serialize, Deserialize)]
pub struct WireSummary {
    pub marks: Marks,
    /// What the program was judged as, and what a pass has shown.
    pub assurance: String,
    pub advice: Vec<Advice>,
    /// The smallest board that the program gets wrong, and then one for each mistake that this does
    /// not show. Empty for a pass.
    pub examples: Vec<WireExample>,
    /// Each named mistake, with the index of the example that shows it.
    pub mistakes: Vec<(Mistake, usize)>,
}

#[derive(Serialize, Deserialize)]
pub struct WireExample {
    pub board: WireBoard,
    pub reply: Reply,
    /// All the program's mistakes, with those first that this board shows.
    pub mistakes: Vec<Mistake>,
}

/// A [`Task`], with its choices by their ids.
#[derive(Serialize, Deserialize)]
pub struct WireTask {
    intent: String,
    heuristic: Option<String>,
    diagonal: String,
    has_costs: bool,
}

impl WireTask {
    pub fn new(task: Task) -> Self {
        Self {
            intent: task.intent.id().into(),
            heuristic: task.heuristic.map(|heuristic| heuristic.id().into()),
            diagonal: task.diagonal.id().into(),
            has_costs: task.has_costs,
        }
    }

    pub fn to_task(&self) -> Result<Task> {
        Ok(Task {
            intent: Choice::parse(&self.intent)?,
            heuristic: self.heuristic.as_deref().map(Choice::parse).transpose()?,
            diagonal: Choice::parse(&self.diagonal)?,
            has_costs: self.has_costs,
            signature: Signature::Board,
        })
    }
}

/// A board as a program is told of it: squares, with one goal.
#[derive(Serialize, Deserialize)]
pub struct WireBoard {
    width: u32,
    height: u32,
    cells: Vec<u8>,
    ends: [(u32, u32); 2],
}

impl WireBoard {
    pub fn new(board: &Board) -> Self {
        Self {
            width: board.width(),
            height: board.height(),
            cells: board.grid.rows().flatten().copied().collect(),
            ends: [board.start(), board.goal()].map(|end| (end.x, end.y)),
        }
    }

    pub fn to_board(&self) -> Result<Board> {
        let [start, goal] = self.ends.map(|(x, y)| Point::new(x, y));
        Board::new(self.width, self.height, &self.cells, start, goal)
    }
}
