//! A Moving AI scenario on the open map: one query at a time, or all of them.

use super::{Done, Reducer};
use crate::app::activity::ScenarioResults;
use crate::app::document::{Scenario, Version};
use crate::app::jobs::JobKind;
use crate::error::{Error, Result, error};
use crate::format::scenario;
use crate::scene::Mode;
use crate::trial::Batch;
use crate::work::Progress;

impl Reducer<'_> {
    /// Reads a scenario for the board on screen. `refusal` begins the message if it fails.
    pub(super) fn open_scenario(&mut self, refusal: String, text: String) {
        let map = self.app.document.board().grid.clone();
        let read = async move {
            let mut queries = scenario::read(&text).await?;
            let skipped = scenario::sift(&mut queries, &map)
                .map_err(|error| error!("{error}. Open it together with its map"))?;
            Ok(Done::ReadScenario(Scenario { queries: queries.into(), picked: 0, skipped }))
        };
        self.app.jobs.spawn(JobKind::Load, Progress::new("Reading the scenario", None), async {
            read.await.unwrap_or_else(|error: Error| Done::Failed(error.within(refusal)))
        });
    }

    pub(super) fn pick_query(&mut self, index: usize) -> Result<()> {
        let scenario = self.app.document.version().scenario.clone();
        scenario.map_or(Ok(()), |scenario| self.show_query(Scenario { picked: index, ..scenario }))
    }

    /// Puts a query's start and goal on the board, and solves it.
    pub(super) fn show_query(&mut self, scenario: Scenario) -> Result<()> {
        let Scenario { queries, picked, .. } = &scenario;
        let query = queries
            .get(*picked)
            .ok_or_else(|| error!("the query must be a number from 1 to {}", queries.len()))?;
        let board = query.on(self.app.document.board())?;
        // Its panel is there alone.
        self.set_mode(Mode::Solve);
        self.commit(Version {
            board,
            scenario: Some(scenario),
            ..self.app.document.version().clone()
        });
        // What was said of the map's own ends no longer holds.
        self.app.hushed = Some(self.app.document.version().id);
        self.solve_at_once();
        Ok(())
    }

    pub(super) fn run_scenario(&mut self) -> Result<()> {
        let Version { board, scenario: Some(Scenario { queries, .. }), .. } =
            self.app.document.version().clone()
        else {
            return Ok(());
        };
        let settings = self.app.document.settings();
        let boards = queries.iter().map(|query| query.on(&board)).collect::<Result<_>>()?;
        let mut batch = Batch::new(boards, &settings)?;
        self.app.jobs.cancel(|kind| kind == JobKind::Scenario);
        self.app.jobs.start(JobKind::Scenario, move |slice| {
            if !batch.work(slice) {
                return Err(Progress::new(
                    format!("Query {}", batch.answers().len() + 1),
                    Some(batch.fraction()),
                ));
            }
            let queries = queries.clone();
            let grid = board.grid.clone();
            let answers = batch.answers().to_vec();
            Ok(Done::ScenarioResults(ScenarioResults { queries, grid, settings, answers }))
        });
        Ok(())
    }
}
