//! The captions of panes that stand side by side.

use crate::app::{ActiveGame, App, ComputedRun, Run};
use crate::check::Judgement;
use crate::figures::{count, decimal, grouped};
use crate::render::Caption;
use crate::scene::PANES;
use crate::search::Outcome;

/// How a run stands, in a few words. Beside a game, a route is measured in the game's moves.
fn figures(run: &Run, play: Option<&ActiveGame>) -> String {
    let Some(ComputedRun { report, replay, judgement, .. }) = run.solved() else {
        return if run.is_pending() { "" } else { "Cannot run on this board" }.into();
    };
    let expanded = format!("{} expanded", grouped(replay.journal().expanded()));
    let result = match (&report.route, report.outcome) {
        _ if !replay.is_at_end() => return expanded,
        (Some(route), Outcome::Nearest) => {
            format!("Nearest, cost {}", decimal(route.cost_in_moves()))
        }
        (Some(route), _) if report.problem.options.straight => {
            let turns = count(route.turns(&report.problem.grid) as u64, "turn");
            format!("Cost {}, {turns}", decimal(route.cost_in_moves()))
        }
        (Some(route), _) => match play {
            Some(play) => count(play.steps_of(route) as u64, "move"),
            None => format!("Cost {}", decimal(route.cost_in_moves())),
        },
        (_, Outcome::NoPath) if report.problem.options.budget.is_set() => "Over budget".into(),
        (_, Outcome::NoPath) => "No path".into(),
        (_, Outcome::GaveUp) => {
            judgement.as_ref().and_then(Judgement::why_no_cost).unwrap_or("Gave up").into()
        }
        _ => "Out of time".into(),
    };
    format!("{result} · {expanded}")
}

impl App {
    /// A pane's title and figures, if it stands beside others.
    pub fn caption(&self, pane: usize) -> Option<Caption> {
        if self.panes() == 1 {
            return None;
        }
        let run = self.run_in(pane);
        let title = match run {
            None if self.is_reviewing() => return self.play.current().map(ActiveGame::caption),
            Some(run) if self.is_reviewing() => run.settings.solver.name.to_owned(),
            _ => format!("{} · {}", PANES[pane], self.pane_settings().get(pane)?.title()),
        };
        let figures = run.map(|run| figures(run, self.play.current())).unwrap_or_default();
        Some(Caption { title, figures })
    }
}
