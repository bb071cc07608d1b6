//! The timeline of a generation or a search: starting it, steering it, and getting to its step.

use super::{App, Motion, Playhead, Run, Study};
use crate::board::{Board, Diagonal, End};
use crate::lab::render::Damage;
use crate::lab::replay::{GenerationScript, JOURNAL_BUDGET, Replay};
use crate::scene::{Mode, Moment, Speed};
use crate::search::Settings;
use crate::work::Slice;

/// What the timeline is of.
pub enum Stage {
    Still,
    Carving(Box<Replay<GenerationScript>>),
    Solving(Vec<Run>),
}

impl App {
    pub fn runs(&self) -> &[Run] {
        if let Stage::Solving(runs) = &self.stage { runs } else { &[] }
    }

    /// The step shown and the number of steps, once there is a timeline.
    pub fn timeline(&self) -> Option<(u64, u64)> {
        match &self.stage {
            Stage::Still => None,
            Stage::Carving(replay) => Some((replay.tape().step(), replay.length())),
            Stage::Solving(runs) if runs.iter().any(|run| run.trial().is_some()) => None,
            Stage::Solving(runs) => {
                let replays = runs.iter().filter_map(Run::solved).map(|solved| &solved.replay);
                let spans = replays.map(|replay| (replay.tape().step(), replay.length()));
                spans.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))
            }
        }
    }

    /// The step that the timeline is at, or on its way to.
    pub fn wanted_step(&self) -> u64 {
        self.timeline().map_or(0, |(_, length)| self.playhead.target.min(length))
    }

    /// For someone who wants less movement, nothing is animated until they pick a speed.
    pub fn speed(&self) -> Speed {
        let is_default = self.scene.view.speed == Speed::default() && !self.has_picked_speed;
        if self.reduces_motion && is_default { Speed::Instant } else { self.scene.view.speed }
    }

    /// Where a new timeline begins.
    pub(super) fn opening_playhead(&self) -> Playhead {
        if self.speed() == Speed::Instant { Playhead::at(Moment::END) } else { Playhead::playing() }
    }

    pub fn motion(&self) -> Motion {
        self.playhead.motion
    }

    /// Whether a timeline is under way: begun, and not at its end.
    pub fn is_midway(&self) -> bool {
        !matches!(self.stage, Stage::Still) && self.playhead.target != Moment::END
    }

    pub fn is_carving(&self) -> bool {
        matches!(self.stage, Stage::Carving(_))
    }

    /// Whether a finished search is on show, so that changes solve again at once.
    pub(super) fn is_live(&self) -> bool {
        !self.runs().is_empty()
            && self.playhead.target == Moment::END
            && matches!(self.scene.mode, Mode::Solve | Mode::Compare)
    }

    /// The board and settings to search. A player's search begins where they stand, and moves as
    /// they do.
    pub fn question(&self) -> (Board, Settings) {
        let (mut board, mut settings) = (self.scene.board.clone(), self.scene.settings);
        if self.scene.mode == Mode::Play {
            board.place(
                End::Start,
                self.play.as_ref().map_or(board.start(), |play| play.game.position()),
            );
            settings.options.diagonal = Diagonal::Never;
        }
        (board, settings)
    }

    pub fn can_solve(&self) -> bool {
        let can_run = |settings: &Settings| settings.check(&self.scene.board).is_ok();
        self.contenders().iter().any(can_run) && !self.is_loading() && !self.has_arrived()
    }

    pub(super) fn solve(&mut self, playhead: Playhead, moment: &Moment) {
        // Dropped first, so that the new search can reuse the memory.
        self.stop();
        if self.loading.is_none() {
            self.play.iter_mut().for_each(|play| play.was_helped = true);
            let board = self.question().0;
            let run = |(pane, settings)| Run::new(board.clone(), settings, moment.limit(pane));
            let runs = self.contenders().into_iter().enumerate().map(run).collect();
            (self.stage, self.playhead) = (Stage::Solving(runs), playhead);
        }
    }

    pub(super) fn stop(&mut self) {
        if !matches!(self.stage, Stage::Still) {
            self.damage = Damage::All;
        }
        (self.stage, self.playhead) = (Stage::Still, Playhead::default());
        self.study = Study::default();
    }

    /// A stale path is never shown: a finished search is made again, and any other is dropped.
    pub(super) fn search_changed(&mut self) {
        (self.scene.view.example, self.keeping.offer) = (None, None);
        self.scenario.iter_mut().for_each(|scenario| scenario.batch = None);
        if self.is_live() {
            self.solve(Playhead::at(Moment::END), &Moment::default());
        } else {
            self.stop();
        }
    }

    pub(super) fn toggle(&mut self) {
        let is_recursive = |settings: &Settings| settings.solver.is_recursive;
        let unseen = self.contenders().iter().all(is_recursive) && !self.scene.view.recursion;
        if self.playhead.motion != Motion::Paused {
            self.playhead = Playhead::at(self.playhead.target);
        } else if self.is_midway() {
            self.playhead = Playhead::moving(Motion::Forward, self.playhead.target);
        } else if self.is_reviewing() {
            self.playhead = Playhead::playing();
        } else if unseen {
            self.solve(Playhead::at(Moment::END), &Moment::default());
        } else {
            self.solve(self.opening_playhead(), &Moment::default());
        }
    }

    pub(super) fn reverse(&mut self) {
        if self.playhead.motion == Motion::Backward {
            self.toggle();
        } else if self.wanted_step() > 0 {
            self.playhead = Playhead::moving(Motion::Backward, self.wanted_step());
        }
    }

    pub(super) fn step_forward(&mut self) {
        if self.is_midway() {
            self.playhead = Playhead::at(self.playhead.target + 1);
        } else if self.runs().is_empty() {
            self.solve(Playhead::at(1), &Moment::default());
        }
    }

    pub(super) fn seek(&mut self, step: u64) {
        if self.timeline().is_some() {
            self.playhead = Playhead::at(step);
        }
    }

    pub(super) fn skip(&mut self) {
        if self.is_midway() {
            self.playhead = Playhead::at(Moment::END);
        } else if self.runs().is_empty() {
            self.solve(Playhead::at(Moment::END), &Moment::default());
        }
    }

    /// Works out the searches, and winds the replays towards the step that is due.
    pub(super) fn advance(&mut self, slice: Slice) {
        if let Stage::Solving(runs) = &mut self.stage
            && runs.iter().any(|run| run.trial().is_some())
        {
            let (recursion, budget) = (self.scene.view.recursion, JOURNAL_BUDGET / runs.len());
            if !runs.iter_mut().all(|run| run.prepare(slice, recursion, budget)) {
                return;
            }
        }
        let length = self.timeline().map_or(0, |(_, length)| length);
        self.playhead.advance(slice.now(), length, self.speed());

        let (target, layout) = (self.playhead.target, self.scene.board.layout());
        self.playhead.arrived = true;
        match &mut self.stage {
            Stage::Still => self.playhead.target = 0,
            // The last step is the board itself, so there is no need to wind there.
            Stage::Carving(_) if target == Moment::END => {}
            Stage::Carving(replay) => {
                self.playhead.arrived = replay.seek(target, slice);
                self.damage.add_cells(layout, replay.take_damage());
            }
            Stage::Solving(runs) => {
                for replay in
                    runs.iter_mut().filter_map(Run::solved_mut).map(|solved| &mut solved.replay)
                {
                    self.playhead.arrived &= replay.seek(target, slice);
                    self.damage.add_cells(layout, replay.take_damage());
                }
            }
        }
    }
}
