//! Naming the likely mistake. One board rarely tells two mistakes apart, so a mistake is named only
//! if it explains the program's answers on all the boards that were tried, the right ones too.

use super::Case;
use super::expansions::Follower;
use super::fault::FaultKind;
use super::judge::{judge_answer, worth};
use super::model::{Model, ROUNDING, TieBreak};
use super::suspects::suspects;
use super::task::Task;
use crate::board::{Diagonal, WALL};
use crate::format::protocol::{Answer, Coordinates};
use crate::options::Choice;
use crate::scene::submission::Mistake;
use crate::trial::sketch::Sketch;
use crate::work::pause;

/// A model shares neither a program's ties nor its exact estimate, so it need only give this share
/// of the program's wrong answers, and of its right ones.
const AGREEMENT: f64 = 0.85;

pub enum Diagnosis {
    Named(Mistake),
    /// Models of two mistakes explain as much as each other.
    Torn([Model; 2]),
}

pub async fn diagnose(task: Task, shown: &Case, all: &[Case]) -> Option<Diagnosis> {
    let answered: Vec<_> = all.iter().filter(|case| case.judgement.answer.is_some()).collect();
    let (wrong, right): (Vec<&Case>, Vec<_>) =
        answered.iter().partition(|case| case.judgement.fault.is_some());
    let is_kind = |case: &Case, kind| case.judgement.kind() == Some(kind);
    let invents = |case: &Case| {
        let gives_path = case.judgement.answer.as_ref().is_some_and(|it| !it.path.is_empty());
        gives_path && case.judgement.best.is_empty()
    };
    // An index past an edge is a crash on some boards, and a wrong move on others.
    let wraps = |case: &Case| {
        [FaultKind::Edge, FaultKind::OutOfTurn, FaultKind::Crash]
            .iter()
            .any(|&it| is_kind(case, it))
    };
    if wrong.len() < 2 {
        None
    } else if is_swapped(task, &answered).await {
        Some(Diagnosis::Named(Mistake::Swapped))
    } else if invents(shown) && wrong.iter().all(|case| invents(case)) {
        Some(Diagnosis::Named(Mistake::InventsPath))
    } else if shown.judgement.answer.is_some() && cuts_corners(task, &answered).await {
        Some(Diagnosis::Named(Mistake::CutsCorners))
    } else if wraps(shown)
        && wrong.iter().all(|case| wraps(case))
        && wrong.iter().any(|case| is_kind(case, FaultKind::Edge))
    {
        Some(Diagnosis::Named(Mistake::Wraps))
    } else {
        likeliest_model(task, shown, &wrong, &right).await
    }
}

async fn is_right(task: Task, sketch: &Sketch, answer: Answer) -> bool {
    pause().await;
    judge_answer(task, &sketch.board(), answer).await.fault.is_none()
}

/// Whether the answers are right once x and y are swapped in the cells, in the answer, or in both.
async fn is_swapped(task: Task, answered: &[&Case]) -> bool {
    'readings: for (in_cells, in_answer) in [(false, true), (true, false), (true, true)] {
        let mut mended = 0;
        for case in answered {
            let mut sketch = case.sketch.clone();
            let mut answer = case.judgement.answer.clone().unwrap_or_default();
            if in_cells {
                let rows = sketch.swapped().rows;
                let is_open =
                    |end: &crate::board::Point| rows[end.y as usize][end.x as usize] != WALL;
                // Elsewhere such a program reads past the board, or starts in a wall.
                if rows.len() != sketch.rows.len() || !sketch.ends.iter().all(is_open) {
                    continue;
                }
                sketch.rows = rows;
            }
            for named in answer.path.iter_mut().chain(&mut answer.expanded).filter(|_| in_answer) {
                *named = Coordinates(named.1, named.0);
            }
            mended += usize::from(case.judgement.fault.is_some() && !answer.path.is_empty());
            if !is_right(task, &sketch, answer).await {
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
    let looser = Diagonal::ALL.iter().skip_while(|&&rule| rule != task.diagonal).skip(1);
    'rules: for &diagonal in looser.filter(|_| task.diagonal != Diagonal::Never) {
        for case in answered {
            let answer = case.judgement.answer.clone().unwrap_or_default();
            if !is_right(Task { diagonal, ..task }, &case.sketch, answer).await {
                continue 'rules;
            }
        }
        return true;
    }
    false
}

/// Whether a model could have given this answer: its path's worth, and any order that was faulted.
async fn reproduces(task: Task, model: &Model, Case { sketch, judgement, .. }: &Case) -> bool {
    pause().await;
    let board = sketch.board();
    match (judgement.kind(), &judgement.answer) {
        (Some(FaultKind::OutOfTurn), Some(answer)) => {
            Follower::new(task, model, &board).follow(&answer.expanded).await.is_none()
        }
        (None | Some(FaultKind::Dearer | FaultKind::Missed), _) => {
            let own = worth(task, &board, &judgement.path);
            TieBreak::ALL.iter().any(|&ties| {
                let path = model.solve(&board, ties);
                path.is_empty() == judgement.path.is_empty()
                    && (worth(task, &board, &path) - own).abs() < ROUNDING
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
    'suspects: for suspect in suspects(task) {
        if !reproduces(task, &suspect.model, shown).await {
            continue;
        }
        let mut score = 0.0_f64;
        for cases in [wrong, right] {
            let mut agreed = 0;
            for case in cases {
                agreed += usize::from(reproduces(task, &suspect.model, case).await);
            }
            let share = agreed as f64 / cases.len().max(1) as f64;
            if share < AGREEMENT {
                continue 'suspects;
            }
            score += share;
        }
        scores.push((score, suspect));
    }
    let (most, best) = scores.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    let rival = scores.iter().find(|(score, other)| other.mistake != best.mistake && score >= most);
    Some(rival.map_or(Diagnosis::Named(best.mistake), |(_, rival)| {
        Diagnosis::Torn([best.model.clone(), rival.model.clone()])
    }))
}

impl Mistake {
    /// Its name and what to do about it, in two sentences.
    pub fn explained(self) -> String {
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
