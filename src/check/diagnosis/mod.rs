//! Naming the likely mistakes. No name is better than a wrong one, so each needs several boards that
//! speak for it, and hardly any that speak against it.
//!
//! Some mistakes can be read off the answers (`patterns`). The answers are then read as if those were
//! mended, and a model of the search is fitted to what is left (`fit`).

mod experiment;
mod fit;
mod patterns;

use std::rc::Rc;

use super::advice::Advice;
use super::case::Case;
use super::examiner::{Examiner, Runner};
use super::fault::FaultKind;
use super::summary::{Finding, NamedMistake};
use super::task::{Measure, Task};
use crate::board::Diagonal;
use crate::options::Choice;
use crate::scene::submission::{Intent, Mistake};

pub const DIAGNOSING: &str = "Looking for the cause";

/// A case as it was judged, and as it would be if its ends were mended and the program's own rule for
/// diagonal moves were the task's.
struct Observation {
    actual: Rc<Case>,
    mended: Case,
}

impl Observation {
    async fn new(task: Task, actual: Rc<Case>) -> Self {
        Self { mended: super::mending::mend_ends(task, &actual).await, actual }
    }
}

/// Looks for the mistakes behind `shown`, the case that the user will see, and behind the other `cases`.
pub async fn diagnose(
    examiner: &mut Examiner<'_, impl Runner>,
    shown: Rc<Case>,
    mut cases: Vec<Rc<Case>>,
) -> Finding {
    let task = examiner.task;
    cases.retain(|case| case.board != shown.board);
    // The first case that shows a mistake becomes its example.
    crate::sorting::sort_by_key(&mut cases, |case| case.area());
    cases.insert(0, shown.clone());
    let mut finding = Finding { case: shown.clone(), mistakes: Vec::new(), advice: Vec::new() };
    if !examiner.has_ever_ended() {
        finding
            .advice
            .extend((shown.reply.ending == super::Ending::Hung).then_some(Advice::AllowMoreTime));
    } else if task.intent == Intent::Heuristic {
        // A heuristic alone runs inside Mazelab's A*, so it has none of a search's mistakes.
        let is_too_high = shown.judgement.kind() == Some(FaultKind::Overestimate);
        let named = NamedMistake { mistake: Mistake::Overestimates, example: shown };
        finding.mistakes.extend(is_too_high.then_some(named));
    } else {
        name_mistakes(examiner, &cases, &mut finding).await;
        finding.advice.extend(general_advice(&cases, &finding.mistakes));
        let is_elsewhere = |named: &NamedMistake| !Rc::ptr_eq(&named.example, &shown);
        crate::sorting::sort_by_key(&mut finding.mistakes, is_elsewhere);
    }
    finding
}

async fn name_mistakes(
    examiner: &mut Examiner<'_, impl Runner>,
    cases: &[Rc<Case>],
    Finding { mistakes, advice, .. }: &mut Finding,
) {
    let task = examiner.task;
    let mut name = |mistake, example: Option<&Rc<Case>>| {
        mistakes.extend(example.map(|example| NamedMistake { mistake, example: example.clone() }));
    };
    if let Some(example) = patterns::swapped(task, cases).await {
        return name(Mistake::Swapped, Some(example));
    }
    name(Mistake::ReversedPath, patterns::reversed(cases));

    let own_rule = patterns::own_rule(task, cases).await;
    match own_rule {
        Some((Diagonal::Never, example)) => name(Mistake::NoDiagonals, Some(example)),
        Some((rule, _)) if task.diagonal == Diagonal::Never => {
            let index = Diagonal::ALL.iter().position(|&other| other == rule);
            advice.extend(index.map(Advice::AllowDiagonals));
        }
        Some((_, example)) => name(Mistake::CutsCorners, Some(example)),
        None => {}
    }
    let own_task = Task { diagonal: own_rule.map_or(task.diagonal, |(rule, _)| rule), ..task };
    let mut observations = Vec::new();
    for case in cases {
        observations.push(Observation::new(own_task, case.clone()).await);
    }
    name(Mistake::NeverEnds, patterns::never_ends(&observations));
    name(Mistake::Wraps, patterns::wraps(&observations));
    name(Mistake::InventsPath, patterns::invents_path(&observations));
    // Where the task has no diagonal moves, no board could show how a program misjudges them.
    let has_extra_moves = task.diagonal == Diagonal::Never && own_task.diagonal != Diagonal::Never;
    if own_task.measure() == Some(Measure::Cost) && !has_extra_moves {
        mistakes.extend(fit::name_mistakes(examiner, own_task, observations).await);
    }
}

fn general_advice(cases: &[Rc<Case>], mistakes: &[NamedMistake]) -> Option<Advice> {
    let is_costly = |case: &&Rc<Case>| case.board.grid.has_costs();
    let (costly, plain): (Vec<_>, Vec<_>) =
        cases.iter().filter(|case| case.needs_moves()).partition(is_costly);
    let gives_none = |case: &&Rc<Case>| case.judgement.kind() == Some(FaultKind::MissedPath);
    if plain.iter().chain(&costly).all(gives_none) && !plain.is_empty() {
        return Some(Advice::ReturnThePath);
    }
    // A subtle mistake may also need costly cells to show, but it does not show on most of them.
    let fails_on_costs = mistakes.is_empty()
        && !plain.iter().any(|case| case.is_wrong())
        && 2 * costly.iter().filter(|case| case.is_wrong()).count() > costly.len();
    let ignores_costs = mistakes.iter().any(|named| named.mistake == Mistake::IgnoresCosts);
    if ignores_costs || fails_on_costs {
        return Some(Advice::LeaveOutCosts);
    }
    (mistakes.is_empty() && plain.iter().any(gives_none)).then_some(Advice::TryEveryNeighbour)
}
