//! Checking someone else's search: ask it about boards that tell right from wrong, shrink the first
//! that it gets wrong, and name the mistakes that its answers show.
//!
//! A [`Runner`] runs the program, so the command and the page share everything else.

mod advice;
mod case;
mod deck;
mod diagnosis;
pub mod estimates;
mod examiner;
mod expansions;
mod fault;
mod judge;
mod legality;
mod marks;
mod mending;
mod mistakes;
mod model;
pub mod recording;
mod reply;
mod summary;
mod task;
#[cfg(test)]
mod tests;
mod traps;

use std::rc::Rc;

pub use advice::Advice;
pub use case::Case;
use deck::{Dealt, Deck};
use diagnosis::{DIAGNOSING, diagnose};
use examiner::Examiner;
pub use examiner::{Question, Runner};
pub use judge::{Judgement, judge};
pub use marks::{Group, Marks, Tally};
pub use reply::{Ending, Outcome, Reply};
pub use summary::{Finding, Summary};
pub use task::Task;

use crate::figures::count;
use crate::work::Progress;

/// How many boards a check tries by default.
pub const BOARDS: u32 = 80;
/// The default seed. Every check gets the same boards, so that its result can be repeated.
pub const SEED: &str = "check";

/// Which boards a check tries, and how patiently.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub seed: &'a str,
    pub boards: u32,
    /// The time limit for one board.
    pub milliseconds: f64,
    /// Whether every board is marked, rather than those up to the first fault.
    pub marks_all: bool,
}

pub async fn check(task: Task, plan: Plan<'_>, runner: &mut impl Runner) -> Summary {
    let mut examiner = Examiner::start(task, plan.milliseconds, runner).await;
    let task = examiner.task;
    let mut deck = Deck::new(task, plan.seed, plan.boards);
    let mut summary = Summary::new(task);
    let mut cases = Vec::new();
    let mut first_wrong = None;
    while let Some(Dealt { small_board, is_edge_case }) = deck.deal().await {
        let is_marking = plan.marks_all || first_wrong.is_none();
        // A program that goes wrong early is still run on the other boards, to diagnose its mistakes.
        if !is_marking && (!is_worth_more_boards(&cases) || !examiner.has_ever_ended()) {
            break;
        }
        let board = small_board.board();
        let group = Group::of(task, &board, is_edge_case);
        let progress = if is_marking {
            progress(&summary.marks, plan)
        } else {
            Progress::new(DIAGNOSING, None)
        };
        let case =
            if examiner.has_given_up() { None } else { Some(examiner.ask(board, progress).await) };
        if is_marking {
            summary.marks.record(task, group, case.as_deref()).await;
        }
        let Some(case) = case else { continue };
        if case.is_wrong() {
            first_wrong.get_or_insert_with(|| case.clone());
        } else if first_wrong.is_none() {
            summary.measure(&case).await;
        }
        // The first boards are evidence enough, and a long check must not fill the memory.
        if cases.len() < BOARDS as usize {
            cases.push(case);
        }
    }
    if let Some(case) = first_wrong {
        let smallest = examiner.shrink(case).await;
        summary.finding = Some(diagnose(&mut examiner, smallest, cases).await);
    }
    summary
}

/// Whether more cases could help a diagnosis. A program that has answered on none of several boards
/// gives it nothing to go on.
fn is_worth_more_boards(cases: &[Rc<Case>]) -> bool {
    const SEVERAL: usize = 4;
    let has_answered = cases.iter().any(|case| case.judgement.answer.is_some());
    cases.len() < if has_answered { BOARDS as usize } else { SEVERAL }
}

fn progress(marks: &Marks, plan: Plan) -> Progress {
    let Tally { passed, boards } = marks.total();
    let text = if passed == boards {
        format!("Right on {}", count(passed.into(), "board"))
    } else {
        format!("Right on {passed} of {boards} boards")
    };
    Progress::new(text, Some(f64::from(boards) / f64::from(plan.boards)))
}
