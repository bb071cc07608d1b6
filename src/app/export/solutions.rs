//! The solutions that a picture shows, and those that it still waits for.

use crate::app::{App, Dialog};
use crate::search::Settings;
use crate::trial::Optimum;

impl App {
    /// The best route from the start for a pane's picture, if it is known.
    pub fn optimum(&self, pane: usize) -> Option<&Optimum> {
        if let Some(solved) = self.run_in(pane).and_then(|run| run.solved()) {
            return Some(&solved.report.optimum);
        }
        if let Some(optimum) = self.play.current().and_then(|play| play.optimum.as_ref()) {
            return Some(optimum);
        }
        let Some(Dialog::Export(export)) = &self.dialog else { return None };
        let pane_settings = self.solution_settings(pane)?;
        let found = export.optima.iter().find(|(settings, _)| *settings == pane_settings);
        found.map(|(_, optimum)| optimum)
    }

    /// Whether a route only gets near to a goal.
    pub(super) fn falls_short(&self, optimum: &Optimum) -> bool {
        let board = self.document.board();
        optimum.cheapest().is_some_and(|route| !board.is_goal(board.layout().point(route.end())))
    }

    /// Whether every pane is known to have no path.
    pub(in crate::app) fn is_sealed(&self) -> bool {
        (0..self.panes()).all(|pane| matches!(self.optimum(pane), Some(Optimum::Sealed(_))))
    }

    /// Default settings that pose the same problem as a pane's.
    fn solution_settings(&self, pane: usize) -> Option<Settings> {
        Some(Settings::default().with_movement_of(&self.pane_settings().get(pane)?.effective()))
    }

    /// The settings of a solution that the picture in Export's dialog still waits for.
    pub(in crate::app) fn awaited_solution(&self) -> Option<Settings> {
        let Some(Dialog::Export(export)) = &self.dialog else { return None };
        // Another maze from Make's pages comes solved.
        if !export.choices.solution || self.make.shows_another_maze() {
            return None;
        }
        let pane = (0..self.panes()).find(|&pane| self.optimum(pane).is_none())?;
        self.solution_settings(pane)
    }
}
