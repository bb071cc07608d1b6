//! Checking someone else's search: ask it about boards that tell right from wrong, shrink the first
//! that it gets wrong, and name the mistake if its answers show one.
//!
//! A [`Runner`] runs the program, so the command and the page share everything else.

mod case;
mod deck;
mod diagnosis;
pub mod estimates;
mod expansions;
mod fault;
mod judge;
mod legality;
mod mistakes;
mod model;
pub mod recording;
mod reply;
mod task;
#[cfg(test)]
mod tests;

use case::Case;
use deck::Deck;
use diagnosis::{Diagnosis, diagnose};
use fault::FaultKind;
pub use judge::{Judgement, judge};
pub use reply::{Ending, Reply};
pub use task::Task;

use crate::board::Board;
use crate::figures::count;
use crate::format::protocol;
use crate::scene::submission::{Intent, Mistake};
use crate::trial::small_board::SmallBoard;
use crate::work::Progress;

/// How many boards a check tries by default.
pub const BOARDS: u32 = 80;
/// The default seed. Every check gets the same boards, so that its result can be repeated.
pub const SEED: &str = "check";
/// A program that goes wrong early is still run on this many boards, to diagnose its mistake.
const DIAGNOSIS_BOARDS: u32 = 48;
const MAX_SHRINKING_RUNS: usize = 400;
/// Shrinking stops after this many hangs, since each takes the whole time limit.
const MAX_HANGS: usize = 2;
/// The most extra boards that are tried to choose between two mistakes.
const MAX_DISTINGUISHING_RUNS: usize = 8;
const DIAGNOSING: &str = "Looking for the cause";

/// Runs the program on one question: in a process for the command, in a sandbox for the page.
pub trait Runner {
    async fn ask(&mut self, question: String, progress: Progress) -> Reply;
}

pub struct Finding {
    /// The smallest board with the fault.
    pub case: Case,
    pub mistake: Option<Mistake>,
}

#[derive(Default)]
pub struct Summary {
    /// How many boards were tried, up to and including the first that was answered wrongly.
    pub boards: u32,
    /// Whether the program ever listed its expansions.
    pub has_expansions: bool,
    /// On how many boards the estimate was inconsistent, when the program is only a heuristic.
    pub inconsistent: u32,
    /// `None` if the program passed.
    pub finding: Option<Finding>,
}

impl Summary {
    fn record(&mut self, judgement: &Judgement) {
        self.boards += 1;
        self.has_expansions |=
            judgement.answer.as_ref().is_some_and(|answer| !answer.expanded.is_empty());
        if judgement.audit.as_ref().is_some_and(|audit| !audit.inconsistent.is_empty()) {
            self.inconsistent += 1;
        }
    }

    /// Says what passing the check has shown.
    pub fn assurance(&self, task: Task) -> String {
        if task.intent == Intent::Heuristic {
            return match self.inconsistent {
                0 => "The estimate was never too high, and always consistent.".into(),
                boards => format!(
                    "The estimate was never too high. On {} it was inconsistent, so A* must reopen cells.",
                    count(boards.into(), "board")
                ),
            };
        }
        let [path, order] = task.promises();
        let order = if self.has_expansions { order } else { "It listed no expansions to judge." };
        let untried = if task.may_hide_mistakes() {
            " Some mistakes show only with diagonal moves, so check with those too."
        } else {
            ""
        };
        format!("{path} {order}{untried}")
    }
}

struct Examiner<'a, R> {
    task: Task,
    runner: &'a mut R,
    cases: Vec<Case>,
}

impl<R: Runner> Examiner<'_, R> {
    /// Runs the program on a board, and appends the judged case to `cases`.
    async fn ask(&mut self, board: Board, progress: Progress) -> &Judgement {
        let question = protocol::board_as_json(&board, self.task.diagonal);
        let reply = self.runner.ask(question, progress).await;
        let judgement = judge(self.task, &board, &reply).await;
        self.cases.push(Case { board, reply, judgement });
        &self.cases[self.cases.len() - 1].judgement
    }

    fn hangs(&self) -> usize {
        self.cases.iter().filter(|case| case.reply.ending == Ending::Hung).count()
    }

    /// Simplifies the last case's board for as long as it shows the same kind of fault. Returns the
    /// index of the smallest case.
    async fn shrink(&mut self) -> usize {
        let first = self.cases.len() - 1;
        let kind = self.cases[first].judgement.kind();
        let mut smallest = first;
        let mut candidates = SmallBoard::from_board(&self.cases[first].board).simplifications();
        // After a success, the new candidates are tried from the same index on. Shrinking ends when
        // all of them have been rejected.
        let mut next = 0;
        let mut rejected = 0;
        while rejected < candidates.len()
            && self.cases.len() - first <= MAX_SHRINKING_RUNS
            && self.hangs() < MAX_HANGS
        {
            next %= candidates.len();
            let board = candidates[next].board();
            let is_new = self.cases[first..].iter().all(|case| case.board != board);
            let size = self.cases[smallest].board.size();
            let progress = Progress::new(format!("Wrong on {size}: shrinking the board"), None);
            if is_new && self.ask(board, progress).await.kind() == kind {
                smallest = self.cases.len() - 1;
                rejected = 0;
                candidates = SmallBoard::from_board(&self.cases[smallest].board).simplifications();
            } else {
                next += 1;
                rejected += 1;
            }
        }
        smallest
    }

    /// Names the mistake behind the case at index `shown`, after running the program on more boards.
    async fn name_mistake(&mut self, shown: usize, deck: &mut Deck, dealt: u32) -> Option<Mistake> {
        for _ in dealt..DIAGNOSIS_BOARDS {
            let Some(small_board) = deck.deal().await else { break };
            if self.hangs() > 0 {
                break;
            }
            self.ask(small_board.board(), Progress::new(DIAGNOSING, None)).await;
        }
        for _ in 0..MAX_DISTINGUISHING_RUNS {
            let models = match diagnose(self.task, &self.cases[shown], &self.cases).await? {
                Diagnosis::Named(mistake) => return Some(mistake),
                Diagnosis::Ambiguous(models) => models,
            };
            let small_board = deck.distinguishing_board(&models).await?;
            if self.hangs() > 0 {
                return None;
            }
            self.ask(small_board.board(), Progress::new(DIAGNOSING, None)).await;
        }
        None
    }
}

/// Runs the program on up to `boards` boards, and investigates the first that it gets wrong.
pub async fn check(task: Task, seed: &str, boards: u32, runner: &mut impl Runner) -> Summary {
    let mut deck = Deck::new(task, seed, boards);
    let mut examiner = Examiner { task, runner, cases: Vec::new() };
    let mut summary = Summary::default();
    let first_fault = loop {
        let Some(small_board) = deck.deal().await else { return summary };
        let passed = summary.boards;
        let text = format!("Right on {}", count(passed.into(), "board"));
        let progress = Progress::new(text, Some(f64::from(passed) / f64::from(boards)));
        // The first boards are evidence enough, and a long check must not fill the memory.
        examiner.cases.truncate(BOARDS as usize);
        let judgement = examiner.ask(small_board.board(), progress).await;
        summary.record(judgement);
        if let Some(kind) = judgement.kind() {
            break kind;
        }
    };
    let smallest = examiner.shrink().await;
    // A heuristic alone runs inside Mazelab's A*, so it has none of a search's mistakes.
    let can_diagnose = first_fault != FaultKind::Unreadable
        && task.intent != Intent::Heuristic
        && examiner.cases.iter().any(|case| case.judgement.answer.is_some());
    let mistake = match first_fault {
        FaultKind::Overestimate => Some(Mistake::Overestimates),
        _ if can_diagnose => examiner.name_mistake(smallest, &mut deck, summary.boards).await,
        _ => None,
    };
    let case = examiner.cases.swap_remove(smallest);
    Summary { finding: Some(Finding { case, mistake }), ..summary }
}
