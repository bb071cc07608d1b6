//! Putting boards to the program, in such a way that one which keeps hanging costs a bounded time.

use std::rc::Rc;

use super::case::Case;
use super::deck::Deck;
use super::judge::judge;
use super::reply::{Ending, Reply};
use super::task::Task;
use super::traps::SMALL_AREA;
use crate::board::Board;
use crate::format::protocol;
use crate::trial::small_board::SmallBoard;
use crate::work::Progress;

const MAX_SHRINKING_RUNS: usize = 400;
/// After its first hang a program has failed. It then gets this many times its usual time for a board.
const HURRIED_FACTOR: f64 = 10.0;
/// The least that such a program gets for a small board. A larger one gets four times as much.
const HURRIED_MILLISECONDS: f64 = 250.0;
/// How long hangs may take in all, beyond the first, before no more boards are put to the program.
const HANG_BUDGET_MILLISECONDS: f64 = 30_000.0;
/// A program that hangs on this many boards, and has yet to end on any, is not asked again.
const HOPELESS_HANGS: u32 = 8;

#[derive(Clone, PartialEq)]
pub struct Question {
    /// The board, as the protocol has it.
    pub input: String,
    /// The time limit.
    pub milliseconds: f64,
    pub progress: Progress,
}

/// Runs the program on one question: in a process for the command, in a sandbox for the page.
pub trait Runner {
    async fn ask(&mut self, question: Question) -> Reply;
}

pub struct Examiner<'a, R> {
    pub task: Task,
    runner: &'a mut R,
    time_limit: f64,
    hangs: u32,
    milliseconds_hung: f64,
    /// How many runs ended by themselves, and how long they took in all.
    endings: u32,
    milliseconds_run: f64,
    /// The first board's case, until the deck deals that board.
    first_case: Option<Rc<Case>>,
}

impl<'a, R: Runner> Examiner<'a, R> {
    /// Runs the program on the first board, to learn its signature.
    pub async fn start(task: Task, time_limit: f64, runner: &'a mut R) -> Self {
        let mut examiner = Self {
            task,
            runner,
            time_limit,
            hangs: 0,
            milliseconds_hung: 0.0,
            endings: 0,
            milliseconds_run: 0.0,
            first_case: None,
        };
        let board = Deck::first_board().board();
        let progress = || Progress::new("Starting", None);
        let mut case = examiner.ask(board.clone(), progress()).await;
        // A first start may be slow just once, while something is compiled or read from disk.
        if case.reply.ending == Ending::Hung {
            examiner.hangs = 0;
            case = examiner.ask(board, progress()).await;
        }
        examiner.task = task.with_signature(case.reply.signature);
        examiner.first_case = Some(case);
        examiner
    }

    fn limit_for(&self, board: &Board) -> f64 {
        if self.hangs == 0 {
            return self.time_limit;
        }
        let usual = self.milliseconds_run / f64::from(self.endings.max(1));
        let least = HURRIED_MILLISECONDS * if board.size().area() > SMALL_AREA { 4.0 } else { 1.0 };
        (HURRIED_FACTOR * usual).max(least).min(self.time_limit)
    }

    pub fn has_hung(&self) -> bool {
        self.hangs > 0
    }

    /// Whether any run has ended before the time limit.
    pub fn has_ever_ended(&self) -> bool {
        self.endings > 0
    }

    /// Whether the program has hung so often that it should not be asked again.
    pub fn has_given_up(&self) -> bool {
        self.milliseconds_hung > HANG_BUDGET_MILLISECONDS
            || !self.has_ever_ended() && self.hangs >= HOPELESS_HANGS
    }

    pub async fn ask(&mut self, board: Board, progress: Progress) -> Rc<Case> {
        if let Some(case) = self.first_case.take_if(|case| case.board == board) {
            return case;
        }
        let input = protocol::board_as_json(&board, self.task.diagonal);
        let milliseconds = self.limit_for(&board);
        let reply = self.runner.ask(Question { input, milliseconds, progress }).await;
        if reply.is_overrun() {
            self.milliseconds_hung += if self.hangs > 0 { reply.milliseconds } else { 0.0 };
            self.hangs += 1;
        } else {
            self.endings += 1;
            self.milliseconds_run += reply.milliseconds;
        }
        let judgement = judge(self.task, &board, &reply).await;
        Rc::new(Case { board, reply, judgement })
    }

    /// Simplifies a wrong case's board for as long as it shows the same kind of fault. A hang is
    /// left as it is, since each try would take the whole time limit.
    pub async fn shrink(&mut self, mut smallest: Rc<Case>) -> Rc<Case> {
        if smallest.reply.is_overrun() {
            return smallest;
        }
        let kind = smallest.judgement.kind();
        let mut tried = Vec::new();
        let mut candidates = SmallBoard::from_board(&smallest.board).simplifications();
        // After a success, the new candidates are tried from the same index on. Shrinking ends when
        // all of them have been rejected.
        let mut next = 0;
        let mut rejected = 0;
        while rejected < candidates.len()
            && tried.len() < MAX_SHRINKING_RUNS
            && !self.has_given_up()
        {
            next %= candidates.len();
            let board = candidates[next].board();
            if !tried.contains(&board) {
                tried.push(board.clone());
                let text = format!("Wrong on {}: shrinking the board", smallest.board.size());
                let case = self.ask(board, Progress::new(text, None)).await;
                if case.judgement.kind() == kind {
                    candidates = SmallBoard::from_board(&case.board).simplifications();
                    smallest = case;
                    rejected = 0;
                    continue;
                }
            }
            next += 1;
            rejected += 1;
        }
        smallest
    }
}
