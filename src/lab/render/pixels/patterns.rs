//! Small signs on the cells whose colour alone would not tell them from others.

use super::Painter;
use crate::board::FLOOR;
use crate::lab::render::palette::mix;
use crate::lab::render::{CellState, Tint};

/// A stroke from one place to another, each from -1 to 1 across the sign.
type Stroke = [f32; 4];

const DOT: Stroke = [0.0; 4];
const SLASH: Stroke = [-1.0, 1.0, 1.0, -1.0];
const BACKSLASH: Stroke = [-1.0, -1.0, 1.0, 1.0];

fn sign(state: CellState) -> &'static [Stroke] {
    match state {
        CellState::VisitedFromGoal(_) => &[DOT],
        CellState::Abandoned | CellState::Filled => &[SLASH, BACKSLASH],
        CellState::Reachable | CellState::Noted => &[SLASH],
        _ => &[],
    }
}

impl Painter<'_> {
    pub(super) fn patterns(&mut self) {
        let picture = self.picture;
        if !self.is_near()
            || picture.marks.is_none() && picture.overlay.is_none() && !picture.grid.has_costs()
        {
            return;
        }
        let (scale, columns) = (self.viewport.scale() as f32, self.columns());
        let colour = mix(self.palette.floor, self.palette.ink, 0.62);
        let faint = mix(self.palette.floor, self.palette.ink, 0.45);
        // Numbers need the middle of the cell.
        let (shift, reach) = if self.shows_notes() { (-0.37, 0.06) } else { (0.0, 0.13) };
        let (shift, reach) = (scale * shift, scale * reach);
        let mut tints = vec![Tint::default(); columns.len()];
        for point in self.points() {
            if point.x == columns.start {
                picture.tints(point.y, point.x, &mut tints);
            }
            let (state, (x, y)) =
                (tints[(point.x - columns.start) as usize].state(), self.centre(point));
            for &stroke in sign(state) {
                let at =
                    |across: f32, down: f32| (x + shift + across * reach, y + shift + down * reach);
                let (from, to) = (at(stroke[0], stroke[1]), at(stroke[2], stroke[3]));
                let width = if from == to { reach * 1.5 } else { (scale * 0.04).max(1.0) };
                self.surface.line(from, to, width, colour);
            }
            let shows_ground =
                !matches!(state, CellState::Solid | CellState::Floor | CellState::Fog);
            if picture.grid.at(point) > FLOOR && shows_ground && !self.shows_costs() {
                let corner = (x + scale * 0.28, y + scale * 0.28);
                self.surface.bar(corner, corner, (scale * 0.16).ceil() as i32, faint);
            }
        }
    }
}
