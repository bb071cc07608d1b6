//! What a run draws over the fills: signs for those who cannot go by colour, its lines, and rings.

use super::Artist;
use crate::board::{End, Point};
use crate::render::list::Path;
use crate::render::{CellState, Tint};

impl Artist<'_> {
    pub(super) fn marks(&mut self) {
        if !self.is_near || self.picture.marks.is_none() && self.picture.overlay.is_none() {
            return;
        }
        let picture = self.picture;
        let layout = self.picture.grid.layout();
        let [mut jumps, mut branches, mut from_start, mut from_goal]: [Path; 4] =
            Default::default();
        let mut tints = vec![Tint::default(); self.columns.len()];
        let mut row = None;
        let mut signs = self.signs();
        for point in self.points() {
            if row.replace(point.y) != Some(point.y) {
                picture.tints(point.y, self.columns.start, &mut tints);
            }
            let cell = layout.cell(point);
            let shown = tints[(point.x - self.columns.start) as usize].state();
            self.sign(&mut signs, point, shown);
            let is_hidden = shown == CellState::Fog
                || picture.notes.as_ref().is_some_and(|notes| notes.hides(cell));
            let Some(mark) = picture.marks.filter(|_| !is_hidden).map(|marks| marks[cell.index()])
            else {
                continue;
            };
            let state = mark.tint.state();
            for way in mark.lines.iter() {
                let path = if matches!(state, CellState::Held { .. }) {
                    &mut branches
                } else {
                    &mut jumps
                };
                self.join(path, point, layout.point(picture.grid.next(cell, way)));
            }
            let side = match state {
                CellState::Waiting => Some(End::Start),
                CellState::WaitingFromGoal => Some(End::Goal),
                _ => None,
            };
            // The two sides differ in shape as well as colour.
            match picture.notes.as_ref().map_or(side, |notes| notes.ring(cell, side)) {
                Some(End::Start) => self.ring(&mut from_start, point, 1.0),
                Some(End::Goal) => self.ring(&mut from_goal, point, 0.25),
                None => {}
            }
        }
        self.draw_signs(signs);
        let colours = &self.palette.run;
        let line = (self.scale * 0.06).max(self.pixels(1.2));
        self.stroke(jumps, colours.jump, line);
        self.stroke(branches, self.palette.ink, line);
        let width = if self.is_numbered {
            self.frame_width()
        } else {
            (self.scale * 0.11).min(self.pixels(4.0)).max(1.0)
        };
        self.stroke(from_start, colours.waiting, width);
        self.stroke(from_goal, colours.waiting_from_goal, width);
    }

    fn ring(&self, path: &mut Path, point: Point, roundness: f32) {
        if self.is_numbered {
            self.frame(path, point, roundness);
        } else {
            let reach = self.scale * if self.viewport.thin { 0.38 } else { 0.27 };
            path.rounded(self.centre(point), (reach, reach), reach * roundness);
        }
    }
}
