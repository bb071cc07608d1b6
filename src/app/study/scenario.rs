//! A Moving AI scenario on the open map: one query at a time, or all of them.

use std::rc::Rc;
use std::sync::Arc;

use super::{StudyContext, StudyResult};
use crate::app::document::{BoardVersion, Scenario};
use crate::app::jobs::{Job, JobKind, JobResult};
use crate::app::outbox::Followup;
use crate::app::{Action, App, ImportAction};
use crate::board::Grid;
use crate::error::{Result, error};
use crate::format::scenario::{self, Query};
use crate::scene::Mode;
use crate::search::Settings;
use crate::trial::{QueryResult, run_queries};

/// The results of all of a scenario's queries, with the cells and the settings that they hold for.
pub struct ScenarioResults {
    pub queries: Rc<[Query]>,
    grid: Arc<Grid>,
    settings: Settings,
    pub answers: Vec<QueryResult>,
}

impl ScenarioResults {
    /// How many results agree with the published cost.
    pub fn matched(&self) -> usize {
        let pairs = self.queries.iter().zip(&self.answers);
        pairs.filter(|(query, answer)| answer.matches(query)).count()
    }
}

async fn read(text: &str, map: &Grid) -> Result<Scenario> {
    let mut queries = scenario::read(text).await?;
    let skipped = scenario::drop_walled_queries(&mut queries, map)
        .map_err(|error| error!("{error}. Open it together with its map"))?;
    Ok(Scenario { queries: queries.into(), picked: 0, skipped })
}

impl StudyContext<'_> {
    pub(super) fn open_scenario(&mut self, text: String, refusal: String) {
        let map = self.document.board().grid.clone();
        let job = Job::new(JobKind::Load, async move |_| {
            let scenario = read(&text, &map).await.map_err(|error| error.within(refusal))?;
            Ok(JobResult::Study(StudyResult::Scenario(scenario)))
        });
        self.jobs.start(job.labelled("Reading the scenario"));
    }

    pub(super) fn pick_query(&mut self, index: usize) -> Result<()> {
        let Some(scenario) = self.document.version().scenario.clone() else { return Ok(()) };
        self.show_query(Scenario { picked: index, ..scenario })
    }

    /// Puts the picked query's start and goal on the board, and solves it.
    pub(super) fn show_query(&mut self, scenario: Scenario) -> Result<()> {
        let count = scenario.queries.len();
        let query = scenario
            .queries
            .get(scenario.picked)
            .ok_or_else(|| error!("the query must be a number from 1 to {count}"))?;
        let board = query.apply_to(self.document.board())?;
        let version =
            BoardVersion { board, scenario: Some(scenario), ..self.document.version().clone() };
        // Only Solve has the scenario's panel.
        self.out.then_act(Action::SetMode(Mode::Solve));
        self.out.then(Followup::Commit(Box::new(version)));
        // What the notes say of the map's own ends no longer holds.
        self.out.then_act(ImportAction::HideNotes);
        self.out.then(Followup::SolveWithoutAnimation);
        Ok(())
    }

    pub(super) fn run_scenario(&mut self) -> Result<()> {
        let BoardVersion { board, scenario: Some(scenario), .. } = self.document.version() else {
            return Ok(());
        };
        let queries = scenario.queries.clone();
        let boards: Vec<_> =
            queries.iter().map(|query| query.apply_to(board)).collect::<Result<_>>()?;
        let grid = board.grid.clone();
        let settings = self.document.settings();
        self.jobs.cancel(JobKind::Scenario);
        self.jobs.start(Job::new(JobKind::Scenario, async move |job| {
            let answers = run_queries(&boards, &settings, &job.pacer).await?;
            let results = ScenarioResults { queries, grid, settings, answers };
            Ok(JobResult::Study(StudyResult::ScenarioResults(results)))
        }));
        Ok(())
    }
}

impl App {
    pub fn is_running_scenario(&self) -> bool {
        self.jobs.has(JobKind::Scenario)
    }

    /// The results of all the queries, if they hold for what is on screen.
    pub fn scenario_results(&self) -> Option<&ScenarioResults> {
        let results = self.study.scenario_results.as_ref()?;
        let version = self.document.version();
        let is_current = Rc::ptr_eq(&results.queries, &version.scenario.as_ref()?.queries)
            && results.grid == version.board.grid
            && results.settings == self.document.settings();
        is_current.then_some(results)
    }
}
