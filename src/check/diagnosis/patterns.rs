//! The mistakes that can be read off the answers. Each function gives the first case that shows its
//! mistake, if the cases together do.

use std::rc::Rc;

use super::Observation;
use crate::board::{Diagonal, Point, WALL};
use crate::check::case::Case;
use crate::check::fault::FaultKind;
use crate::check::legality::path_fault;
use crate::check::mending::{mend_ends, runs_backwards};
use crate::check::task::Task;
use crate::check::traps::SMALL_AREA;
use crate::format::protocol::Coordinates;
use crate::options::Choice;
use crate::trial::small_board::SmallBoard;
use crate::work::pause;

/// The first of some examples, if there are at least two. One may be chance.
fn first_of_several<T>(mut examples: impl Iterator<Item = T>) -> Option<T> {
    let first = examples.next();
    examples.next().and(first)
}

/// The program hangs on most small boards without a path, and ends on most of those with one.
pub fn never_ends(observations: &[Observation]) -> Option<&Rc<Case>> {
    let small = observations.iter().filter(|observation| observation.actual.area() <= SMALL_AREA);
    let (sealed, open): (Vec<_>, Vec<_>) =
        small.partition(|observation| observation.mended.judgement.best_path.is_empty());
    let hangs = |observation: &&&Observation| observation.actual.reply.is_overrun();
    let mostly_hangs =
        |group: &[&Observation]| 2 * group.iter().filter(hangs).count() >= group.len();
    if !mostly_hangs(&sealed) || mostly_hangs(&open) {
        return None;
    }
    first_of_several(sealed.iter().filter(hangs)).map(|observation| &observation.actual)
}

/// Every path of two cells or more runs backwards.
pub fn reversed(cases: &[Rc<Case>]) -> Option<&Rc<Case>> {
    let paths =
        cases.iter().filter(|case| case.needs_moves() && case.judgement.claimed_path().len() > 1);
    first_of_several(paths.clone()).filter(|_| paths.clone().all(|case| runs_backwards(case)))
}

/// Every path is legal once x and y are swapped in the cells, in the answer, or in both.
pub async fn swapped(task: Task, cases: &[Rc<Case>]) -> Option<&Rc<Case>> {
    'readings: for (in_cells, in_answer) in [(false, true), (true, false), (true, true)] {
        let mut mended = Vec::new();
        for case in cases.iter().filter(|case| !case.judgement.claimed_path().is_empty()) {
            pause().await;
            let mut small_board = SmallBoard::from_board(&case.board);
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
            let read =
                |&Coordinates(x, y)| if in_answer { Coordinates(y, x) } else { Coordinates(x, y) };
            let path: Vec<_> = case.judgement.claimed_path().iter().map(read).collect();
            if path_fault(task, &small_board.board(), &path).is_some() {
                continue 'readings;
            } else if !case.judgement.is_legal {
                mended.push(case);
            }
        }
        if let Some(example) = first_of_several(mended.into_iter()) {
            return Some(example);
        }
    }
    None
}

fn is_diagonal_move(pair: &[Coordinates]) -> bool {
    pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1
}

/// Whether a case's path is legal under another task's rule for diagonal moves.
async fn is_allowed(task: Task, case: &Case) -> bool {
    if case.needs_moves() {
        return mend_ends(task, case).await.judgement.is_legal;
    }
    // A path that gave up beside a sealed goal must not be given a last move that it never made.
    path_fault(task, &case.board, case.judgement.claimed_path()).is_none()
}

/// The rule for diagonal moves that the program follows, if that is not the task's.
pub async fn own_rule(task: Task, cases: &[Rc<Case>]) -> Option<(Diagonal, &Rc<Case>)> {
    if let Some(example) =
        never_moves_diagonally(cases).filter(|_| task.diagonal != Diagonal::Never)
    {
        return Some((Diagonal::Never, example));
    }
    let mut illegal = Vec::new();
    for case in
        cases.iter().filter(|case| case.needs_moves() || case.judgement.best_path.is_empty())
    {
        let is_claimed = !case.judgement.claimed_path().is_empty();
        if is_claimed && !mend_ends(task, case).await.judgement.is_legal {
            illegal.push(case);
        }
    }
    // The strictest rule that allows the most paths.
    let mut best = (task.diagonal, Vec::new());
    for &diagonal in Diagonal::ALL.iter().skip_while(|&&rule| rule != task.diagonal).skip(1) {
        let mut allowed = Vec::new();
        for &case in &illegal {
            if is_allowed(Task { diagonal, ..task }, case).await {
                allowed.push(case);
            }
        }
        if allowed.len() > best.1.len() {
            best = (diagonal, allowed);
        }
    }
    // A path that is illegal anyhow may pass a corner by chance.
    let (rule, allowed) = best;
    let still_illegal = illegal.iter().filter(|case| case.needs_moves()).count()
        - allowed.iter().filter(|case| case.needs_moves()).count();
    if still_illegal >= allowed.len() {
        return None;
    }
    Some((rule, first_of_several(allowed.into_iter())?))
}

/// No path has a diagonal move, though many would be better with one.
fn never_moves_diagonally(cases: &[Rc<Case>]) -> Option<&Rc<Case>> {
    const LEAST_PATHS: usize = 8;
    let paths = cases.iter().map(|case| case.judgement.claimed_path());
    if paths.clone().any(|path| path.windows(2).any(is_diagonal_move))
        || paths.filter(|path| path.len() > 2).count() < LEAST_PATHS
    {
        return None;
    }
    first_of_several(cases.iter().filter(|case| {
        let point = |&cell| case.board.layout().point(cell).into();
        let best: Vec<Coordinates> = case.judgement.best_path.iter().map(point).collect();
        case.is_wrong() && case.judgement.answer.is_some() && best.windows(2).any(is_diagonal_move)
    }))
}

/// The only rule that the program breaks is that the board ends at its edges.
pub fn wraps(observations: &[Observation]) -> Option<&Rc<Case>> {
    use FaultKind::{Branches, CrossesEdge, IllegalMove, Unreached, WrongEnds};
    let kind = |observation: &Observation| observation.mended.judgement.kind();
    let breaks_another_rule = |observation: &Observation| {
        observation.mended.needs_moves()
            && matches!(kind(observation), Some(Branches | IllegalMove | Unreached | WrongEnds))
    };
    if observations.iter().any(breaks_another_rule) {
        return None;
    }
    // An invented path may cross an edge by chance.
    let crossings =
        observations.iter().filter(|observation| kind(observation) == Some(CrossesEdge));
    let has_path = crossings.clone().any(|observation| observation.mended.needs_moves());
    first_of_several(crossings).filter(|_| has_path).map(|observation| &observation.actual)
}

/// The program's paths are legal where there is one, and it gives one where there is none too.
pub fn invents_path(observations: &[Observation]) -> Option<&Rc<Case>> {
    let illegal = observations.iter().filter(|Observation { mended, .. }| {
        !mended.judgement.claimed_path().is_empty() && !mended.judgement.is_legal
    });
    let has_legal_path =
        observations.iter().any(|it| it.mended.needs_moves() && it.mended.judgement.is_legal);
    if !has_legal_path || illegal.clone().any(|observation| observation.mended.needs_moves()) {
        return None;
    }
    let invented = illegal.filter(|Observation { mended, .. }| {
        mended.judgement.best_path.is_empty()
            && mended.judgement.kind() != Some(FaultKind::CrossesEdge)
    });
    first_of_several(invented).map(|observation| &observation.actual)
}
