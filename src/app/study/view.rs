//! What the inspector adds to the screen, in Solve and in a quiz.

use crate::app::App;
use crate::board::Point;
use crate::render::{CellState, Overlay, Picture};
use crate::study::Notes;

impl App {
    /// An inspected search is shown cell by cell, with labels and without thin walls.
    pub fn wants_inspector(&self) -> bool {
        (self.rules().wants_inspector)(&self.document)
    }

    /// The cell being asked about: under the pointer, or else picked, or else last worked on.
    pub fn inspected_cell(&self) -> Option<Point> {
        let board = self.document.board();
        let subject = || Some(board.layout().point(self.timeline.inspector()?.subject()?));
        self.hovered_cell().or(self.cursor()).or(self.picked_cell()).or_else(subject)
    }

    fn hovered_cell(&self) -> Option<Point> {
        self.editor.hover().and_then(|at| self.viewport().point_at(at))
    }

    pub(in crate::app) fn picked_cell(&self) -> Option<Point> {
        let view = self.document.view();
        let grid = &self.document.board().grid;
        view.cell.filter(|&point| {
            self.rules().is_for_editing() && self.wants_inspector() && grid.contains(point)
        })
    }

    pub(in crate::app) fn notes(&self) -> Option<Notes<'_>> {
        Some(Notes {
            inspector: self.timeline.inspector()?,
            part: self.timeline.part(),
            is_quiz: self.rules().drives_timeline,
            shows_order: self.document.view().expansion_order,
        })
    }

    /// Adds the overestimated cells, the cells' figures, and the routes to the inspected cell.
    pub(in crate::app) fn add_study<'a>(&'a self, picture: &mut Picture<'a>) {
        if let Some(cells) = self.study.overestimates() {
            picture.overlay = Some(Overlay::Inside(cells, CellState::Noted));
        }
        let Some(notes) = self.notes() else { return };
        picture.notes = Some(Box::new(notes));
        let is_pointing = self.hovered_cell().or(self.cursor()).is_some();
        let shows_routes = !notes.is_quiz && (self.result_in(0).is_none() || is_pointing);
        if shows_routes && let Some(point) = self.inspected_cell() {
            notes.add_routes_to(self.document.board().layout().cell(point), picture);
        }
    }
}
