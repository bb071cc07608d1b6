//! The kinds of job, what cancels each, and which of them the user waits for.

use crate::app::document::BoardId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JobKind {
    /// Reading a file, or making a board.
    Load,
    Search,
    FindStep,
    Counterexample,
    /// Checking the user's own search.
    Check,
    Ranking,
    Scenario,
    Overestimates,
    Metrics,
    BestRoute,
    Hint,
    Rival,
    /// Finding the path for a picture.
    Solution,
    Export,
    /// Making the pages of a booklet.
    Booklet,
    Thumbnail,
    Autosave(BoardId),
    /// Saving the board under a name.
    Keep,
    /// Packing cells that are not saved, for the link's sake.
    Pack,
}

/// What a job depends on. A change to that cancels the job.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Board,
    Search,
    Mode,
    Dialog,
    /// The job has its own copy of all that it needs.
    Nothing,
}

impl JobKind {
    pub(super) fn scope(self) -> Scope {
        match self {
            Self::Metrics => Scope::Board,
            Self::Search
            | Self::FindStep
            | Self::Counterexample
            | Self::Check
            | Self::Ranking
            | Self::Overestimates => Scope::Search,
            Self::BestRoute | Self::Hint | Self::Rival | Self::Booklet | Self::Scenario => {
                Scope::Mode
            }
            Self::Solution | Self::Thumbnail => Scope::Dialog,
            Self::Load | Self::Export | Self::Autosave(_) | Self::Keep | Self::Pack => {
                Scope::Nothing
            }
        }
    }

    /// Whether the user waits for such a job, so that its progress is shown and it can be cancelled.
    pub(super) fn is_awaited(self) -> bool {
        use JobKind::{
            Check, Counterexample, Export, FindStep, Load, Ranking, Scenario, Search, Solution,
        };
        matches!(
            self,
            Load | Search
                | FindStep
                | Counterexample
                | Check
                | Ranking
                | Scenario
                | Solution
                | Export
        )
    }
}
