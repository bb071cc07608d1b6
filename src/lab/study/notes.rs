//! What an inspected search knows, as it is written in the cells.

use super::{Figure, Inspector, Note};
use crate::board::{Cell, End};
use crate::figures::decimal;
use crate::lab::render::{Annotation, Annotations};
use crate::scene::Part;

#[derive(Clone, Copy)]
pub struct Notes<'a> {
    pub inspector: &'a Inspector,
    pub part: Part,
    /// In a quiz, f is the learner's to work out.
    pub is_quiz: bool,
}

impl Notes<'_> {
    /// A quiz keeps to the side whose turn it is.
    pub fn about(self, cell: Cell) -> Vec<Note> {
        let mut notes = self.inspector.about(cell, self.part);
        notes.retain(|note| !self.is_quiz || note.node.side == self.inspector.turn());
        notes
    }

    /// The lines to write in a cell. If both sides know it, there is room for one figure of each.
    fn lines(self, ways: &[Note]) -> Vec<String> {
        let notation = self.inspector.notation;
        // A quiz is marked to two decimals, and with a line fewer it has room for them.
        let scale = if self.is_quiz { 100.0 } else { 10.0 };
        let write = |figure: Figure, note: &Note| {
            format!(
                "{} {}",
                figure.letter(),
                decimal((figure.of(&note.node) * scale).round() / scale)
            )
        };
        if let [note] = ways {
            let figures = if self.is_quiz { notation.givens() } else { notation.figures() };
            return figures.iter().map(|&figure| write(figure, note)).collect();
        }
        let of_side = |note: &Note| {
            format!("{}: {}", note.node.side.initial(), write(notation.chief(), note))
        };
        ways.iter().map(of_side).collect()
    }
}

impl Annotations for Notes<'_> {
    /// The step reaches such a cell only in a part that is still to come.
    fn hides(&self, cell: Cell) -> bool {
        self.inspector.pending(self.part).any(|edge| edge.offer.cell == cell)
            && self.inspector.about(cell, self.part).is_empty()
    }

    /// In a quiz, just the possible answers are ringed, whatever the other side has marked there.
    fn ring(&self, cell: Cell, marked: Option<End>) -> Option<End> {
        if !self.is_quiz {
            return marked;
        }
        self.about(cell).iter().find(|note| !note.is_expanded).map(|note| note.node.side)
    }

    fn annotation(&self, cell: Cell, with_lines: bool) -> Annotation {
        let (ways, board) = (self.about(cell), &self.inspector.board);
        // The start's and the goal's markers would cover theirs.
        let is_clear = [End::Start, End::Goal].iter().all(|&end| board.end_cell(end) != cell);
        let lines = if with_lines && is_clear { self.lines(&ways) } else { Vec::new() };
        Annotation { parents: ways.iter().filter_map(|note| note.parent).collect(), lines }
    }
}
