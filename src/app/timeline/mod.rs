//! The searches or the carving on screen, which of their steps is shown, and the inspector at that step.

mod playhead;
mod run;
mod scale;
mod seeking;

pub use playhead::{Motion, Playhead};
pub use run::Run;
pub use scale::TimeScale;

use crate::check::Judgement;
use crate::replay::{ComputedRun, GenerationScript, Journal, Replay};
use crate::scene::{Moment, Part, Speed, Step};
use crate::search::Outcome;
use crate::study::Inspector;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TimelineAction {
    /// Solves, pauses or resumes, whichever fits.
    Toggle,
    Reverse,
    StepForward,
    StepBack,
    /// Moves on by one part, or into the next step if this one has none left.
    StepInto,
    Seek(u64),
    SkipToEnd,
}

#[derive(Default)]
enum Track {
    #[default]
    Empty,
    Generation {
        replay: Box<Replay<GenerationScript>>,
        /// Whether a search is to follow the generation unasked.
        is_search_next: bool,
    },
    Search(Vec<Run>),
}

#[derive(Default)]
pub struct Timeline {
    track: Track,
    playhead: Playhead,
    part: Part,
    inspector: Option<Inspector>,
    /// Whether the playhead is to go to the first wrong step, once that is known.
    seeks_fault: bool,
    /// Whether the user's system asks for less movement.
    reduces_motion: bool,
    has_picked_speed: bool,
}

impl Timeline {
    pub fn runs(&self) -> &[Run] {
        if let Track::Search(runs) = &self.track { runs } else { &[] }
    }

    /// The first run, once it is worked out.
    pub fn solved(&self) -> Option<&ComputedRun> {
        self.runs().first()?.solved()
    }

    pub fn is_generation(&self) -> bool {
        matches!(self.track, Track::Generation { .. })
    }

    pub fn is_search_next(&self) -> bool {
        matches!(self.track, Track::Generation { is_search_next: true, .. })
    }

    /// The marks of a board that is being shown in the making.
    pub fn generation_journal(&self) -> Option<&Journal> {
        match &self.track {
            Track::Generation { replay, .. } if self.is_midway() => Some(replay.journal()),
            _ => None,
        }
    }

    /// The step shown and the number of steps, once both are known.
    pub fn span(&self) -> Option<(u64, u64)> {
        match &self.track {
            Track::Generation { replay, .. } => Some((replay.journal().step(), replay.length())),
            Track::Search(runs) if !runs.iter().any(Run::is_pending) => {
                let replays = runs.iter().filter_map(Run::solved).map(|solved| &solved.replay);
                let spans = replays.map(|replay| (replay.journal().step(), replay.length()));
                spans.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))
            }
            _ => None,
        }
    }

    /// A recursion goes over its cells again and again, so most of the scale is kept for the runs
    /// beside it.
    pub fn scale(&self) -> Option<TimeScale> {
        let (_, length) = self.span()?;
        let others = self.runs().iter().filter(|run| !run.settings.solver.revisits_cells);
        let knee = others.filter_map(Run::solved).map(|solved| solved.replay.length()).max();
        Some(TimeScale::bent_at(knee.unwrap_or(length), length))
    }

    /// The step that the timeline is at, or on its way to.
    pub fn wanted_step(&self) -> u64 {
        self.span().map_or(0, |(_, length)| self.playhead.target.clamped_to(length))
    }

    pub fn motion(&self) -> Motion {
        self.playhead.motion
    }

    pub fn part(&self) -> Part {
        self.part
    }

    /// Whether the timeline has begun, and is not at its end.
    pub fn is_midway(&self) -> bool {
        !matches!(self.track, Track::Empty) && self.playhead.target != Step::End
    }

    /// Whether the step shown has been stepped into, and has parts still to come.
    pub fn is_within_step(&self) -> bool {
        self.inspector().is_some_and(|inspector| inspector.goes_on_after(self.part))
    }

    pub fn is_partly_shown(&self) -> bool {
        self.is_midway() || self.is_within_step()
    }

    /// Whether the step that is wanted is not yet on screen.
    pub fn is_seeking(&self) -> bool {
        !self.playhead.arrived
    }

    /// Whether the replay or the inspector has yet to reach the step that is wanted.
    pub fn is_busy(&self) -> bool {
        self.is_seeking() || self.inspector.is_some() && self.inspector().is_none()
    }

    /// The search as it stands at the step shown, once that is worked out.
    pub fn inspector(&self) -> Option<&Inspector> {
        let step = self.solved()?.replay.journal().step();
        self.inspector.as_ref().filter(|inspector| inspector.step() == Some(step))
    }

    /// Where a paused search stands, for a link.
    pub fn moment(&self) -> Moment {
        if self.runs().is_empty() || self.motion() != Motion::Paused {
            return Moment::default();
        }
        let steps_at_time_limit = |run: &Run| {
            let report = &run.solved()?.report;
            (report.outcome == Outcome::TimeLimit).then_some(report.steps)
        };
        let limit_steps = self.runs().iter().map(steps_at_time_limit).collect();
        Moment {
            step: Some(self.playhead.target),
            limit_steps,
            part: self.part,
            ..Moment::default()
        }
    }

    pub fn reduces_motion(&self) -> bool {
        self.reduces_motion
    }

    pub fn set_reduced_motion(&mut self, reduces: bool) {
        self.reduces_motion = reduces;
    }

    pub fn note_picked_speed(&mut self) {
        self.has_picked_speed = true;
    }

    /// For someone who wants less movement, nothing is animated until they pick a speed.
    pub fn speed(&self, chosen_speed: Speed) -> Speed {
        let is_default = chosen_speed == Speed::default() && !self.has_picked_speed;
        if self.reduces_motion && is_default { Speed::Instant } else { chosen_speed }
    }

    /// Where a new timeline begins.
    pub fn initial_playhead(&self, chosen_speed: Speed) -> Playhead {
        if self.speed(chosen_speed) == Speed::Instant {
            Playhead::at(Step::End)
        } else {
            Playhead::playing()
        }
    }

    fn show(&mut self, track: Track, playhead: Playhead, part: Part) {
        self.track = track;
        self.playhead = playhead;
        self.part = part;
        self.inspector = None;
        self.seeks_fault = false;
    }

    /// Returns whether there was anything to clear.
    pub fn clear(&mut self) -> bool {
        let was_shown = !matches!(self.track, Track::Empty);
        self.show(Track::Empty, Playhead::default(), Part::Whole);
        was_shown
    }

    pub fn show_generation(
        &mut self,
        replay: Replay<GenerationScript>,
        playhead: Playhead,
        is_search_next: bool,
    ) {
        self.show(
            Track::Generation { replay: Box::new(replay), is_search_next },
            playhead,
            Part::Whole,
        );
    }

    pub fn show_runs(&mut self, runs: Vec<Run>, playhead: Playhead, part: Part) {
        self.show(Track::Search(runs), playhead, part);
    }

    pub fn set_solved(&mut self, pane: usize, solved: Box<ComputedRun>) {
        let wrong_step = solved.judgement.as_ref().and_then(Judgement::wrong_step);
        if let Some(step) = wrong_step.filter(|_| self.seeks_fault) {
            self.playhead = Playhead::at(Step::At(step));
        }
        if let Track::Search(runs) = &mut self.track {
            runs[pane].solved = Some(solved);
        }
    }

    pub fn open_on_fault(&mut self) {
        self.seeks_fault = true;
    }

    pub fn show_whole_step(&mut self) {
        self.part = Part::Whole;
    }

    pub fn rewind(&mut self, playhead: Playhead) {
        self.playhead = playhead;
        self.part = Part::Whole;
    }

    /// Moves the playhead. If the action needs a new search instead, returns where that should
    /// open.
    pub fn handle(
        &mut self,
        action: TimelineAction,
        initial_playhead: Playhead,
    ) -> Option<(Playhead, Part)> {
        use TimelineAction::{Reverse, Seek, SkipToEnd, StepBack, StepForward, StepInto, Toggle};
        let target = self.playhead.target;
        let shown = self.wanted_step();
        let next = match target {
            Step::At(step) if self.is_midway() => Playhead::at(Step::At(step.saturating_add(1))),
            _ => Playhead::at(Step::At(1)),
        };
        let (playhead, part) = match action {
            StepInto if self.is_within_step() => {
                self.part = Part::from_number(self.part.number() + 1);
                return None;
            }
            Toggle if self.motion() != Motion::Paused => (Playhead::at(target), Part::Whole),
            Reverse if self.motion() == Motion::Backward => (Playhead::at(target), Part::Whole),
            Toggle if self.is_midway() => (Playhead::moving(Motion::Forward, target), Part::Whole),
            Toggle => return Some((initial_playhead, Part::Whole)),
            Reverse if shown > 0 => {
                (Playhead::moving(Motion::Backward, Step::At(shown)), Part::Whole)
            }
            Seek(step) if self.span().is_some() => (Playhead::at(Step::At(step)), Part::Whole),
            StepBack if self.span().is_some() => {
                (Playhead::at(Step::At(shown.saturating_sub(1))), Part::Whole)
            }
            Reverse | Seek(_) | StepBack => return None,
            StepForward => (next, Part::Whole),
            StepInto => (next, Part::Take),
            SkipToEnd => (Playhead::at(Step::End), Part::Whole),
        };
        let is_past_the_end =
            matches!(action, StepForward | StepInto | SkipToEnd) && !self.is_midway();
        if !is_past_the_end {
            self.playhead = playhead;
            self.part = part;
        } else if self.runs().is_empty() {
            return Some((playhead, part));
        } else if action != StepInto {
            self.part = Part::Whole;
        }
        None
    }
}
