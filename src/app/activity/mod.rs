//! What the user is doing with the board: one variant for each mode, with what only that mode has.

mod check;
mod make;
mod pauses;
mod play;
mod revealed;

use std::rc::Rc;
use std::sync::Arc;

pub use check::{Check, CheckAction, Highlight};
pub use make::{Make, MakeAction};
pub use pauses::{Pause, Pauses};
pub use play::{GameAction, GameState, Play, Unranked};
pub use revealed::Revealed;

use crate::board::{CellSet, Grid};
use crate::format::scenario::Query;
use crate::quiz::Quiz;
use crate::scene::Mode;
use crate::search::Settings;
use crate::study::Rank;
use crate::trial::BatchAnswer;

pub enum Activity {
    Solve { overestimates: Option<CellSet>, results: Option<ScenarioResults> },
    Compare { ranking: Option<Vec<Rank>> },
    Play(Box<Play>),
    Quiz(Quiz),
    Make(Make),
    Check(Check),
}

/// The answers to all of a scenario's queries, and what they hold for.
pub struct ScenarioResults {
    pub queries: Rc<[Query]>,
    pub grid: Arc<Grid>,
    pub settings: Settings,
    pub answers: Vec<BatchAnswer>,
}

impl ScenarioResults {
    pub fn matched(&self) -> usize {
        self.queries
            .iter()
            .zip(&self.answers)
            .filter(|(query, answer)| answer.matches(query))
            .count()
    }
}

impl Default for Activity {
    fn default() -> Self {
        Self::Solve { overestimates: None, results: None }
    }
}

impl Activity {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Solve { .. } => Mode::Solve,
            Self::Compare { .. } => Mode::Compare,
            Self::Play(_) => Mode::Play,
            Self::Quiz(_) => Mode::Quiz,
            Self::Make(_) => Mode::Make,
            Self::Check(_) => Mode::Check,
        }
    }

    pub fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn play_mut(&mut self) -> Option<&mut Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn make(&self) -> Option<&Make> {
        if let Self::Make(make) = self { Some(make) } else { None }
    }

    pub fn check(&self) -> Option<&Check> {
        if let Self::Check(check) = self { Some(check) } else { None }
    }

    /// The cells whose estimate is too high, once they are worked out.
    pub fn overestimates(&self) -> Option<&CellSet> {
        if let Self::Solve { overestimates, .. } = self { overestimates.as_ref() } else { None }
    }

    pub fn ranking(&self) -> Option<&[Rank]> {
        if let Self::Compare { ranking } = self { ranking.as_deref() } else { None }
    }

    /// Drops what was worked out from the board and the settings.
    pub fn forget_findings(&mut self) {
        match self {
            Self::Solve { overestimates, .. } => *overestimates = None,
            Self::Compare { ranking } => *ranking = None,
            Self::Make(make) => make.is_ordered = false,
            Self::Check(check) => check.pass = None,
            Self::Play(_) | Self::Quiz(_) => {}
        }
    }
}
