//! Naming the likely mistake. One board rarely tells two mistakes apart, so a mistake is named only
//! if it explains the program's answers on all the boards that were tried, the right ones too.

use super::case::Case;
use super::expansions::ExpansionChecker;
use super::fault::FaultKind;
use super::judge::{judge_answer, path_measure};
use super::mistakes::mistake_models;
use super::model::{Model, TOLERANCE, TieBreak};
use super::task::Task;
use crate::board::{Board, Diagonal, Point, WALL};
use crate::format::protocol::{Answer, Coordinates};
use crate::options::Choice;
use crate::scene::submission::Mistake;
use crate::trial::small_board::SmallBoard;
use crate::work::pause;

/// A model shares neither a program's ties nor its exact estimate, so it need only give this share
/// of the program's wrong answers, and of its right ones.
const AGREEMENT: f64 = 0.85;

pub enum Diagnosis {
    Named(Mistake),
    /// The models of two different mistakes explain the answers equally well.
    Ambiguous([Model; 2]),
}

/// Looks for the mistake behind `shown`, the case that the user will see, in the light of all `cases`.
pub async fn diagnose(task: Task, shown: &Case, cases: &[Case]) -> Option<Diagnosis> {
    let answered: Vec<_> = cases.iter().filter(|case| case.judgement.answer.is_some()).collect();
    let (wrong, right): (Vec<&Case>, Vec<_>) =
        answered.iter().partition(|case| case.judgement.fault.is_some());
    let invents_path = |case: &Case| {
        let gives_path =
            case.judgement.answer.as_ref().is_some_and(|answer| !answer.path.is_empty());
        gives_path && case.judgement.best_path.is_empty()
    };
    // An index past an edge is a crash on some boards, and a wrong move on others.
    let may_wrap = |case: &Case| {
        matches!(
            case.judgement.kind(),
            Some(FaultKind::CrossesEdge | FaultKind::OutOfTurn | FaultKind::Crash)
        )
    };
    if wrong.len() < 2 {
        None
    } else if is_swapped(task, &answered).await {
        Some(Diagnosis::Named(Mistake::Swapped))
    } else if invents_path(shown) && wrong.iter().all(|case| invents_path(case)) {
        Some(Diagnosis::Named(Mistake::InventsPath))
    } else if shown.judgement.answer.is_some() && cuts_corners(task, &answered).await {
        Some(Diagnosis::Named(Mistake::CutsCorners))
    } else if may_wrap(shown)
        && wrong.iter().all(|case| may_wrap(case))
        && wrong.iter().any(|case| case.judgement.kind() == Some(FaultKind::CrossesEdge))
    {
        Some(Diagnosis::Named(Mistake::Wraps))
    } else {
        likeliest_model(task, shown, &wrong, &right).await
    }
}

async fn is_right(task: Task, board: &Board, answer: Answer) -> bool {
    pause().await;
    judge_answer(task, board, answer).await.fault.is_none()
}

/// Whether the answers are right once x and y are swapped in the cells, in the answer, or in both.
async fn is_swapped(task: Task, answered: &[&Case]) -> bool {
    'readings: for (in_cells, in_answer) in [(false, true), (true, false), (true, true)] {
        let mut mended = 0;
        for case in answered {
            let mut small_board = SmallBoard::from_board(&case.board);
            let mut answer = case.judgement.answer.clone().unwrap_or_default();
            if in_cells {
                let rows = small_board.transposed().rows;
                let is_open = |end: &Point| rows[end.y as usize][end.x as usize] != WALL;
                // Skip boards on which such a program would read past the edge, or find an end in a
                // wall.
                if rows.len() != small_board.rows.len() || !small_board.ends.iter().all(is_open) {
                    continue;
                }
                small_board.rows = rows;
            }
            if in_answer {
                for Coordinates(x, y) in answer.path.iter_mut().chain(&mut answer.expanded) {
                    std::mem::swap(x, y);
                }
            }
            mended += usize::from(case.judgement.fault.is_some() && !answer.path.is_empty());
            if !is_right(task, &small_board.board(), answer).await {
                continue 'readings;
            }
        }
        if mended >= 2 {
            return true;
        }
    }
    false
}

/// Whether the answers are right under a looser rule for diagonal moves.
async fn cuts_corners(task: Task, answered: &[&Case]) -> bool {
    if task.diagonal == Diagonal::Never {
        return false;
    }
    let looser = Diagonal::ALL.iter().skip_while(|&&rule| rule != task.diagonal).skip(1);
    'rules: for &diagonal in looser {
        for case in answered {
            let answer = case.judgement.answer.clone().unwrap_or_default();
            if !is_right(Task { diagonal, ..task }, &case.board, answer).await {
                continue 'rules;
            }
        }
        return true;
    }
    false
}

/// Whether a model could have given a case's answer: the same order of expansions if that was the
/// fault, and otherwise an equally good path.
async fn reproduces(task: Task, model: &Model, case: &Case) -> bool {
    pause().await;
    let Case { board, judgement, .. } = case;
    match (judgement.kind(), &judgement.answer) {
        (Some(FaultKind::OutOfTurn), Some(answer)) => {
            ExpansionChecker::new(task, model, board).first_fault(&answer.expanded).await.is_none()
        }
        (None | Some(FaultKind::Suboptimal | FaultKind::MissedPath), _) => {
            let actual = path_measure(task, board, &judgement.path);
            TieBreak::ALL.iter().any(|&ties| {
                let path = model.solve(board, ties);
                path.is_empty() == judgement.path.is_empty()
                    && (path_measure(task, board, &path) - actual).abs() < TOLERANCE
            })
        }
        _ => false,
    }
}

async fn likeliest_model(
    task: Task,
    shown: &Case,
    wrong: &[&Case],
    right: &[&Case],
) -> Option<Diagnosis> {
    let mut scores = Vec::new();
    'candidates: for candidate in mistake_models(task) {
        if !reproduces(task, &candidate.model, shown).await {
            continue;
        }
        let mut score = 0.0_f64;
        for cases in [wrong, right] {
            let mut agreed = 0;
            for case in cases {
                agreed += usize::from(reproduces(task, &candidate.model, case).await);
            }
            let share = agreed as f64 / cases.len().max(1) as f64;
            if share < AGREEMENT {
                continue 'candidates;
            }
            score += share;
        }
        scores.push((score, candidate));
    }
    let (top_score, best) = scores.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    let rival =
        scores.iter().find(|(score, other)| other.mistake != best.mistake && score >= top_score);
    Some(rival.map_or(Diagnosis::Named(best.mistake), |(_, rival)| {
        Diagnosis::Ambiguous([best.model.clone(), rival.model.clone()])
    }))
}

impl Mistake {
    /// The mistake's name and how to mend it, in two sentences.
    pub fn explanation(self) -> String {
        let advice = match self {
            Self::Overestimates => {
                "The estimate must never exceed the true cost. Manhattan distance does with diagonal moves, and so does a weighted or squared distance. A queue ordered by h alone, without g, has the same effect."
            }
            Self::StopsEarly => {
                "Stop when the goal is taken from the queue: until then, a cheaper way to it may turn up."
            }
            Self::NeverImproves => {
                "When a cheaper way to a waiting cell is found, its cost and its parent must change, and its place in the queue."
            }
            Self::CutsCorners => {
                "A diagonal move passes between two cells. Under no-corners both must be open, and under one-corner at least one."
            }
            Self::WrongCell => {
                "A move pays for the cell that it enters, not the one that it leaves."
            }
            Self::IgnoresCosts => {
                "A move costs its length times the number in the cell that it enters."
            }
            Self::ShortDiagonals => "A diagonal move is √2 long.",
            Self::NoDiagonals => "The board's \"diagonal\" field says when such moves are allowed.",
            Self::Swapped => "A point is [x, y], and its cell is cells[y][x].",
            Self::Wraps => {
                "Check both bounds of x and of y before reading a cell. In Python, the index -1 is the far side."
            }
            Self::InventsPath => {
                "If the queue runs empty before the goal is reached, the path is null."
            }
        };
        format!("Likely mistake: {}. {advice}", self.label())
    }
}
