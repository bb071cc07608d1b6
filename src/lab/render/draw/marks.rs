//! What a run draws over the fills: signs for those who cannot go by colour, its lines, and rings.

use super::Artist;
use crate::board::{End, Point};
use crate::lab::render::list::{Path, Rect};
use crate::lab::render::palette::mix;
use crate::lab::render::{CellState, Tint};

impl Artist<'_> {
    pub(super) fn marks(&mut self) {
        if !self.is_near || self.picture.marks.is_none() && self.picture.overlay.is_none() {
            return;
        }
        let (picture, layout) = (self.picture, self.picture.grid.layout());
        let [mut jumps, mut branches, mut from_start, mut from_goal]: [Path; 4] =
            Default::default();
        let mut tints = vec![Tint::default(); self.columns.len()];
        let mut row = None;
        for point in self.points() {
            if row.replace(point.y) != Some(point.y) {
                picture.tints(point.y, self.columns.start, &mut tints);
            }
            let (cell, shown) =
                (layout.cell(point), tints[(point.x - self.columns.start) as usize].state());
            self.sign(point, shown);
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
        let (colours, line) = (&self.palette.run, (self.scale * 0.06).max(self.pixels(1.2)));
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

    /// A dot, a slash or a cross. Every cell in view may have one, so they are made of boxes.
    fn sign(&mut self, point: Point, state: CellState) {
        let slopes: &[i32] = match state {
            CellState::VisitedFromGoal(_) => &[],
            CellState::Abandoned | CellState::Filled => &[-1, 1],
            CellState::Reachable | CellState::Noted => &[-1],
            _ => return,
        };
        if !self.is_roomy(point) {
            return;
        }
        let (place, reach) = if self.is_numbered { ((0.0, 0.2), 0.03) } else { ((0.0, 0.0), 0.12) };
        let ((x, y), reach) = (self.within(point, place), (self.scale * reach).ceil() as i32);
        let (colour, thin) = (
            mix(self.palette.floor, self.palette.ink, 0.55),
            self.pixels(1.0).max(reach as f32 / 3.0) as i32,
        );
        let mut square = |(across, down): (i32, i32), side: i32| {
            let (left, top) = (x as i32 + across - side / 2, y as i32 + down - side / 2);
            self.drawing
                .boxes
                .push((Rect { left, top, right: left + side, bottom: top + side }, colour));
        };
        if slopes.is_empty() {
            square((0, 0), reach + 1);
        }
        for slope in slopes {
            (-reach..=reach).for_each(|along| square((along, along * slope), thin.max(1)));
        }
    }
}
