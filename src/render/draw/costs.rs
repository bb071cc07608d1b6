//! The cost of each costly cell: a number where that fits, and otherwise a dot in its corner.

use super::Artist;
use crate::board::FLOOR;
use crate::render::list::{Path, Primitive, Rect, Text};
use crate::render::{CellState, Tint};

/// The smallest cell that shows its cost as a number, in CSS pixels.
pub const COSTS_FROM: f64 = 22.0;

impl Artist<'_> {
    pub(super) fn shows_costs(&self) -> bool {
        self.picture.grid.has_costs() && self.viewport.has_cells_of_at_least(COSTS_FROM)
    }

    pub(super) fn draw_costs(&mut self) {
        if !self.shows_details || !self.picture.grid.has_costs() {
            return;
        }
        let shows_costs = self.shows_costs();
        let scale = self.scale;
        let mut tint = [Tint::default()];
        let [red, green, blue, _] = self.palette.ink;
        let faint = [red, green, blue, 70];
        let mut dots = Path::default();
        let badges_cover_costs =
            self.viewport.marker_size() as f32 > 0.55 * scale && !self.is_numbered;
        let corner = match self.projection {
            Some(_) => 0.36,
            None if self.viewport.has_thin_walls => 0.7,
            None => 0.43,
        };
        for point in self.visible_points() {
            let cost = self.picture.grid.at(point);
            if cost <= FLOOR || !self.is_full_size(point) {
                continue;
            }
            self.picture.tints(point.y, point.x, &mut tint);
            if matches!(tint[0].state(), CellState::Solid | CellState::Floor | CellState::Fog) {
                continue;
            }
            if self.is_numbered {
                let left = if self.has_badge(point) { -0.13 } else { -0.39 };
                let at = self.offset_in(point, (left, -0.3));
                let size = self.small_text_size().min(0.15 * scale);
                let text = Text::new(format!("×{cost}"), at, size, self.palette.ink);
                self.texts.push(text.aligned(-1.0));
            } else if !shows_costs {
                let at = self.offset_in(point, (0.25, 0.25));
                let (left, top) = self.offset_in(point, (0.2, 0.2));
                let square = Rect::square(left as i32, top as i32, (scale * 0.15).ceil() as i32);
                self.stroke_or_boxes(&mut dots, [at, at], [square], faint);
            } else if !(badges_cover_costs && self.has_badge(point)) {
                let size = (0.3 * scale).clamp(self.pixels(8.0), self.pixels(18.0));
                let (x, y) = self.offset_in(point, (corner, corner));
                let text = Text::new(cost.to_string(), (x, y - 0.4 * size), size, self.palette.ink)
                    .aligned(1.0);
                if self.crossed_cells.contains(&point) {
                    // A plate in the cell's own colour keeps the line off the digits.
                    let reach = (text.width() / 2.0 + 0.1 * size, 0.5 * size);
                    let plate = Path::rounded_box(text.centre, reach, 0.25 * size);
                    let colour = self.fills().colour(tint[0], cost);
                    self.drawing.shapes.push(Primitive::Fill(plate, colour));
                }
                self.texts.push(text);
            }
        }
        self.stroke(dots, faint, 0.2 * scale);
    }

    /// The size of what is written in the corners of a numbered cell.
    pub(super) fn small_text_size(&self) -> f32 {
        (0.135 * self.scale).max(self.pixels(9.0))
    }
}
