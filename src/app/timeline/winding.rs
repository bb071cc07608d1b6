//! Bringing the replays and the inspector to the step that is wanted, a slice at a time.

use super::{Motion, Run, Solved, Timeline, Track};
use crate::board::Layout;
use crate::render::Damage;
use crate::scene::{Speed, Step};
use crate::study::Inspector;
use crate::work::Slice;

/// What a slice of winding came to.
#[derive(Default)]
pub struct Wound {
    pub damage: Damage,
    /// Whether it reached or left an end, or stopped of its own accord.
    pub is_new_phase: bool,
}

impl Timeline {
    /// Winds towards the step that is due, and brings the inspector there if one is wanted.
    pub fn wind(&mut self, slice: Slice, layout: &Layout, set: Speed, inspects: bool) -> Wound {
        let mut wound = Wound::default();
        if matches!(self.track, Track::Empty) || self.runs().iter().any(Run::is_pending) {
            return wound;
        }
        let was_moving = self.motion() != Motion::Paused;
        let was_busy = self.is_busy();
        let length = self.span().map_or(0, |(_, length)| length);
        self.playhead.advance(slice.now(), length, self.speed(set));
        let target = self.playhead.target.clamped_to(length);
        let mut arrived = true;
        match &mut self.track {
            // The last step is the board itself, so there is no need to wind there.
            Track::Generation { replay, .. } if self.playhead.target != Step::End => {
                arrived = replay.seek(target, slice);
                wound.damage.add_cells(layout, replay.take_damage());
            }
            Track::Search(runs) => {
                for Solved { replay, .. } in
                    runs.iter_mut().filter_map(|run| run.solved.as_deref_mut())
                {
                    let was_at_end = replay.is_at_end();
                    arrived &= replay.seek(target, slice);
                    wound.damage.add_cells(layout, replay.take_damage());
                    wound.is_new_phase |= was_at_end != replay.is_at_end();
                }
            }
            _ => {}
        }
        self.playhead.arrived = arrived;
        if self.inspect(slice, inspects) {
            wound.damage = Damage::All;
        }
        wound.is_new_phase |=
            self.motion() == Motion::Paused && (was_moving || was_busy && !self.is_busy());
        wound
    }

    /// Returns whether the inspector has moved.
    fn inspect(&mut self, slice: Slice, is_wanted: bool) -> bool {
        let Track::Search(runs) = &self.track else { return false };
        let (Run { board, solved: Some(solved), .. }, true) = (&runs[0], is_wanted) else {
            return self.inspector.take().is_some();
        };
        let step = solved.replay.journal().step();
        let checkpoints = solved.replay.script().checkpoints();
        let inspector =
            self.inspector.get_or_insert_with(|| Inspector::new(board, &solved.report.problem));
        let was_there = inspector.step() == Some(step);
        inspector.seek(step, slice, |later_than| {
            (checkpoints.step_before(step) > later_than).then(|| checkpoints.resume_before(step))?
        });
        !was_there
    }
}
