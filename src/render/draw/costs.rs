//! The cost of each costly cell: a number where that fits, and else a mark in its corner.

use super::Artist;
use crate::board::FLOOR;
use crate::render::list::{Path, Primitive, Rect, Text};
use crate::render::{CellState, Tint};

/// In CSS pixels to a cell.
const NUMBERED_FROM: f64 = 22.0;

impl Artist<'_> {
    pub(super) fn shows_costs(&self) -> bool {
        self.picture.grid.has_costs() && self.viewport.has_cells_of(NUMBERED_FROM)
    }

    pub(super) fn costs(&mut self) {
        if !self.is_near || !self.picture.grid.has_costs() {
            return;
        }
        let shows_costs = self.shows_costs();
        let scale = self.scale;
        let mut tint = [Tint::default()];
        let [red, green, blue, _] = self.palette.ink;
        let faint = [red, green, blue, 70];
        let mut dots = Path::default();
        let covers = self.viewport.marker_size() as f32 > 0.55 * scale && !self.is_numbered;
        let corner = match self.projection {
            Some(_) => 0.36,
            None if self.viewport.thin => 0.7,
            None => 0.43,
        };
        for point in self.points() {
            let cost = self.picture.grid.at(point);
            if cost <= FLOOR || !self.is_roomy(point) {
                continue;
            }
            self.picture.tints(point.y, point.x, &mut tint);
            if matches!(tint[0].state(), CellState::Solid | CellState::Floor | CellState::Fog) {
                continue;
            }
            let is_marked = self.has_badge(point);
            if self.is_numbered {
                let at = self.within(point, (if is_marked { -0.13 } else { -0.39 }, -0.3));
                let text = Text::new(
                    format!("×{cost}"),
                    at,
                    self.small_text().min(0.15 * scale),
                    self.palette.ink,
                );
                self.texts.push(text.flush(-1.0));
            } else if !shows_costs && self.has_rooms_as_paths() {
                let at = self.within(point, (0.25, 0.25));
                dots.line(at, at);
            } else if !shows_costs {
                let (x, y) = self.within(point, (0.2, 0.2));
                let side = (scale * 0.15).ceil() as i32;
                let (left, top) = (x as i32, y as i32);
                let rect = Rect { left, top, right: left + side, bottom: top + side };
                self.drawing.boxes.push((rect, faint));
            } else if !(is_marked && covers) {
                let size = (0.3 * scale).clamp(self.pixels(8.0), self.pixels(18.0));
                let (x, y) = self.within(point, (corner, corner));
                let text = Text::new(cost.to_string(), (x, y - 0.4 * size), size, self.palette.ink)
                    .flush(1.0);
                if self.crossed.contains(&point) {
                    // A plate in the cell's own colour keeps the line off the digits.
                    let plate = Path::of_rounded(
                        text.centre,
                        (text.width() / 2.0 + 0.1 * size, 0.5 * size),
                        0.25 * size,
                    );
                    self.drawing
                        .shapes
                        .push(Primitive::Fill(plate, self.fills().of(tint[0], cost)));
                }
                self.texts.push(text);
            }
        }
        self.stroke(dots, faint, 0.2 * scale);
    }

    /// The size of what is written in the corners of a numbered cell.
    pub(super) fn small_text(&self) -> f32 {
        (0.135 * self.scale).max(self.pixels(9.0))
    }
}
