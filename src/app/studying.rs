//! Inspecting, comparing, hunting for counterexamples, and the quiz.

use super::playhead::Playhead;
use super::{App, Run, Tool};
use crate::board::{Board, Point};
use crate::error::Result;
use crate::figures::{count, grouped};
use crate::lab::play::Quiz;
use crate::lab::render::Damage;
use crate::lab::study::{Counterexample, Hunt, Inspector, Ranking, StepFinder, differences};
use crate::scene::{Mode, Moment, Source, View};
use crate::search::{Guarantee, OptionKey, Overestimates, Search, Settings};
use crate::work::Slice;

/// A cell picked again this soon is one pick, and no answer to a question not yet seen.
const DOUBLE_CLICK_MILLISECONDS: f64 = 500.0;

/// All that is worked out from the scene for study. Any change to a search drops the lot.
#[derive(Default)]
pub struct Study {
    inspector: Option<Inspector>,
    /// How far into the step shown the learner has stepped, or 0 for all of it.
    pub part: usize,
    pub overestimates: Option<Overestimates>,
    pub ranking: Option<Ranking>,
    pub quiz: Quiz,
    /// The cell last picked on the board in the quiz, and when.
    last_pick: Option<(Point, f64)>,
    pub(super) quest: Option<Quest>,
    /// What the last quest has to say.
    pub remark: Option<String>,
}

/// Slow work that was asked for.
pub enum Quest {
    /// With what to say if there is no such step.
    Step(StepFinder, String),
    Counterexample(Box<Hunt>),
}

impl App {
    fn wants_inspector(&self) -> bool {
        match self.scene.mode {
            Mode::Solve => self.scene.view.inspect,
            Mode::Quiz => Quiz::suits(&self.scene.settings),
            Mode::Compare | Mode::Play => false,
        }
    }

    /// The step that the inspector should be at.
    fn inspected_step(&self) -> Option<u64> {
        Some(self.runs().first().filter(|_| self.wants_inspector())?.solved()?.replay.tape().step())
    }

    /// The search as it stands at the step shown, once that is worked out.
    pub fn inspector(&self) -> Option<&Inspector> {
        let step = self.inspected_step()?;
        self.study.inspector.as_ref().filter(|inspector| inspector.step() == Some(step))
    }

    /// The cell being asked about: under the pointer, or else picked, or else last worked on.
    pub fn inspected_cell(&self) -> Option<Point> {
        let subject = || Some(self.scene.board.layout().point(self.inspector()?.subject()?));
        let picked = self.scene.view.cell.filter(|&point| self.scene.board.size().contains(point));
        self.hover.or(self.cursor()).or(picked).or_else(subject)
    }

    fn wants_overestimates(&self) -> bool {
        let (mode, View { inspect, overestimates, .. }) = (self.scene.mode, self.scene.view);
        mode == Mode::Solve
            && inspect
            && overestimates
            && self.scene.settings.takes(OptionKey::Heuristic)
    }

    fn wants_ranking(&self) -> bool {
        self.scene.mode == Mode::Compare && self.scene.view.rank
    }

    /// Whether the quiz must move on to a step worth asking about.
    fn quiz_must_skip(&self) -> bool {
        let is_dull =
            |inspector| !self.study.quiz.is_over(inspector) && !Quiz::has_question(inspector);
        self.scene.mode == Mode::Quiz && self.inspector().is_some_and(is_dull)
    }

    pub(super) fn is_studying(&self) -> bool {
        let Study { overestimates, ranking, quest, .. } = &self.study;
        quest.is_some()
            || self.inspected_step().is_some() && self.inspector().is_none()
            || self.quiz_must_skip()
            || self.wants_overestimates()
                && overestimates.as_ref().is_none_or(|found| found.cells().is_none())
            || self.wants_ranking() && ranking.as_ref().is_none_or(|ranking| !ranking.is_done())
    }

    pub(super) fn study_on(&mut self, slice: Slice) {
        let (board, settings) = (&self.scene.board, &self.scene.settings);
        if !self.wants_overestimates() {
            self.study.overestimates = None;
        } else if self.is_studying() {
            self.study
                .overestimates
                .get_or_insert_with(|| Overestimates::new(board, settings))
                .work(slice);
        }
        if self.wants_ranking() {
            self.study
                .ranking
                .get_or_insert_with(|| Ranking::new(board, settings.effective().diagonal))
                .work(slice);
        } else {
            self.study.ranking = None;
        }
        if self.scene.mode == Mode::Quiz && self.wants_inspector() && self.runs().is_empty() {
            self.solve(Playhead::at(1), &Moment::default());
            self.advance(slice);
        }
        self.pursue(slice);
        self.inspect(slice);
        while self.quiz_must_skip() && !slice.is_over() {
            self.step_forward();
            self.advance(slice);
            self.inspect(slice);
        }
    }

    fn inspect(&mut self, slice: Slice) {
        let Some(step) = self.inspected_step().filter(|_| self.inspector().is_none()) else {
            return;
        };
        let (board, settings) = (&self.scene.board, &self.scene.settings);
        let mut inspector =
            self.study.inspector.take().unwrap_or_else(|| Inspector::new(board, settings));
        inspector.seek(step, slice, |later_than| {
            let checkpoints = self.runs().first()?.solved()?.replay.script().checkpoints();
            (checkpoints.step_before(step) > later_than).then(|| checkpoints.resume_before(step))?
        });
        (self.study.inspector, self.damage) = (Some(inspector), Damage::All);
    }

    /// Whether the step shown has been stepped into, and has parts still to come.
    pub fn is_within_step(&self) -> bool {
        self.inspector().is_some_and(|inspector| inspector.goes_on_after(self.study.part))
    }

    /// Whether a timeline is under way, or its last step has parts still to come.
    pub(super) fn is_partly_shown(&self) -> bool {
        self.is_midway() || self.is_within_step()
    }

    /// Whether the timeline has anything further to show, or has yet to begin.
    pub fn can_go_on(&self) -> bool {
        let can_begin = self.runs().is_empty() && self.can_solve();
        can_begin || self.is_partly_shown()
    }

    /// Moves on by one part, or into the next step if this one has none left.
    pub(super) fn step_into(&mut self) {
        if self.is_within_step() {
            self.study.part += 1;
        } else if self.can_go_on() {
            self.step_forward();
            self.study.part = 1;
        }
    }

    /// A click on a cell answers the quiz, or picks the cell to inspect.
    pub(super) fn choose_cell(&mut self, point: Point, now: f64) {
        if self.scene.mode != Mode::Quiz {
            self.scene.view.cell = Some(point);
            return;
        }
        let last = self.study.last_pick.replace((point, now));
        if last.is_none_or(|(cell, then)| cell != point || now - then > DOUBLE_CLICK_MILLISECONDS) {
            self.answer(point);
        }
    }

    pub(super) fn answer(&mut self, point: Point) {
        if let Some(inspector) = self.inspector().filter(|_| self.scene.board.cost(point).is_some())
            && !self.study.quiz.is_over(inspector)
            && Quiz::has_question(inspector)
        {
            let mut quiz = self.study.quiz.clone();
            if quiz.answer(inspector, self.scene.board.layout().cell(point)) {
                (self.study.quiz, self.study.remark) = (quiz, None);
                self.step_forward();
            } else {
                let whose = inspector.on_side(&inspector.waiting[0]);
                self.study.remark =
                    Some(format!("{point} is not waiting{whose}. Pick a ringed cell."));
            }
        }
    }

    pub(super) fn inspect_changed(&mut self) {
        self.study.part = 0;
        self.tool = if self.scene.view.inspect { Tool::Inspect } else { Tool::Wall };
    }

    pub(super) fn set_other(&mut self, place: usize, key: &str, text: &str) -> Result<()> {
        if let Some(other) = self.scene.others.get_mut(place) {
            other.set(key, text)?;
            self.error = None;
            self.search_changed();
        }
        Ok(())
    }

    /// Seeks the step that expands `point`, or without one, the first at which the searches differ.
    pub(super) fn seek_step(&mut self, point: Option<Point>) {
        let Some((_, length)) = self.timeline().filter(|_| !self.runs().is_empty()) else { return };
        let search = |run: &Run| Search::new(&self.scene.board, &run.settings).ok();
        let cell = point.map(|point| self.scene.board.layout().cell(point));
        let otherwise = if let Some(point) = point {
            format!("This search never expands {point}.")
        } else {
            let routes = self.runs().iter().filter_map(|run| run.solved()?.report.route.as_ref());
            let paths: Vec<_> = routes.map(|route| route.cells.as_slice()).collect();
            differences::no_difference(&self.scene.board, &self.lettered(), &paths)
        };
        let lookout =
            StepFinder::new(self.runs().iter().filter_map(search).collect(), cell, length);
        (self.study.quest, self.study.remark) = (Some(Quest::Step(lookout, otherwise)), None);
    }

    pub(super) fn hunt(&mut self, seed: &str) {
        let settings = &self.scene.settings;
        if settings.guarantee() == Guarantee::Cheapest {
            self.study.remark = Some(format!("No counterexample exists. {}", settings.proof()));
        } else {
            (self.study.quest, self.study.remark) =
                (Some(Quest::Counterexample(Box::new(Hunt::new(settings, seed)))), None);
        }
    }

    fn pursue(&mut self, slice: Slice) {
        let Some(mut quest) = self.study.quest.take() else { return };
        match &mut quest {
            Quest::Step(lookout, otherwise) => match lookout.work(slice) {
                Some(Ok(step)) => {
                    self.study.part = 0;
                    return self.seek(step);
                }
                Some(Err(_)) => return self.study.remark = Some(std::mem::take(otherwise)),
                None => {}
            },
            Quest::Counterexample(hunt) => match hunt.work(slice) {
                Some(Counterexample::Found(board)) => {
                    return self.show_counterexample(board, hunt.tried);
                }
                Some(Counterexample::NoneFound) => {
                    let tried = grouped(hunt.tried.into());
                    return self.study.remark = Some(format!(
                        "None of {tried} random boards is a counterexample. A rarer one may exist."
                    ));
                }
                None => {}
            },
        }
        self.study.quest = Some(quest);
    }

    fn show_counterexample(&mut self, board: Board, tried: u32) {
        let size = board.size();
        self.change_board(board);
        self.keeping.slot = None;
        (self.scene.source, self.scene.recipe.size) = (Source::File, size);
        self.solve(Playhead::at(Moment::END), &Moment::default());
        let tried = count(tried.into(), "random board");
        self.study.remark = Some(format!(
            "Found after {tried}, and shrunk to {size}. Undo brings your board back."
        ));
    }

    /// The settings that are searched with: one, or one for each pane of a comparison.
    pub fn contenders(&self) -> Vec<Settings> {
        let others = self.scene.others.iter().filter(|_| self.scene.mode == Mode::Compare);
        std::iter::once(self.question().1).chain(others.copied()).collect()
    }

    pub fn lettered(&self) -> Vec<differences::Pane> {
        crate::scene::PANES.into_iter().zip(self.contenders()).collect()
    }
}
