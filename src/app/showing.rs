//! What the components show, read from the app's state.

use super::studying::Quest;
use super::{App, Motion, Play, Run};
use crate::board::in_moves;
use crate::figures::{count, decimal, grouped};
use crate::lab::study::Hunt;
use crate::lab::trial::Batch;
use crate::scene::{Mode, Moment};
use crate::search::Outcome;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Idle,
    Running,
    Paused,
    Ended(Outcome),
}

impl Status {
    pub fn id(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Running => "running",
            Self::Paused => "paused",
            Self::Ended(outcome) => outcome.id(),
        }
    }
}

/// Slow work in hand.
#[derive(Debug, Clone, PartialEq)]
pub struct Progress {
    pub text: String,
    pub fraction: Option<f64>,
}

impl App {
    pub fn status(&self) -> Status {
        if self.is_working() || self.playhead.motion != Motion::Paused {
            Status::Running
        } else if self.is_partly_shown() {
            Status::Paused
        } else {
            let finished = self.runs().iter().find_map(Run::finished);
            finished.map_or(Status::Idle, |solved| Status::Ended(solved.report.outcome))
        }
    }

    fn running_batch(&self) -> Option<&Batch> {
        self.scenario.as_ref().filter(|scenario| scenario.is_running())?.batch.as_ref()
    }

    fn is_working(&self) -> bool {
        self.loading.is_some() || !self.playhead.arrived
    }

    /// The milliseconds until the next [`Tick`](super::Action::Tick) is wanted, if one is.
    pub fn next_tick(&self) -> Option<u32> {
        let busy = (self.is_working()
            || self.running_batch().is_some()
            || self.is_studying()
            || self.needs_survey())
        .then_some(0);
        let moving = (self.playhead.motion != Motion::Paused).then_some(8);
        [busy, moving, self.play.as_ref().and_then(Play::next_tick)].into_iter().flatten().min()
    }

    pub fn progress(&self) -> Option<Progress> {
        let (text, fraction) = if let Some(loading) = &self.loading {
            (loading.build.progress(), None)
        } else if let Some(trial) = self.runs().iter().find_map(Run::trial) {
            let stats = trial.stats();
            let text = match stats.round {
                _ if trial.is_checking() => "Checking the result".into(),
                Some(round) => format!(
                    "Round {}, threshold {}",
                    round.number,
                    decimal(in_moves(round.threshold))
                ),
                None => format!("Searching: {}", count(stats.expanded, "cell")),
            };
            (text, trial.fraction())
        } else if let Some(batch) = self.running_batch() {
            (format!("Query {}", batch.answers().len() + 1), Some(batch.fraction()))
        } else if let Some(quest) = &self.study.quest {
            match quest {
                Quest::Step(lookout, _) => {
                    ("Looking for the step".into(), Some(lookout.fraction()))
                }
                Quest::Counterexample(hunt) => {
                    let fraction = f64::from(hunt.tried) / f64::from(Hunt::MOST_BOARDS);
                    (format!("Tried {}", count(hunt.tried.into(), "board")), Some(fraction))
                }
            }
        } else if self.study.ranking.as_ref().is_some_and(|ranking| !ranking.is_done()) {
            ("Ranking the solvers".into(), None)
        } else {
            let (step, length) =
                self.timeline().filter(|_| self.is_working() && self.motion() == Motion::Paused)?;
            let left = step.abs_diff(self.wanted_step()) as f64 / length as f64;
            ("Winding to the step".into(), Some(1.0 - left))
        };
        Some(Progress { text, fraction })
    }

    fn moment(&self) -> Moment {
        let mut moment = Moment::default();
        if self.play.is_none() && !self.runs().is_empty() && self.motion() == Motion::Paused {
            moment.step = Some(self.playhead.target);
            let stopped = |run: &Run| {
                let report = &run.solved()?.report;
                (report.outcome == Outcome::TimeLimit).then_some(report.steps)
            };
            moment.limit_steps = self.runs().iter().map(stopped).collect();
            moment.part = self.study.part;
        }
        moment
    }

    /// The fragment of a link to what is on screen, unless it would be longer than `longest`.
    pub fn link(&mut self, longest: usize) -> Option<String> {
        let moment = self.moment();
        Some(crate::work::finish(crate::format::link::write(&self.scene, &moment)))
            .filter(|link| link.len() <= longest)
    }

    /// What that link opens, in words.
    pub fn link_subject(&self) -> String {
        match (self.scene.mode, self.moment().step) {
            (Mode::Play, _) => "a new game on this board".into(),
            (Mode::Quiz, _) => "the quiz from this question, without your score".into(),
            (_, Some(Moment::END)) => "this board, solved with these settings".into(),
            (_, Some(step)) => format!("this search at step {}", grouped(step)),
            (_, None) => "this board with these settings".into(),
        }
    }

    /// A link for coming back oneself: of any length, and with the game or quiz so far.
    pub fn bookmark(&mut self) -> Option<String> {
        let mut moment = self.moment();
        moment.answers.clone_from(&self.study.quiz.answers);
        if let Some(Play { game, .. }) = &self.play {
            (moment.walked, moment.played) = (game.walked().to_owned(), game.milliseconds() as u64);
        }
        Some(crate::work::finish(crate::format::link::write(&self.scene, &moment)))
            .filter(|link| link.len() <= usize::MAX)
    }

    /// Whether the scene is about to be replaced.
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }
}
