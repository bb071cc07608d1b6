//! What an inspected search knows, as it is written in the cells.

use super::{Figure, Inspector, Note};
use crate::board::{Cell, End};
use crate::figures::decimal;
use crate::lesson::LegendEntry;
use crate::render::{Annotation, Annotations, Picture, RouteStyle};
use crate::scene::Part;

#[derive(Clone, Copy)]
pub struct Notes<'a> {
    pub inspector: &'a Inspector,
    pub part: Part,
    /// In a quiz, f is the learner's to work out.
    pub is_quiz: bool,
    pub shows_order: bool,
}

impl<'a> Notes<'a> {
    /// Draws the route by which each side has reached a cell.
    pub fn add_routes_to(self, cell: Cell, picture: &mut Picture<'a>) {
        for note in &self.notes_on(cell) {
            picture.routes.push((self.inspector.route(note), RouteStyle::Trail));
        }
    }

    /// What each side knows of a cell. A quiz shows only the side whose turn it is.
    pub fn notes_on(self, cell: Cell) -> Vec<Note> {
        let mut notes = self.inspector.notes_on(cell, self.part);
        notes.retain(|note| !self.is_quiz || note.node.side == self.inspector.turn());
        notes
    }

    /// What to write in the middle of a cell, and in its lower corners. If both sides know it, there
    /// is room for one figure of each.
    fn figures(self, notes: &[Note]) -> (Vec<String>, Vec<(&'static str, String)>) {
        let notation = self.inspector.notation;
        // A quiz is graded to two decimals.
        let scale = if self.is_quiz { 100.0 } else { 10.0 };
        let value = |figure: Figure, note: &Note| {
            decimal((figure.value(&note.node) * scale).round() / scale)
        };
        let labelled =
            |figure: Figure, note: &Note| format!("{} {}", figure.letter(), value(figure, note));
        let [note] = notes else {
            let of_side = |note: &Note| {
                format!("{}: {}", note.node.side.initial(), labelled(notation.main_figure(), note))
            };
            return (notes.iter().map(of_side).collect(), Vec::new());
        };
        if self.is_quiz && !note.is_expanded && notation.givens().len() > 1 {
            let givens = notation.givens().iter().map(|&figure| labelled(figure, note));
            return (givens.collect(), Vec::new());
        }
        let lesser = notation.figures().iter().filter(|&&figure| figure != notation.main_figure());
        let corners = lesser.map(|&figure| (figure.letter(), value(figure, note))).collect();
        (vec![value(notation.main_figure(), note)], corners)
    }
}

impl Annotations for Notes<'_> {
    /// Hides a cell that the step reaches only in a part that is still to come.
    fn hides(&self, cell: Cell) -> bool {
        self.inspector.pending(self.part).any(|edge| edge.offer.cell == cell)
            && self.inspector.notes_on(cell, self.part).is_empty()
    }

    /// In a quiz, just the possible answers are ringed, whatever the other side has marked there.
    fn ring(&self, cell: Cell, marked: Option<End>) -> Option<End> {
        if !self.is_quiz {
            return marked;
        }
        let is_bidirectional = self.inspector.settings.options.bidirectional;
        let side = |note: &Note| if is_bidirectional { note.node.side } else { End::Start };
        self.notes_on(cell).iter().find(|note| !note.is_expanded).map(side)
    }

    fn annotation(&self, cell: Cell, with_figures: bool) -> Annotation {
        let notes = self.notes_on(cell);
        let has_sides = self.inspector.settings.options.bidirectional;
        let parent = |note: &Note| Some((note.parent?, has_sides.then_some(note.node.side)));
        let parents = notes.iter().filter_map(parent).collect();
        if !with_figures {
            return Annotation { parents, ..Annotation::default() };
        }
        let (middle, corners) = self.figures(&notes);
        Annotation {
            parents,
            middle,
            corners,
            order: if self.shows_order {
                self.inspector.expansion_numbers(cell)
            } else {
                Vec::new()
            },
        }
    }

    fn legend(&self) -> Vec<LegendEntry> {
        self.inspector.notation.legend(self.is_quiz, self.shows_order)
    }
}
