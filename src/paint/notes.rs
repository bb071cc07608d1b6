//! What the inspector writes in the cells: arrows to parents, and numbers where they fit.

use super::{Label, Painter};
use crate::figures::decimal;
use crate::study::Note;

/// In CSS pixels to a cell.
const ARROWS_FROM: f64 = 16.0;
const NUMBERS_FROM: f64 = 40.0;

impl Painter<'_> {
    pub(super) fn shows_notes(&self) -> bool {
        self.picture.notes.is_some() && self.viewport.scale() >= NUMBERS_FROM * self.viewport.ratio
    }

    pub(super) fn notes(&mut self) -> Vec<Label> {
        let is_roomy = self.viewport.scale() >= ARROWS_FROM * self.viewport.ratio;
        let Some(notes) = self.picture.notes.filter(|_| is_roomy) else { return Vec::new() };
        let (scale, mut labels) = (self.viewport.scale() as f32, Vec::new());
        for note in notes.inspector.about_all(self.points(), notes.part) {
            self.arrow(&note);
            // The start's and the goal's markers would cover theirs.
            let board = &notes.inspector.board;
            if !self.shows_notes() || [board.start(), board.goal()].contains(&note.point) {
                continue;
            }
            let (x, y) = self.centre(note.point);
            let mut write = |name: &str, value: f64, rise: f32, size: f32| {
                let text = format!("{name}{}", decimal((value * 10.0).round() / 10.0));
                labels.push(Label {
                    text,
                    place: (x, y - rise * scale),
                    size: size * scale,
                    colour: self.palette.ink,
                });
            };
            if !notes.inspector.is_informed() {
                write("g ", note.g, 0.0, 0.28);
            } else if notes.hides_f {
                write("g ", note.g, 0.14, 0.25);
                write("h ", note.h, -0.14, 0.25);
            } else {
                write("g ", note.g, 0.24, 0.23);
                write("h ", note.h, 0.0, 0.23);
                write("f ", note.f, -0.24, 0.25);
            }
        }
        labels
    }

    /// A chevron on the cell's edge, pointing at its parent.
    fn arrow(&mut self, note: &Note) {
        let Some(back) = note.back else { return };
        let (scale, (x, y)) = (self.viewport.scale() as f32, self.centre(note.point));
        let (dx, dy) = (back.dx() as f32, back.dy() as f32);
        let tip = (x + dx * scale * 0.54, y + dy * scale * 0.54);
        let size = (scale * 0.09).max(2.5 * self.viewport.ratio as f32) / dx.hypot(dy);
        for hand in [-1.0, 1.0] {
            let end = (tip.0 - (dx + hand * dy) * size, tip.1 - (dy - hand * dx) * size);
            self.surface.line(tip, end, (scale * 0.03).max(1.2), self.palette.ink);
        }
    }
}
