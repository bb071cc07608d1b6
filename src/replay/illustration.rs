//! A search as a picture with a caption, at the step that its replay stands at.

use super::ComputedRun;
use crate::board::{Board, Cell, Point};
use crate::check::Judgement;
use crate::figures::{count, decimal, grouped, step_label};
use crate::render::{CellState, Marker, Overlay, Picture, RouteStyle};
use crate::search::{Aim, Outcome};
use crate::trial::Optimum;

impl ComputedRun {
    /// The whole picture of the search, for a caller that has nothing of its own to add.
    pub fn picture<'a>(&'a self, board: &'a Board) -> Picture<'a> {
        let mut picture = Picture {
            marks: Some(self.replay.journal().marks()),
            unit: self.report.problem.options.unit.0,
            field: self.report.field.as_ref(),
            ..Picture::for_board(board)
        };
        let has_ended = self.replay.is_at_end();
        if has_ended {
            self.add_result(&mut picture);
        }
        let latest = self.replay.journal().active_cell().filter(|_| !has_ended);
        let latest = latest.map(|cell| (Marker::Latest, board.layout().point(cell)));
        picture.markers.splice(..0, latest.into_iter().chain(self.markers(has_ended)));
        picture
    }

    /// Adds the path, the cheapest path if that is another, or the region that S can reach.
    pub fn add_result<'a>(&'a self, picture: &mut Picture<'a>) {
        let report = &self.report;
        match (&report.route, &report.optimum) {
            (Some(route), Optimum::Cheapest(best)) => {
                picture.routes.push((route.cells.as_slice().into(), RouteStyle::Path));
                if route.cost != best.cost {
                    picture.routes.push((best.cells.as_slice().into(), RouteStyle::Cheapest));
                }
            }
            (_, Optimum::Sealed(region))
                if report.outcome == Outcome::NoPath && !region.is_empty() =>
            {
                picture.overlay = Some(Overlay::Inside(region, CellState::Reachable));
            }
            (None, Optimum::Cheapest(best)) if report.outcome != Outcome::TimeLimit => {
                picture.routes.push((best.cells.as_slice().into(), RouteStyle::Cheapest));
            }
            _ => {}
        }
    }

    /// Where the two sides met, the landmarks, and the cell that stands in for a sealed goal.
    pub fn markers(&self, has_ended: bool) -> Vec<(Marker, Point)> {
        let problem = &self.report.problem;
        let at = |marker, cell: Cell| (marker, problem.grid.layout().point(cell));
        let meeting = self.report.stats.meeting.filter(|_| has_ended);
        let mut markers = Vec::from_iter(meeting.map(|cell| at(Marker::Meeting, cell)));
        if let Some(landmarks) = &problem.landmarks {
            markers.extend(landmarks.cells.iter().map(|&cell| at(Marker::Landmark, cell)));
        }
        if let Aim::Nearest(cell) = problem.aim {
            markers.push(at(Marker::Nearest, cell));
        }
        markers
    }

    /// How many cells have been expanded so far, in words.
    pub fn expanded_text(&self) -> String {
        format!("{} expanded", grouped(self.replay.journal().expanded()))
    }

    /// How the search stands, in a few words.
    pub fn figures(&self) -> String {
        if self.replay.is_at_end() {
            format!("{} · {}", self.result_text(), self.expanded_text())
        } else {
            self.expanded_text()
        }
    }

    /// The figures for a saved picture, which has no timeline and no verdict beside it.
    pub fn figures_in_full(&self) -> String {
        let step = self.replay.journal().step();
        let has_ended = self.replay.is_at_end();
        let has_verdict = match &self.judgement {
            Some(judgement) => {
                has_ended || judgement.wrong_step().is_some_and(|wrong| step >= wrong)
            }
            // Any other result is named in the figures.
            None => has_ended && self.report.outcome == Outcome::Found,
        };
        let verdict = has_verdict.then(|| self.verdict.headline.clone());
        let step = (!has_ended).then(|| step_label(step, self.replay.length()));
        [verdict, step, Some(self.figures())].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn result_text(&self) -> String {
        let report = &self.report;
        match (&report.route, report.outcome) {
            (Some(route), Outcome::Nearest) => {
                format!("Nearest, cost {}", decimal(route.cost_in_moves()))
            }
            (Some(route), _) if report.problem.options.straight => {
                let turns = count(route.turns(&report.problem.grid) as u64, "turn");
                format!("Cost {}, {turns}", decimal(route.cost_in_moves()))
            }
            (Some(route), _) => format!("Cost {}", decimal(route.cost_in_moves())),
            (_, Outcome::NoPath) if report.problem.options.budget.is_set() => "Over budget".into(),
            (_, Outcome::NoPath) => "No path".into(),
            (_, Outcome::GaveUp) => {
                self.judgement.as_ref().and_then(Judgement::why_no_cost).unwrap_or("Gave up").into()
            }
            _ => "Out of time".into(),
        }
    }
}
