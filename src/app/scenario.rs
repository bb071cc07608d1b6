//! A Moving AI scenario on the open map: one query at a time, or all of them.

use std::fmt::Write;

use super::App;
use super::playhead::Playhead;
use crate::board::Board;
use crate::error::{Result, error, quoted};
use crate::format::scenario::Query;
use crate::lab::trial::Batch;
use crate::scene::Moment;

pub struct Scenario {
    pub queries: Vec<Query>,
    /// The place of the query on show.
    pub picked: usize,
    pub batch: Option<Batch>,
}

impl Scenario {
    pub fn is_running(&self) -> bool {
        self.batch.as_ref().is_some_and(|batch| batch.answers().len() < self.queries.len())
    }

    pub fn matched(&self) -> usize {
        let answers = self.batch.iter().flat_map(Batch::answers);
        self.queries.iter().zip(answers).filter(|(query, answer)| answer.matches(query)).count()
    }

    pub fn csv(&self) -> String {
        let mut text = String::from(
            "line,start_x,start_y,goal_x,goal_y,published,status,cost,matches,expanded,milliseconds\n",
        );
        for (query, answer) in self.queries.iter().zip(self.batch.iter().flat_map(Batch::answers)) {
            let Query { line, start, goal, cost: published, .. } = query;
            let (status, cost) =
                (answer.outcome.id(), answer.cost.map(|cost| cost.to_string()).unwrap_or_default());
            let (matches, expanded, time) =
                (answer.matches(query), answer.expanded, answer.milliseconds);
            // Writing to a string cannot fail.
            let _ = writeln!(
                text,
                "{line},{start},{goal},{published},{status},{cost},{matches},{expanded},{time:.3}"
            );
        }
        text
    }
}

impl App {
    fn boards(&self, queries: &[Query]) -> Result<Vec<Board>> {
        queries.iter().map(|query| query.on(&self.scene.board)).collect()
    }

    pub(super) fn open_scenario(&mut self, queries: Vec<Query>) -> Result<()> {
        self.boards(&queries).map_err(|error| error!("{error}. Open its map first"))?;
        (self.scenario, self.error) = (Some(Scenario { queries, picked: 0, batch: None }), None);
        self.pick_query("1")
    }

    /// Shows the query with this number, from 1, solved.
    pub(super) fn pick_query(&mut self, text: &str) -> Result<()> {
        let Some(scenario) = &mut self.scenario else { return Ok(()) };
        let count = scenario.queries.len();
        let number = text.trim().parse().ok().filter(|number| (1..=count).contains(number));
        let picked = number
            .ok_or_else(|| error!("query {} must be a number from 1 to {count}", quoted(text)))?
            - 1;
        let board = scenario.queries[picked].on(&self.scene.board)?;
        // The results of all the queries hold whichever one is on show.
        let batch = scenario.batch.take();
        self.change_board(board);
        self.solve(Playhead::at(Moment::END), &Moment::default());
        if let Some(scenario) = &mut self.scenario {
            (scenario.picked, scenario.batch) = (picked, batch);
        }
        Ok(())
    }

    pub(super) fn run_scenario(&mut self) -> Result<()> {
        let boards =
            self.scenario.as_ref().map(|scenario| self.boards(&scenario.queries)).transpose()?;
        if let (Some(scenario), Some(boards)) = (&mut self.scenario, boards) {
            scenario.batch = Some(Batch::new(boards, &self.scene.settings)?);
        }
        Ok(())
    }
}
