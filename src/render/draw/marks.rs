//! What a run draws over the fills: signs for those who cannot go by colour, its lines, and rings.

use super::Artist;
use crate::board::{End, Point};
use crate::render::list::Path;
use crate::render::{CellState, Tint};

impl Artist<'_> {
    pub(super) fn draw_marks(&mut self) {
        if !self.shows_details || self.picture.marks.is_none() && self.picture.overlay.is_none() {
            return;
        }
        let picture = self.picture;
        let layout = self.picture.grid.layout();
        let [mut jumps, mut branches, mut start_rings, mut goal_rings]: [Path; 4] =
            Default::default();
        let mut tints = vec![Tint::default(); self.columns.len()];
        let mut row = None;
        let mut signs = self.empty_signs();
        for point in self.visible_points() {
            if row != Some(point.y) {
                row = Some(point.y);
                picture.tints(point.y, self.columns.start, &mut tints);
            }
            let cell = layout.cell(point);
            let shown = tints[(point.x - self.columns.start) as usize].state();
            self.add_sign(&mut signs, point, shown);
            let is_hidden = shown == CellState::Fog
                || picture.notes.as_ref().is_some_and(|notes| notes.hides(cell));
            if is_hidden {
                continue;
            }
            let Some(marks) = picture.marks else { continue };
            let mark = marks[cell.index()];
            let state = mark.tint.state();
            for direction in mark.lines.iter() {
                let path = if matches!(state, CellState::Held { .. }) {
                    &mut branches
                } else {
                    &mut jumps
                };
                self.add_joint(path, point, layout.point(picture.grid.next(cell, direction)));
            }
            let side = match state {
                CellState::Waiting => Some(End::Start),
                CellState::WaitingFromGoal => Some(End::Goal),
                _ => None,
            };
            // The two sides differ in shape as well as colour.
            match picture.notes.as_ref().map_or(side, |notes| notes.ring(cell, side)) {
                Some(End::Start) => self.add_ring(&mut start_rings, point, 1.0),
                Some(End::Goal) => self.add_ring(&mut goal_rings, point, 0.25),
                None => {}
            }
        }
        self.draw_signs(signs);
        let colours = &self.palette.run;
        let line_width = (self.scale * 0.06).max(self.pixels(1.2));
        self.stroke(jumps, colours.jump, line_width);
        // A recursion ends on its path, under whose round bends the branch's corners would show.
        if !picture.has_path() {
            self.stroke(branches, self.palette.ink, line_width);
        }
        let ring_width = if self.is_numbered {
            self.frame_width()
        } else {
            (self.scale * 0.11).min(self.pixels(4.0)).max(1.0)
        };
        self.stroke(start_rings, colours.waiting, ring_width);
        self.stroke(goal_rings, colours.waiting_from_goal, ring_width);
    }

    fn add_ring(&self, path: &mut Path, point: Point, roundness: f32) {
        if self.is_numbered {
            self.add_frame(path, point, roundness);
        } else {
            let reach = self.scale * if self.viewport.has_thin_walls { 0.38 } else { 0.27 };
            path.add_rounded_box(self.centre(point), (reach, reach), reach * roundness);
        }
    }
}
