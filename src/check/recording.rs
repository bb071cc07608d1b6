//! A judged answer as a report, like that of a search that Mazelab ran itself.

use super::fault::FaultKind;
use super::judge::{Judgement, as_given};
use super::legality::point_on_board;
use super::reply::Reply;
use super::task::{Measure, Task};
use crate::board::Board;
use crate::search::{Outcome, Problem, Recording, Search, Settings, YOURS};
use crate::trial::{Report, Tone, Verdict, optimum};

pub async fn report(task: Task, board: &Board, reply: &Reply, judgement: &Judgement) -> Report {
    let board = &as_given(board, reply.signature);
    let settings = Settings::new(&YOURS).with_diagonal(task.diagonal);
    let passable_cell = |&coordinates| {
        point_on_board(board, coordinates)
            .filter(|&at| board.cost(at).is_some())
            .map(|at| board.layout().cell(at))
    };
    let recording = Recording {
        expanded: judgement
            .answer
            .iter()
            .flat_map(|answer| &answer.expanded)
            .map(passable_cell)
            .collect(),
        path: if judgement.is_legal { judgement.path.clone() } else { Vec::new() },
    };
    let problem =
        Problem { recording: Some(recording.into()), ..Problem::new(board, &settings).await };
    let mut search = Search::for_problem(&problem);
    let outcome = search.finish().await;
    Report {
        outcome: if judgement.why_no_cost().is_some() { Outcome::GaveUp } else { outcome },
        route: search.route(),
        field: None,
        steps: search.steps(),
        stats: search.stats(),
        milliseconds: reply.milliseconds,
        optimum: optimum(board, &settings).await,
        is_only_route: false,
        problem,
    }
}

/// A verdict's headline, for an answer that a link only claims a program gave.
pub fn headline_from_link(verdict: &Verdict) -> String {
    match verdict.tone {
        Tone::Good => "The link's answer is right".into(),
        Tone::Caution => format!("{}, says the link", verdict.headline),
    }
}

impl Judgement {
    /// A label to show in place of the cost, if the answer is missing or its path is illegal.
    pub fn why_no_cost(&self) -> Option<&'static str> {
        match &self.answer {
            None => Some("No answer"),
            Some(answer) => (!self.is_legal && !answer.path.is_empty()).then_some("Illegal path"),
        }
    }

    pub fn verdict(&self, task: Task) -> Verdict {
        let (tone, headline, reason) = match (&self.fault, &self.audit) {
            (Some(fault), _) => {
                let headline = match fault.kind {
                    FaultKind::Crash | FaultKind::Hang | FaultKind::Unreadable => "No answer",
                    FaultKind::Overestimate => "The estimate is too high",
                    _ => "Wrong on this board",
                };
                (Tone::Caution, headline, fault.text.clone())
            }
            (None, Some(_)) => (
                Tone::Good,
                "Never too high on this board",
                "So A* finds the cheapest path with it.".into(),
            ),
            (None, None) => {
                let path = match task.measure() {
                    _ if self.best_path.is_empty() => "There is no path.",
                    Some(Measure::Cost) => "Its path is the cheapest.",
                    Some(Measure::Moves) => "Its path has the fewest moves.",
                    None => "Its path is legal.",
                };
                (Tone::Good, "Right on this board", path.into())
            }
        };
        let has_answer = self.answer.is_some() || self.audit.is_some();
        let reason = if has_answer { format!("{} {reason}", task.judged_as()) } else { reason };
        Verdict { tone, headline: headline.into(), reason, fix: None }
    }
}
