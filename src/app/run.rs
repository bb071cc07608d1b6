//! One search on screen. It is first run to its end, unseen, for its time, its verdict and its
//! length; then it is replayed.

use crate::board::Board;
use crate::lab::replay::{Replay, SearchScript};
use crate::lab::trial::{Report, Trial, Verdict};
use crate::scene::Limit;
use crate::search::{Round, Settings};
use crate::work::Slice;

pub struct Run {
    pub settings: Settings,
    board: Board,
    state: State,
}

enum State {
    /// The solver cannot run on this board.
    Refused,
    Trying(Box<Trial>),
    Solved(Box<Solved>),
}

pub struct Solved {
    pub report: Report,
    pub verdict: Verdict,
    pub replay: Replay<SearchScript>,
}

impl Solved {
    /// The round of iterative deepening at the step shown.
    pub fn round(&self) -> Option<Round> {
        self.replay.script().round(self.replay.tape().step())
    }
}

impl Run {
    pub fn new(board: Board, settings: Settings, limit: Limit) -> Self {
        let state = match Trial::new(&board, &settings, limit) {
            Ok(trial) => State::Trying(Box::new(trial)),
            Err(_) => State::Refused,
        };
        Self { settings, board, state }
    }

    /// Works on the unseen run. Returns whether there is nothing left of it to do.
    pub fn prepare(&mut self, slice: Slice, recursion: bool, journal_budget: usize) -> bool {
        let State::Trying(trial) = &mut self.state else { return true };
        let Some(report) = trial.work(slice) else { return false };
        let script =
            SearchScript::new(&self.board, &self.settings, &report, trial.hand_over(), recursion);
        let replay = Replay::new(script, self.board.layout(), journal_budget);
        let verdict = Verdict::new(&self.board, &self.settings, &report);
        self.state = State::Solved(Box::new(Solved { report, verdict, replay }));
        true
    }

    pub fn trial(&self) -> Option<&Trial> {
        if let State::Trying(trial) = &self.state { Some(trial) } else { None }
    }

    pub fn solved(&self) -> Option<&Solved> {
        if let State::Solved(solved) = &self.state { Some(solved) } else { None }
    }

    pub fn solved_mut(&mut self) -> Option<&mut Solved> {
        if let State::Solved(solved) = &mut self.state { Some(solved) } else { None }
    }

    /// The run, if its last step is on screen.
    pub fn finished(&self) -> Option<&Solved> {
        self.solved().filter(|solved| solved.replay.is_at_end())
    }
}
