//! What a search reports. The events say all that happened and why, so that nothing which shows a
//! search has to work it out again.

use crate::board::{Cell, Cost, Direction, End};
use crate::work::Listener;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// A cell left the queue for good.
    Expanded(Node),
    /// An edge out of the cell just expanded was tried. Only a listener that wants detail hears of
    /// it.
    Relaxed(Relaxation),
    /// A cell joined the queue, or a cheaper path to a queued cell was found.
    Queued { node: Node, parent: Option<Cell> },
    /// The cell just queued is one that the other side has reached.
    Met(Meeting),
    /// A cell went on the stack, which is now `depth` high.
    Pushed {
        node: Node,
        /// The move that led to the cell. The start has none.
        direction: Option<Direction>,
        depth: u32,
        why: PushReason,
    },
    /// A cell left the stack.
    Popped {
        cell: Cell,
        /// The move that had led to the cell. The start has none.
        direction: Option<Direction>,
        why: PopReason,
    },
    /// The top of the stack means to push this cell later, at `depth`.
    Held { cell: Cell, depth: u32 },
    /// A neighbour of the cell being pushed lies past the threshold.
    CutOff(Node),
    /// A walker tried a passage out of this cell, found its far end chalked, and came back.
    TurnedBack {
        cell: Cell,
        /// The direction of the passage.
        direction: Direction,
    },
    /// A dead end was filled.
    Filled { cell: Cell },
    /// A round of iterative deepening began.
    Round(Round),
    /// The last event of the last step.
    Stopped(Stop),
}

impl Event {
    /// The cell that a step works on, if this is the event that names it.
    pub fn subject(self) -> Option<Cell> {
        match self {
            Self::Expanded(node) | Self::Pushed { node, .. } => Some(node.cell),
            Self::Popped { cell, .. } | Self::TurnedBack { cell, .. } | Self::Filled { cell } => {
                Some(cell)
            }
            _ => None,
        }
    }

    /// Whether this counts among the cells expanded.
    pub fn is_expansion(self) -> bool {
        matches!(self, Self::Expanded(_) | Self::Pushed { .. } | Self::Filled { .. })
    }
}

/// A cell with the g, h and priority that one path to it gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Node {
    /// The end from which that half of the search began.
    pub side: End,
    pub cell: Cell,
    pub g: Cost,
    /// The estimate, without its weight.
    pub h: Cost,
    /// A hundred times what the solver orders by, so that it is whole under any weight.
    pub priority: Cost,
}

/// The best path to a cell that one side knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Known {
    pub node: Node,
    pub is_expanded: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Relaxation {
    /// The edge's far end, as it would be if reached by this edge.
    pub offer: Node,
    /// The earlier cell from which the edge runs, if not from the one expanded.
    pub shortcut: Option<Cell>,
    pub result: RelaxationResult,
}

/// Whether an edge was taken and why, with what was known of its far end until then.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RelaxationResult {
    New,
    Cheaper(Known),
    NoCheaper(Known),
    /// An expanded cell is never reopened.
    Expanded(Known),
    /// The far end is new, but no path that goes this way can stay within the budget.
    OverBudget,
}

impl RelaxationResult {
    pub fn before(self) -> Option<Known> {
        match self {
            Self::New | Self::OverBudget => None,
            Self::Cheaper(known) | Self::NoCheaper(known) | Self::Expanded(known) => Some(known),
        }
    }
}

/// A path made of the two sides' paths to one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Meeting {
    pub cell: Cell,
    /// The cell's g from the start, and from the goal.
    pub halves: [Cost; 2],
    /// The cost of an earlier path that is no worse, and so is kept instead.
    pub beaten_by: Option<Cost>,
}

/// Why a cell was pushed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PushReason {
    Start,
    FirstUnvisited,
    WithinThreshold(Cost),
    SeekingWall,
    AlongWall,
    Unchalked,
}

/// Why a cell was popped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PopReason {
    NothingToTry,
    /// A walker came back to an earlier cell of its route.
    Loop,
    AllChalked,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Round {
    /// Rounds count from 1.
    pub number: u32,
    pub threshold: Cost,
}

/// How a search ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The search reached the goal.
    Found,
    /// The search proved that the goal cannot be reached, or found no path within its budget.
    NoPath,
    /// The search ran out of time. A bare [`Search`](crate::Search) has no clock, and never ends
    /// this way.
    TimeLimit,
    /// The wall follower found itself walking in a circle. A path may still exist.
    GaveUp,
    /// No goal can be reached, and the path leads to the nearest cell that can. Only a search that
    /// is [told to](crate::Settings::with_nearest) ends this way.
    Nearest,
}

impl Outcome {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Found => "found",
            Self::NoPath => "no-path",
            Self::TimeLimit => "time-limit",
            Self::GaveUp => "gave-up",
            Self::Nearest => "nearest",
        }
    }
}

/// Why a search ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    AtGoal,
    /// Two sides settled for their best path, whose halves meet in `cell`.
    Joined {
        cell: Cell,
        cost: Cost,
        grounds: JoinReason,
    },
    QueueEmpty(End),
    StackEmpty,
    /// A round ended in which the threshold held nothing back.
    NothingCutOff,
    /// A walker is at the start, with every passage from it chalked.
    AllChalked,
    WalledIn,
    /// A walker was about to repeat its first move along the wall.
    Circled,
    /// A flow field has every cell that can reach a goal.
    Covered {
        has_start: bool,
    },
    /// This end is closed, so there was no search.
    ClosedEnd(End),
}

/// Why two sides look no further.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JoinReason {
    /// The g at the heads of the start's and the goal's queues.
    HeadsAddUp([Cost; 2]),
    HeadReaches(Node),
    FirstContact,
    QueueEmpty(End),
}

impl Stop {
    /// Tells the listener, and gives the outcome for the step to return.
    #[inline(always)]
    pub fn report(self, listener: &mut impl Listener<Event>) -> Outcome {
        listener.on_event(Event::Stopped(self));
        match self {
            Self::AtGoal | Self::Joined { .. } | Self::Covered { has_start: true } => {
                Outcome::Found
            }
            Self::Circled => Outcome::GaveUp,
            Self::QueueEmpty(_)
            | Self::StackEmpty
            | Self::NothingCutOff
            | Self::AllChalked
            | Self::Covered { has_start: false }
            | Self::ClosedEnd(_)
            | Self::WalledIn => Outcome::NoPath,
        }
    }
}
