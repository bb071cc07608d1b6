//! Bringing the replays and the inspector to the step that is wanted, a slice at a time.

use super::{Motion, Run, TimeScale, Timeline, Track};
use crate::board::Layout;
use crate::render::Damage;
use crate::replay::ComputedRun;
use crate::scene::{Speed, Step};
use crate::study::Inspector;
use crate::work::Slice;

/// What a slice of seeking has changed.
#[derive(Default)]
pub struct TimelineChange {
    pub damage: Damage,
    /// Whether the timeline reached or left an end, or stopped of its own accord.
    pub is_new_phase: bool,
}

impl Timeline {
    /// Seeks towards the step that is due, and brings the inspector there if one is wanted.
    pub fn advance(
        &mut self,
        slice: Slice,
        layout: &Layout,
        chosen_speed: Speed,
        wants_inspector: bool,
    ) -> TimelineChange {
        let mut change = TimelineChange::default();
        if matches!(self.track, Track::Empty) || self.runs().iter().any(Run::is_pending) {
            return change;
        }
        let was_moving = self.motion() != Motion::Paused;
        let was_busy = self.is_busy();
        let scale = self.scale().unwrap_or(TimeScale::even(0));
        self.playhead.advance(slice.now(), scale, self.speed(chosen_speed));
        let target = self.playhead.target.clamped_to(scale.length());
        let mut arrived = true;
        match &mut self.track {
            // The last step is the board itself, so there is no need to seek it.
            Track::Generation { replay, .. } if self.playhead.target != Step::End => {
                arrived = replay.seek(target, slice);
                change.damage.add_cells(layout, replay.take_damage());
            }
            Track::Search(runs) => {
                for ComputedRun { replay, .. } in
                    runs.iter_mut().filter_map(|run| run.solved.as_deref_mut())
                {
                    let was_at_end = replay.is_at_end();
                    arrived &= replay.seek(target, slice);
                    change.damage.add_cells(layout, replay.take_damage());
                    change.is_new_phase |= was_at_end != replay.is_at_end();
                }
            }
            _ => {}
        }
        self.playhead.arrived = arrived;
        if self.seek_inspector(slice, wants_inspector) {
            change.damage = Damage::All;
        }
        let has_caught_up = was_busy && !self.is_busy();
        change.is_new_phase |= self.motion() == Motion::Paused && (was_moving || has_caught_up);
        change
    }

    /// Returns whether the inspector has moved.
    fn seek_inspector(&mut self, slice: Slice, is_wanted: bool) -> bool {
        let Track::Search(runs) = &self.track else { return false };
        let run = &runs[0];
        let Some(solved) = run.solved().filter(|_| is_wanted) else {
            return self.inspector.take().is_some();
        };
        let step = solved.replay.journal().step();
        let checkpoints = solved.replay.script().checkpoints();
        let inspector = self
            .inspector
            .get_or_insert_with(|| Inspector::new(&run.board, &solved.report.problem));
        let was_there = inspector.step() == Some(step);
        inspector.seek(step, slice, checkpoints);
        !was_there
    }
}
