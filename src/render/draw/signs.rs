//! A dot, a slash or a cross in a cell, for those who cannot go by colour.

use super::Artist;
use crate::board::Point;
use crate::render::list::{Path, Rect};
use crate::render::palette::mix;
use crate::render::{CellState, Colour};

pub struct Signs {
    colour: Colour,
    /// In pixels: how far one reaches from its middle, and the width of its lines.
    reach: i32,
    width: i32,
    /// Those that cannot be boxes.
    dots: Path,
    lines: Path,
}

impl Artist<'_> {
    pub(super) fn signs(&self) -> Signs {
        let reach = (self.scale * if self.is_numbered { 0.03 } else { 0.12 }).ceil();
        Signs {
            colour: mix(self.palette.floor, self.palette.ink, 0.55),
            reach: reach as i32,
            width: self.pixels(1.0).max(reach / 3.0).max(1.0) as i32,
            dots: Path::default(),
            lines: Path::default(),
        }
    }

    /// Every cell in view may have one, so they are made of boxes wherever those show.
    pub(super) fn sign(&mut self, signs: &mut Signs, point: Point, state: CellState) {
        let slopes: &[i32] = match state {
            CellState::VisitedFromGoal(_) => &[],
            CellState::Abandoned | CellState::Filled => &[-1, 1],
            CellState::Reachable | CellState::Noted => &[-1],
            _ => return,
        };
        if !self.is_roomy(point) {
            return;
        }
        let Signs { colour, reach, width, .. } = *signs;
        let (x, y) = self.within(point, (0.0, if self.is_numbered { 0.2 } else { 0.0 }));
        if self.has_rooms_as_paths() {
            if slopes.is_empty() {
                signs.dots.line((x, y), (x, y));
            }
            for slope in slopes {
                let (across, down) = (reach as f32, (reach * slope) as f32);
                signs.lines.line((x - across, y - down), (x + across, y + down));
            }
            return;
        }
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
            (-reach..=reach).for_each(|along| square((along, along * slope), width));
        }
    }

    pub(super) fn draw_signs(&mut self, Signs { colour, reach, width, dots, lines }: Signs) {
        self.stroke(dots, colour, (reach + 1) as f32);
        self.stroke(lines, colour, width as f32);
    }
}
