//! What is written in the cells: arrows to parents, and figures as in an exam where they fit.

use super::Artist;
use crate::board::{End, Point};
use crate::render::Annotation;
use crate::render::list::{Path, Text};

/// The smallest cells that show arrows to parents, and letters before figures, in CSS pixels.
pub const PARENT_ARROWS_FROM: f64 = 16.0;
const LETTERS_FROM: f64 = 70.0;

impl Artist<'_> {
    pub(super) fn draw_notes(&mut self) {
        let picture = self.picture;
        let Some(notes) = &picture.notes else { return };
        if !self.viewport.has_cells_of_at_least(PARENT_ARROWS_FROM) {
            return;
        }
        let mut arrows = Path::default();
        let mut goal_side_arrows = Path::default();
        for point in self.visible_points() {
            let annotation = notes.annotation(picture.grid.layout().cell(point), self.is_numbered);
            for &(parent, side) in &annotation.parents {
                let path =
                    if side == Some(End::Goal) { &mut goal_side_arrows } else { &mut arrows };
                self.add_parent_arrow(path, point, picture.grid.layout().point(parent), side);
            }
            self.draw_figures(point, annotation);
        }
        let width = self.pixels(1.25).max(self.scale * 0.015);
        self.stroke(arrows, self.palette.ink, width);
        self.stroke(goal_side_arrows, self.palette.run.waiting_from_goal, width);
    }

    fn draw_figures(
        &mut self,
        point: Point,
        Annotation { middle, corners, order, .. }: Annotation,
    ) {
        let scale = self.scale;
        let small = self.small_text_size();
        let ink = self.palette.ink;
        let is_single = middle.len() == 1;
        let inset = self.text_width_share();
        for (text, dy) in middle.into_iter().zip([-0.02, 0.25]) {
            let at = self.offset_in(point, (0.0, dy));
            self.texts.push(if is_single {
                Text::new(text, at, scale * 0.28, ink).bold().shrunk_to(0.68 * scale)
            } else {
                Text::new(text, at, scale * 0.21, ink).shrunk_to(0.76 * scale)
            });
        }
        for ((letter, figure), side) in corners.into_iter().zip([-1.0, 1.0]) {
            let text = if self.viewport.has_cells_of_at_least(LETTERS_FROM) {
                format!("{letter} {figure}")
            } else {
                figure
            };
            let at = self.offset_in(point, (0.4 * side * inset, 0.31 * inset));
            let text = Text::new(text, at, small, ink);
            self.texts.push(text.shrunk_to(0.38 * scale * inset).aligned(side));
        }
        if !order.is_empty() {
            let order = order.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
            let at = self.offset_in(point, (0.39 * inset, -0.3 * inset));
            let text = Text::new(format!("#{order}"), at, small, self.palette.run.accent);
            let room = if self.picture.grid.at(point) > 1 { 0.24 } else { 0.5 };
            self.texts.push(text.bold().shrunk_to(room * scale * inset).aligned(1.0));
        }
    }

    /// A chevron on the cell's edge, pointing at its parent. Two sides of a search may both have one on
    /// an edge, so each keeps to a half of it.
    fn add_parent_arrow(&self, path: &mut Path, point: Point, parent: Point, side: Option<End>) {
        let (dx, dy) = (parent.x as f32 - point.x as f32, parent.y as f32 - point.y as f32);
        let longer = dx.abs().max(dy.abs());
        let (dx, dy) = (dx / longer, dy / longer);
        let [from, to] = [point, parent].map(|at| self.picture.grid.layout().cell(at));
        let doorway = self.projection.and_then(|projection| self.doorway(&projection, from, to));
        let (tip, (dx, dy)) =
            doorway.unwrap_or((self.offset_in(point, (dx * 0.53, dy * 0.53)), (dx, dy)));
        let reach = (self.scale * 0.055).max(self.pixels(2.5)) / dx.hypot(dy);
        let is_on_its_left = |side| (side == End::Start) == (from < to);
        let shift = side.map_or(0.0, |side| if is_on_its_left(side) { 1.5 } else { -1.5 }) * reach;
        let tip = (tip.0 + dy * shift, tip.1 - dx * shift);
        let [left, right] = [-1.0, 1.0]
            .map(|wing| (tip.0 - (dx + wing * dy) * reach, tip.1 - (dy - wing * dx) * reach));
        path.line(left, tip);
        path.line_to(right);
    }
}
