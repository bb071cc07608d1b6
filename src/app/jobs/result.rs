//! The results of jobs, by the part of the app that takes each.

use crate::app::check::CheckResult;
use crate::app::import::FirstReading;
use crate::app::loading::Loaded;
use crate::app::outbox::Effect;
use crate::app::play::PlayResult;
use crate::app::storage::StorageResult;
use crate::app::study::StudyResult;
use crate::error::Result;
use crate::replay::ComputedRun;
use crate::search::Settings;
use crate::trial::Optimum;
use crate::worker::Preview;

pub enum JobResult {
    Loaded(Box<Loaded>),
    /// The run of the pane with this index.
    Searched(usize, Box<ComputedRun>),
    /// The path for a picture, under these settings.
    Solution(Settings, Optimum),
    Effect(Effect),
    Storage(StorageResult),
    Study(StudyResult),
    Play(PlayResult),
    /// Make shows a failure in place of its pages.
    Make(Result<Preview>),
    Check(CheckResult),
    Import(Box<FirstReading>),
}
