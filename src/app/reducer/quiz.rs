//! Answering the quiz.

use super::Reducer;
use crate::app::timeline::Playhead;
use crate::app::{Activity, App, TimelineAction};
use crate::board::Point;
use crate::quiz::Quiz;
use crate::scene::{Mode, Moment, ViewChange};

impl Reducer<'_> {
    /// A click on a cell answers the quiz, or picks the cell to inspect.
    pub(super) fn choose(&mut self, point: Point) {
        let cell = self.app.document.board().layout().cell(point);
        let Activity::Quiz(quiz) = &mut self.app.activity else {
            return self.set_view(&ViewChange::Cell(Some(point)));
        };
        if !quiz.is_repeat(cell, (self.world.clock)()) {
            self.answer(point);
        }
    }

    /// A link to a step after the last question opens the quiz from its start.
    pub(super) fn restart_spent_quiz(&mut self) {
        if self.app.quiz_on_show().is_some_and(|(quiz, inspector)| quiz.began_too_late(inspector)) {
            self.enter(Mode::Quiz, &Moment::default());
        }
    }

    pub(super) fn answer(&mut self, point: Point) {
        let App { activity: Activity::Quiz(quiz), timeline, remark, .. } = &mut *self.app else {
            return;
        };
        let Some(inspector) = timeline.inspector() else { return };
        if inspector.board.cost(point).is_none()
            || quiz.is_over(inspector)
            || !Quiz::has_question(inspector)
        {
            return;
        }
        if quiz.answer(inspector, inspector.board.layout().cell(point)) {
            *remark = None;
            timeline.handle(TimelineAction::StepForward, Playhead::default());
        } else {
            let whose = inspector.on_side(&inspector.waiting[0]);
            *remark = Some(format!("{point} is not waiting{whose}. Pick a ringed cell."));
        }
    }
}
