//! What the inspector writes in the cells: arrows to parents, and numbers where they fit.

use super::{Label, Notes, Painter, Viewport};
use crate::board::{Cell, End, Point};
use crate::figures::decimal;
use crate::lab::study::{Figure, Note};

/// In CSS pixels to a cell.
const ARROWS_FROM: f64 = 16.0;
const NUMBERS_FROM: f64 = 40.0;

impl Viewport {
    pub fn fits_numbers(&self) -> bool {
        self.scale() >= NUMBERS_FROM * self.ratio
    }
}

impl Notes<'_> {
    /// A quiz keeps to the side whose turn it is.
    pub fn shows(self, note: &Note) -> bool {
        !self.is_quiz || note.node.side == self.inspector.turn()
    }

    /// Whether the step reaches this cell only in a part that is still to come.
    pub(super) fn is_yet_to_reach(self, cell: Cell) -> bool {
        self.inspector.pending(self.part).any(|edge| edge.offer.cell == cell)
            && self.inspector.about(cell, self.part).is_empty()
    }

    /// In a quiz, just the possible answers are ringed, whatever the other side has marked there.
    pub(super) fn ringed_side(self, cell: Cell) -> Option<End> {
        let notes = self.inspector.about(cell, self.part);
        notes.iter().find(|note| self.shows(note) && !note.is_expanded).map(|note| note.node.side)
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

impl Painter<'_> {
    pub(super) fn shows_notes(&self) -> bool {
        self.picture.notes.is_some() && self.viewport.fits_numbers()
    }

    pub(super) fn notes(&mut self) -> Vec<Label> {
        let is_roomy = self.viewport.scale() >= ARROWS_FROM * self.viewport.ratio;
        let Some(notes) = self.picture.notes.filter(|_| is_roomy) else { return Vec::new() };
        let (inspector, scale, mut labels) =
            (notes.inspector, self.viewport.scale() as f32, Vec::new());
        let mut all = inspector.about_all(self.points(), notes.part);
        all.retain(|note| notes.shows(note));
        for ways in all.chunk_by(|a, b| a.node.cell == b.node.cell) {
            let point = inspector.point(ways[0].node.cell);
            for parent in ways.iter().filter_map(|note| note.parent) {
                self.arrow(point, inspector.point(parent));
            }
            // The start's and the goal's markers would cover theirs.
            if !self.shows_notes()
                || [inspector.board.start(), inspector.board.goal()].contains(&point)
            {
                continue;
            }
            let (lines, (x, y)) = (notes.lines(ways), self.centre(point));
            let (middle, size) =
                ((lines.len() - 1) as f32 / 2.0, if lines.len() > 1 { 0.23 } else { 0.28 });
            labels.extend((0..).zip(lines).map(|(line, text): (u8, _)| Label {
                text,
                place: (x, y + (f32::from(line) - middle) * 0.25 * scale),
                size: size * scale,
                colour: self.palette.ink,
            }));
        }
        labels
    }

    /// A chevron on the cell's edge, pointing at its parent.
    fn arrow(&mut self, point: Point, parent: Point) {
        let (scale, (x, y)) = (self.viewport.scale() as f32, self.centre(point));
        let sign = |from: u32, to: u32| f32::from(to.cmp(&from) as i8);
        let (dx, dy) = (sign(point.x, parent.x), sign(point.y, parent.y));
        let tip = (x + dx * scale * 0.54, y + dy * scale * 0.54);
        let size = (scale * 0.09).max(2.5 * self.viewport.ratio as f32) / dx.hypot(dy);
        for hand in [-1.0, 1.0] {
            let end = (tip.0 - (dx + hand * dy) * size, tip.1 - (dy - hand * dx) * size);
            self.surface.line(tip, end, (scale * 0.03).max(1.2), self.palette.ink);
        }
    }
}
