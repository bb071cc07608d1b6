//! One search on screen. It is first run to its end, unseen, for its time, its verdict and its
//! length; then it is replayed.

use crate::board::Board;
use crate::check::{Judgement, Reply, Task, recording};
use crate::error::Result;
use crate::replay::{Replay, SearchScript};
use crate::scene::Limit;
use crate::search::{Round, Settings};
use crate::trial::{Report, Trial, Verdict};
use crate::work::Pacer;

pub struct Run {
    pub board: Board,
    pub settings: Settings,
    /// Absent until the run's job is done, and for good if the solver cannot run on the board.
    pub solved: Option<Box<ComputedRun>>,
}

pub struct ComputedRun {
    pub report: Report,
    pub verdict: Verdict,
    pub replay: Replay<SearchScript>,
    /// Present only for the user's own search.
    pub judgement: Option<Judgement>,
}

impl ComputedRun {
    /// Runs a search to its end. `recursion` says whether a recursive solver's steps are to be drawn.
    pub(in crate::app) async fn search(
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
    pub(in crate::app) async fn judged(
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

impl Run {
    pub fn new(board: &Board, settings: Settings) -> Self {
        Self { board: board.clone(), settings, solved: None }
    }

    pub fn is_pending(&self) -> bool {
        self.solved.is_none() && self.settings.check(&self.board).is_ok()
    }

    pub fn solved(&self) -> Option<&ComputedRun> {
        self.solved.as_deref()
    }

    /// The run, if its last step is on screen.
    pub fn finished(&self) -> Option<&ComputedRun> {
        self.solved().filter(|solved| solved.replay.is_at_end())
    }
}
