//! What the components show, read from the app's state.

use super::playback::Stage;
use super::{App, Motion, Run};
use crate::board::{Point, in_moves};
use crate::figures::{count, decimal};
use crate::paint::{Damage, Pen, Picture};
use crate::replay::Tape;
use crate::scene::Moment;
use crate::search::{Outcome, Truth};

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

/// A badge that stands on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Start,
    Goal,
    Player,
    Meeting,
    /// Where a paused run did its last step.
    Cursor,
}

impl App {
    pub fn status(&self) -> Status {
        if self.is_working() || self.playhead.motion != Motion::Paused {
            Status::Running
        } else if self.is_midway() {
            Status::Paused
        } else {
            let finished = self.runs().iter().find_map(Run::finished);
            finished.map_or(Status::Idle, |solved| Status::Ended(solved.report.outcome))
        }
    }

    fn is_working(&self) -> bool {
        self.loading.is_some() || !self.playhead.arrived
    }

    /// The milliseconds until the next [`Tick`](super::Action::Tick) is wanted, if one is.
    pub fn next_tick(&self) -> Option<u32> {
        let game = self.game.as_ref();
        if self.is_working() || game.is_some_and(|game| game.truth().is_none()) {
            Some(0)
        } else if self.playhead.motion != Motion::Paused {
            Some(8)
        } else {
            game.is_some_and(crate::play::Game::is_timing).then_some(100)
        }
    }

    pub fn progress(&self) -> Option<Progress> {
        let (text, fraction) = if let Some(loading) = &self.loading {
            match loading.build.generation() {
                Some(generation) => {
                    (format!("Making the board: {}", count(generation.steps(), "step")), None)
                }
                None => ("Placing the start and the goal".into(), None),
            }
        } else if let Some(trial) = self.runs().iter().find_map(Run::trial) {
            let tally = trial.tally();
            let text = match tally.round {
                _ if trial.is_checking() => "Checking the result".into(),
                Some(round) => format!(
                    "Round {}, threshold {}",
                    round.number,
                    decimal(in_moves(round.threshold))
                ),
                None => format!("Searching: {}", count(tally.expanded, "cell")),
            };
            (text, trial.fraction())
        } else {
            let (step, length) =
                self.timeline().filter(|_| self.is_working() && self.motion() == Motion::Paused)?;
            let left = step.abs_diff(self.wanted_step()) as f64 / length as f64;
            ("Winding to the step".into(), Some(1.0 - left))
        };
        Some(Progress { text, fraction })
    }

    /// What to draw for the run in `lane`, or for the board if there is none.
    pub fn picture(&self, lane: usize) -> Picture<'_> {
        let mut picture = Picture::of(&self.scene.board.grid);
        if let Stage::Carving(replay) = &self.stage
            && self.is_midway()
        {
            picture.marks = Some(replay.tape().marks());
        }
        if let Some(game) = &self.game {
            picture.routes.push((game.trail(), Pen::Trail));
            let best = game.truth().and_then(Truth::cheapest).filter(|_| game.has_arrived());
            picture.routes.extend(best.map(|best| (best.cells.as_slice(), Pen::Cheapest)));
        }
        let run = self.runs().get(lane);
        if let Some(solved) = run.and_then(Run::solved) {
            picture.marks = Some(solved.replay.tape().marks());
        }
        if let Some(report) = run.and_then(Run::finished).map(|solved| &solved.report) {
            match (&report.route, &report.truth) {
                (Some(route), Truth::Cheapest(best)) => {
                    picture.routes.push((&route.cells, Pen::Path));
                    picture.routes.extend(
                        (route.cost > best.cost).then_some((best.cells.as_slice(), Pen::Cheapest)),
                    );
                }
                (_, Truth::Sealed(region)) if report.outcome == Outcome::NoPath => {
                    picture.reachable = Some(region)
                }
                _ => {}
            }
        }
        picture
    }

    pub fn markers(&self, lane: usize) -> Vec<(Marker, Point)> {
        let (board, run) = (&self.scene.board, self.runs().get(lane));
        let slow = self.motion() == Motion::Paused || self.scene.view.speed.rate(0) < 10.0;
        let tape = match &self.stage {
            Stage::Carving(replay) => Some(replay.tape()),
            _ => run.and_then(Run::solved).map(|solved| solved.replay.tape()),
        };
        let cursor = tape.filter(|_| slow && self.is_midway()).and_then(Tape::cursor);
        let meeting = run.and_then(Run::finished).and_then(|solved| solved.report.tally.meeting);
        let all = [
            (Marker::Cursor, cursor.map(|cell| board.layout().point(cell))),
            (Marker::Meeting, meeting.map(|cell| board.layout().point(cell))),
            (Marker::Goal, Some(board.goal())),
            (Marker::Start, Some(board.start())),
            (Marker::Player, self.game.as_ref().map(crate::play::Game::position)),
        ];
        all.into_iter().filter_map(|(marker, point)| Some((marker, point?))).collect()
    }

    /// A marker's width in device pixels. It stays easy to see and to grab at any zoom.
    pub fn marker_size(&self) -> f64 {
        let scale = self.viewport.scale();
        (scale * 0.8)
            .max((scale * 1.25).clamp(16.0 * self.viewport.ratio, 26.0 * self.viewport.ratio))
    }

    /// What has changed on the board since the last call.
    pub fn take_damage(&mut self) -> Damage {
        // Routes and regions come and go with the last step, wherever on the board they lie.
        let finished = self.runs().iter().filter(|run| run.finished().is_some()).count();
        let finale = (finished, self.is_midway());
        let damage = std::mem::take(&mut self.damage);
        if std::mem::replace(&mut self.finale, finale) == finale { damage } else { Damage::All }
    }

    fn moment(&self) -> Moment {
        let mut moment = Moment::default();
        if self.game.is_none() && !self.runs().is_empty() && self.motion() == Motion::Paused {
            moment.step = Some(self.playhead.target);
            let stopped = self.runs().iter().filter_map(Run::solved).map(|solved| &solved.report);
            moment.limit_step = stopped
                .filter(|report| report.outcome == Outcome::TimeLimit)
                .map(|report| report.steps)
                .min();
        }
        moment
    }

    /// The fragment of a link to what is on screen, unless it would be longer than `longest`.
    pub fn link(&mut self, longest: usize) -> Option<String> {
        let moment = self.moment();
        self.links.write(&self.scene, &moment, longest)
    }

    /// The same for coming back oneself: of any length, and with the game so far.
    pub fn bookmark(&mut self) -> Option<String> {
        let mut moment = self.moment();
        if let Some(game) = &self.game {
            (moment.walked, moment.played) = (game.walked().to_owned(), game.milliseconds() as u64);
        }
        self.links.write(&self.scene, &moment, usize::MAX)
    }

    /// Whether the scene is about to be replaced.
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }
}
