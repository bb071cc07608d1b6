//! A flow field: an arrow in each cell that has one, and its distance where that fits.

use super::Artist;
use crate::figures::decimal;
use crate::render::CellState;
use crate::render::list::{Path, Text};

/// In CSS pixels to a cell.
const ARROWS_FROM: f64 = 8.0;
const DISTANCES_FROM: f64 = 34.0;

impl Artist<'_> {
    /// The inspector has arrows and figures of its own.
    pub(super) fn field(&mut self) {
        let picture = self.picture;
        let is_wanted = picture.notes.is_none() && self.viewport.has_cells_of(ARROWS_FROM);
        let (Some(field), Some(marks), true) = (picture.field, picture.marks, is_wanted) else {
            return;
        };
        let has_distances = self.viewport.has_cells_of(DISTANCES_FROM);
        let mut arrows = Path::default();
        let reach = self.scale
            * if has_distances {
                0.15
            } else if self.viewport.thin {
                0.36
            } else {
                0.26
            };
        for point in self.points() {
            let state = marks[picture.grid.layout().cell(point).index()].tint.state();
            let is_shown = matches!(state, CellState::Visited(_)) && self.is_roomy(point);
            let Some((next, distance)) =
                field.next(point).zip(field.distance(point)).filter(|_| is_shown)
            else {
                continue;
            };
            let (x, y) = self.centre(point);
            let to = self.centre(next);
            let share = reach / (to.0 - x).hypot(to.1 - y);
            let (dx, dy) = ((to.0 - x) * share, (to.1 - y) * share);
            let place = |on: f32, aside: f32| (x + dx * on - dy * aside, y + dy * on + dx * aside);
            arrows.line(place(-1.0, 0.0), place(1.0, 0.0));
            arrows.line(place(0.25, -0.65), place(1.0, 0.0));
            arrows.line_to(place(0.25, 0.65));
            if has_distances && !self.has_badge(point) {
                let inset = self.text_room();
                let text = decimal((distance * 10.0).round() / 10.0);
                let at = self.within(point, (-0.42 * inset, -0.3 * inset));
                let size = (0.2 * self.scale).max(self.pixels(9.0));
                self.texts.push(
                    Text::new(text, at, size, self.palette.ink)
                        .within(0.84 * self.scale * inset)
                        .flush(-1.0),
                );
            }
        }
        self.stroke(arrows, self.palette.ink, (self.scale * 0.035).max(self.pixels(1.0)));
    }
}
