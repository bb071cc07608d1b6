//! Solve and Compare: what is worked out about a board and its searches, beside the searches
//! themselves.

mod scenario;
mod view;

pub use scenario::ScenarioResults;

use super::action::Action;
use super::document::{Document, Scenario};
use super::host::Host;
use super::jobs::{Job, JobKind, JobResult, Jobs, Scope};
use super::messages::Messages;
use super::mode_rules::ModeRules;
use super::outbox::{Effect, Followup, Outbox};
use super::searching::{lettered_settings, pane_settings};
use super::timeline::{Run, Timeline, TimelineAction};
use crate::board::CellSet;
use crate::error::Result;
use crate::figures::{count, grouped};
use crate::scene::Mode;
use crate::search::{Guarantee, OptionKey, Search, overestimates};
use crate::study::{Counterexample, Metrics, Rank, StepQuery, differences, rank_solvers};

pub const SOLVE_RULES: ModeRules =
    ModeRules { wants_inspector: |document| document.view().inspect, ..ModeRules::EDITING };
pub const COMPARE_RULES: ModeRules = ModeRules::EDITING;

#[derive(Clone)]
pub enum StudyAction {
    FindStep(StepQuery),
    FindCounterexample,
    /// Reads a scenario for the board on screen. `refusal` begins the message if that fails.
    OpenScenario {
        text: String,
        refusal: String,
    },
    /// Shows the scenario's query with this index.
    PickQuery(usize),
    RunScenario,
}

pub enum StudyResult {
    Metrics(Metrics),
    Overestimates(CellSet),
    Ranking(Vec<Rank>),
    /// The step that was sought, or a sentence on why there is none.
    Step(std::result::Result<u64, String>),
    Counterexample(Option<Counterexample>),
    Scenario(Scenario),
    ScenarioResults(ScenarioResults),
}

pub struct StudyContext<'a> {
    pub document: &'a Document,
    pub timeline: &'a Timeline,
    pub mode: Mode,
    pub jobs: &'a mut Jobs,
    pub messages: &'a mut Messages,
    pub out: &'a mut Outbox,
    pub host: Host<'a>,
}

/// Each field is absent until it is wanted and worked out.
#[derive(Default)]
pub struct StudyState {
    metrics: Option<Metrics>,
    overestimates: Option<CellSet>,
    ranking: Option<Vec<Rank>>,
    scenario_results: Option<ScenarioResults>,
}

impl StudyState {
    /// The board's metrics. None are worked out in Play.
    pub fn metrics(&self) -> Option<&Metrics> {
        self.metrics.as_ref()
    }

    /// The cells whose estimate is too high.
    pub fn overestimates(&self) -> Option<&CellSet> {
        self.overestimates.as_ref()
    }

    pub fn ranking(&self) -> Option<&[Rank]> {
        self.ranking.as_deref()
    }

    /// Drops all but the metrics, which hold in any mode.
    pub(super) fn leave(&mut self) {
        *self = Self { metrics: self.metrics.take(), ..Self::default() };
    }

    /// Drops what was worked out from the board alone.
    pub(super) fn forget_metrics(&mut self, jobs: &mut Jobs, out: &mut Outbox) {
        jobs.cancel_scope(Scope::Board);
        if self.metrics.take().is_some_and(|metrics| !metrics.distances.is_empty()) {
            out.redraw();
        }
    }

    /// Drops what was worked out from the board and the settings.
    pub(super) fn forget_findings(&mut self, jobs: &mut Jobs, out: &mut Outbox) {
        jobs.cancel(JobKind::Ranking);
        jobs.cancel(JobKind::Overestimates);
        self.ranking = None;
        if self.overestimates.take().is_some() {
            out.redraw();
        }
    }

    /// Starts whatever the view asks for and is not known. Metrics wait for the end of a stroke,
    /// unless the heat map shows them.
    pub(super) fn start_wanted_jobs(&self, is_gesturing: bool, context: &mut StudyContext) {
        let StudyContext { document, mode, ref mut jobs, .. } = *context;
        let view = *document.view();
        let wants_metrics = mode != Mode::Play && (view.heat || !is_gesturing);
        if wants_metrics && self.metrics.is_none() && !jobs.has(JobKind::Metrics) {
            let board = document.board().clone();
            jobs.start(Job::new(JobKind::Metrics, async move |job| {
                let metrics = Metrics::measure(&board, view.heat, &job.pacer).await;
                Ok(JobResult::Study(StudyResult::Metrics(metrics)))
            }));
        }
        let settings = document.settings();
        let wants_overestimates = mode == Mode::Solve
            && view.inspect
            && view.overestimates
            && settings.takes(OptionKey::Heuristic);
        if wants_overestimates && self.overestimates.is_none() && !jobs.has(JobKind::Overestimates)
        {
            let work = overestimates(document.board(), &settings);
            jobs.start(Job::new(JobKind::Overestimates, async |_| {
                Ok(JobResult::Study(StudyResult::Overestimates(work.await)))
            }));
        }
        let wants_ranking = mode == Mode::Compare && view.rank;
        if wants_ranking && self.ranking.is_none() && !jobs.has(JobKind::Ranking) {
            let board = document.board().clone();
            let options = pane_settings(document, mode)[0].effective();
            jobs.start(Job::new(JobKind::Ranking, async move |job| {
                let rows = rank_solvers(&board, &options, &job.pacer).await;
                Ok(JobResult::Study(StudyResult::Ranking(rows)))
            }));
        }
    }

    pub(super) fn receive(
        &mut self,
        result: StudyResult,
        context: &mut StudyContext,
    ) -> Result<()> {
        match result {
            StudyResult::Metrics(metrics) => {
                if !metrics.distances.is_empty() {
                    context.out.redraw();
                }
                self.metrics = Some(metrics);
            }
            StudyResult::Overestimates(cells) => {
                context.out.redraw();
                self.overestimates = Some(cells);
            }
            StudyResult::Ranking(rows) => self.ranking = Some(rows),
            StudyResult::Step(Ok(step)) => context.out.then_act(TimelineAction::Seek(step)),
            StudyResult::Step(Err(reason)) => context.messages.remark = Some(reason),
            StudyResult::Counterexample(found) => context.show_counterexample(found),
            StudyResult::Scenario(scenario) => context.show_query(scenario)?,
            StudyResult::ScenarioResults(results) => self.scenario_results = Some(results),
        }
        Ok(())
    }
}

impl StudyContext<'_> {
    pub fn handle(&mut self, action: StudyAction) -> Result<()> {
        match action {
            StudyAction::FindStep(query) => self.find_step(query),
            StudyAction::FindCounterexample => self.find_counterexample(),
            StudyAction::OpenScenario { text, refusal } => self.open_scenario(text, refusal),
            StudyAction::PickQuery(index) => self.pick_query(index)?,
            StudyAction::RunScenario => self.run_scenario()?,
        }
        Ok(())
    }

    fn find_step(&mut self, query: StepQuery) {
        let board = self.document.board();
        let runs = self.timeline.runs();
        let Some((_, length)) = self.timeline.span().filter(|_| !runs.is_empty()) else { return };
        let reports = || runs.iter().filter_map(Run::solved).map(|solved| &solved.report);
        let why_none = match query {
            StepQuery::Expansion(cell) => {
                format!("This search never expands {}.", board.layout().point(cell))
            }
            StepQuery::FirstDifference => {
                let routes = reports().filter_map(|report| report.route.as_ref());
                let paths: Vec<_> = routes.map(|route| route.cells.as_slice()).collect();
                differences::no_difference(
                    board,
                    &lettered_settings(self.document, self.mode),
                    &paths,
                )
            }
        };
        let searches = reports().map(|report| Search::for_problem(&report.problem)).collect();
        self.messages.remark = None;
        self.jobs.cancel(JobKind::FindStep);
        self.jobs.start(Job::new(JobKind::FindStep, async move |job| {
            let step = query.find(searches, length, &job.pacer).await;
            Ok(JobResult::Study(StudyResult::Step(step.ok_or(why_none))))
        }));
    }

    fn find_counterexample(&mut self) {
        if self.mode != Mode::Solve || self.jobs.has(JobKind::Counterexample) {
            return;
        }
        let settings = self.document.settings();
        if matches!(settings.guarantee(), Guarantee::Cheapest | Guarantee::NoLonger) {
            self.messages.remark = Some(format!("No counterexample exists. {}", settings.proof()));
            return;
        }
        self.messages.remark = None;
        let seed = self.host.fresh_seed();
        self.jobs.start(Job::new(JobKind::Counterexample, async move |job| {
            let found = Counterexample::find(&settings, &seed, &job.pacer).await;
            Ok(JobResult::Study(StudyResult::Counterexample(found)))
        }));
    }

    fn show_counterexample(&mut self, found: Option<Counterexample>) {
        let Some(Counterexample { board, boards_tried }) = found else {
            let tried = grouped(Counterexample::MOST_BOARDS.into());
            self.messages.remark = Some(format!(
                "None of {tried} random boards is a counterexample. A rarer one may exist."
            ));
            return;
        };
        let tried = count(boards_tried.into(), "random board");
        let remark = format!(
            "Found after {tried}, and shrunk to {}. Undo brings your board back.",
            board.size()
        );
        self.out.then(Followup::ShowFoundBoard(board));
        self.out.effect(Effect::ShowBoard);
        // The board is of squares, which bring back any settings that another shape had set aside.
        self.out.then_act(Action::ApplyFix(self.document.settings()));
        self.out.then(Followup::SolveWithoutAnimation);
        self.out.then(Followup::Remark(remark));
    }
}
