//! A search that can be shown. It is first run to its end, unseen, for its time, its verdict and its
//! length; then it is replayed.

use super::{Replay, SearchScript};
use crate::board::Board;
use crate::check::{Judgement, Reply, Task, recording};
use crate::error::Result;
use crate::scene::Limit;
use crate::search::{Round, Settings};
use crate::trial::{Report, Trial, Verdict};
use crate::work::Pacer;

pub struct ComputedRun {
    pub report: Report,
    pub verdict: Verdict,
    pub replay: Replay<SearchScript>,
    /// Present only for the user's own search.
    pub judgement: Option<Judgement>,
}

impl ComputedRun {
    /// Runs a search to its end. `recursion` says whether a recursive solver's steps are to be drawn.
    pub async fn search(
        board: &Board,
        settings: &Settings,
        limit: Limit,
        recursion: bool,
        journal_budget: usize,
        pacer: &Pacer,
    ) -> Result<Box<Self>> {
        let mut trial = Trial::new(board, settings, limit)?;
        let report = trial.run(pacer).await;
        let script = SearchScript::new(&report, trial.into_tables(), recursion);
        let replay = Replay::new(script, board.layout(), journal_budget);
        let verdict = Verdict::new(board, settings, &report);
        Ok(Box::new(Self { report, verdict, replay, judgement: None }))
    }

    /// The run of the user's own search, which plays back a reply that has been judged.
    pub async fn judged(
        task: Task,
        board: &Board,
        reply: &Reply,
        judgement: Judgement,
        journal_budget: usize,
    ) -> Self {
        let report = recording::report(task, board, reply, &judgement).await;
        let script = SearchScript::new(&report, Default::default(), false);
        Self {
            report,
            verdict: judgement.verdict(task.with_signature(reply.signature)),
            replay: Replay::new(script, board.layout(), journal_budget),
            judgement: Some(judgement),
        }
    }

    /// The round of iterative deepening at the step shown.
    pub fn round(&self) -> Option<Round> {
        self.replay.script().round(self.replay.journal().step())
    }
}
