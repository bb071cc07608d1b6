//! Quiz: taking answers, and moving the search on to the next question.

use super::action::Action;
use super::editor::PressPurpose;
use super::host::Host;
use super::messages::Messages;
use super::mode_rules::ModeRules;
use super::outbox::Outbox;
use super::paused::PausedActivity;
use super::timeline::{Playhead, Timeline, TimelineAction};
use crate::board::{Board, Point};
use crate::quiz::Quiz;
use crate::scene::{Mode, Moment, Step};
use crate::search::Settings;
use crate::study::Inspector;

pub const RULES: ModeRules = ModeRules {
    press: PressPurpose::Choose,
    has_canvas: true,
    drives_timeline: true,
    wants_inspector: |document| Quiz::suits(&document.settings()),
    link_subject: |app| match app.moment().step {
        None => Some("this quiz from its start, without your score"),
        Some(_) => Some("the quiz from this question, without your score"),
    },
};

#[derive(Clone, Copy)]
pub enum QuizAction {
    /// Answers with a cell from the table of choices.
    Answer(Point),
    /// Answers with a cell on the board, unless this is the second half of a double click.
    Click(Point),
}

pub struct QuizContext<'a> {
    pub board: &'a Board,
    pub timeline: &'a mut Timeline,
    pub messages: &'a mut Messages,
    pub host: Host<'a>,
}

#[derive(Default)]
pub struct QuizState {
    /// Present exactly while the mode is Quiz.
    current: Option<Quiz>,
}

impl QuizState {
    pub fn current(&self) -> Option<&Quiz> {
        self.current.as_ref()
    }

    /// Begins a quiz, or goes on with the one that `moment` spells. Gives the step that its search is
    /// to open at, unless the solver sets no questions.
    pub(super) fn enter(&mut self, moment: &Moment, settings: &Settings) -> Option<Step> {
        self.current = Some(Quiz::resumed(moment));
        Quiz::suits(settings).then(|| moment.step.unwrap_or(Step::At(1)))
    }

    pub(super) fn leave(&mut self) {
        self.current = None;
    }

    /// The quiz as far as it has come, if anything has been answered.
    pub(super) fn as_paused(&self, timeline: &Timeline) -> Option<PausedActivity> {
        let quiz = self.current().filter(|quiz| !quiz.answers.is_empty())?;
        let run = timeline.runs().first()?;
        Some(PausedActivity {
            mode: Mode::Quiz,
            board: run.board.clone(),
            settings: run.settings,
            moment: Moment { answers: quiz.answers.clone(), ..timeline.moment() },
        })
    }

    pub(super) fn handle(&mut self, action: QuizAction, context: &mut QuizContext) {
        let Some(quiz) = &mut self.current else { return };
        let (QuizAction::Answer(point) | QuizAction::Click(point)) = action;
        let cell = context.board.layout().cell(point);
        if matches!(action, QuizAction::Click(_)) && quiz.is_repeat(cell, (context.host.clock)()) {
            return;
        }
        let Some(inspector) = context.timeline.inspector() else { return };
        let is_wall = inspector.board.cost(point).is_none();
        if is_wall || quiz.is_over(inspector) || !Quiz::has_question(inspector) {
            return;
        }
        if quiz.answer(inspector, cell) {
            context.messages.remark = None;
            step_forward(context.timeline);
        } else {
            let side = inspector.side_suffix(&inspector.waiting[0]);
            context.messages.remark =
                Some(format!("{point} is not waiting{side}. Pick a ringed cell."));
        }
    }

    /// The quiz and its search, once the step that it wants is on screen.
    fn on_show<'a>(&'a self, timeline: &'a Timeline) -> Option<(&'a Quiz, &'a Inspector)> {
        let quiz = self.current()?;
        let inspector = timeline.inspector().filter(|_| !timeline.is_seeking())?;
        Some((quiz, inspector))
    }

    pub(super) fn is_over(&self, timeline: &Timeline) -> bool {
        self.on_show(timeline).is_some_and(|(quiz, inspector)| quiz.is_over(inspector))
    }

    /// Whether the step on screen is not worth asking about.
    pub(super) fn must_skip(&self, timeline: &Timeline) -> bool {
        self.on_show(timeline).is_some_and(|(quiz, inspector)| {
            !quiz.is_over(inspector) && !Quiz::has_question(inspector)
        })
    }

    /// Moves on from a step that is not worth asking about, and says whether it did.
    pub(super) fn skip_step(&self, timeline: &mut Timeline) -> bool {
        let must_skip = self.must_skip(timeline);
        if must_skip {
            step_forward(timeline);
        }
        must_skip
    }

    /// A link to a step after the last question opens the quiz from its start.
    pub(super) fn restart_if_too_late(&self, timeline: &Timeline, out: &mut Outbox) {
        if self.on_show(timeline).is_some_and(|(quiz, inspector)| quiz.began_too_late(inspector)) {
            out.then_act(Action::Restart);
        }
    }
}

fn step_forward(timeline: &mut Timeline) {
    timeline.handle(TimelineAction::StepForward, Playhead::default());
}
