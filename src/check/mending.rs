//! Looking past a slip in how a path is written, to see whether the search behind it is right.

use super::case::Case;
use super::judge::{judge, judge_answer};
use super::task::Task;
use crate::format::protocol::Coordinates;

/// Whether a case's path leads from the goal towards the start.
pub fn runs_backwards(case: &Case) -> bool {
    let start = case.board.start().into();
    let goal = case.board.goal().into();
    matches!(*case.judgement.claimed_path(), [first, .., last] if start != goal && (first == goal || last == start))
}

fn are_adjacent(a: Coordinates, b: Coordinates) -> bool {
    a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1
}

/// Judges a case anew, with its path turned round if it runs backwards, and with an end added if
/// only that is missing.
pub async fn mend_ends(task: Task, case: &Case) -> Case {
    let Case { board, reply, judgement } = case;
    let judgement = match judgement.answer.clone() {
        None => judge(task, board, reply).await,
        Some(mut answer) => {
            let path = &mut answer.path;
            if runs_backwards(case) {
                path.reverse();
            }
            let start = board.start().into();
            let goal = board.goal().into();
            if path.first().is_some_and(|&first| are_adjacent(first, start)) {
                path.insert(0, start);
            }
            if path.last().is_some_and(|&last| are_adjacent(last, goal)) {
                path.push(goal);
            }
            judge_answer(task, board, answer).await
        }
    };
    Case { board: board.clone(), reply: reply.clone(), judgement }
}
