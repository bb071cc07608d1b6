//! A flow field: an arrow in each cell that has one, and its distance where that fits.

use super::Artist;
use crate::figures::decimal;
use crate::render::CellState;
use crate::render::list::{Path, Text};

/// The smallest cells that show arrows, and distances, in CSS pixels.
pub const FLOW_ARROWS_FROM: f64 = 8.0;
pub const DISTANCES_FROM: f64 = 34.0;

impl Artist<'_> {
    /// Draws the flow field, unless the inspector is showing arrows and figures of its own.
    pub(super) fn draw_field(&mut self) {
        let picture = self.picture;
        let (Some(field), Some(marks)) = (picture.field, picture.marks) else { return };
        if picture.notes.is_some() || !self.viewport.has_cells_of_at_least(FLOW_ARROWS_FROM) {
            return;
        }
        let has_distances = self.viewport.has_cells_of_at_least(DISTANCES_FROM);
        let mut arrows = Path::default();
        let reach_in_cells = if has_distances {
            0.15
        } else if self.viewport.has_thin_walls {
            0.36
        } else {
            0.26
        };
        let reach = self.scale * reach_in_cells;
        for point in self.visible_points() {
            let state = marks[picture.grid.layout().cell(point).index()].tint.state();
            if !matches!(state, CellState::Visited(_)) || !self.is_full_size(point) {
                continue;
            }
            let (Some(next), Some(distance)) = (field.next(point), field.distance(point)) else {
                continue;
            };
            let (x, y) = self.centre(point);
            let to = self.centre(next);
            let share = reach / (to.0 - x).hypot(to.1 - y);
            let (dx, dy) = ((to.0 - x) * share, (to.1 - y) * share);
            let offset =
                |ahead: f32, aside: f32| (x + dx * ahead - dy * aside, y + dy * ahead + dx * aside);
            arrows.line(offset(-1.0, 0.0), offset(1.0, 0.0));
            arrows.line(offset(0.25, -0.65), offset(1.0, 0.0));
            arrows.line_to(offset(0.25, 0.65));
            if has_distances && !self.has_badge(point) {
                let inset = self.text_width_share();
                let text = decimal((distance * 10.0).round() / 10.0);
                let at = self.offset_in(point, (-0.42 * inset, -0.3 * inset));
                let size = (0.2 * self.scale).max(self.pixels(9.0));
                let text = Text::new(text, at, size, self.palette.ink);
                self.texts.push(text.shrunk_to(0.84 * self.scale * inset).aligned(-1.0));
            }
        }
        self.stroke(arrows, self.palette.ink, (self.scale * 0.035).max(self.pixels(1.0)));
    }
}
