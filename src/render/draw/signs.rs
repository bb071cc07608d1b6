//! A dot, a slash or a cross in a cell, for those who cannot go by colour.

use super::Artist;
use crate::board::Point;
use crate::render::list::{Path, Rect};
use crate::render::palette::mix;
use crate::render::{CellState, Colour};

pub struct Signs {
    colour: Colour,
    /// How far a sign reaches from its middle, and the width of its lines, in pixels.
    reach: i32,
    width: i32,
    /// The signs that are drawn as strokes, because boxes would be hidden.
    dots: Path,
    lines: Path,
}

/// The sign for a cell's state, if it has one: a line for each slope, or a dot if there is no slope.
pub fn sign_slopes(state: CellState) -> Option<&'static [i32]> {
    match state {
        CellState::VisitedFromGoal(_) => Some(&[]),
        CellState::Abandoned | CellState::Filled => Some(&[-1, 1]),
        CellState::Reachable | CellState::Noted => Some(&[-1]),
        _ => None,
    }
}

impl Artist<'_> {
    pub(super) fn empty_signs(&self) -> Signs {
        let reach = (self.scale * if self.is_numbered { 0.03 } else { 0.12 }).ceil();
        Signs {
            colour: mix(self.palette.floor, self.palette.ink, 0.55),
            reach: reach as i32,
            width: self.pixels(1.0).max(reach / 3.0).max(1.0) as i32,
            dots: Path::default(),
            lines: Path::default(),
        }
    }

    /// Whether a cell's figures take two lines, which leave no room for a sign.
    fn has_two_lines(&self, point: Point) -> bool {
        let notes = self.picture.notes.as_ref().filter(|_| self.is_numbered);
        let cell = self.picture.grid.layout().cell(point);
        notes.is_some_and(|notes| notes.annotation(cell, true).middle.len() > 1)
    }

    pub(super) fn add_sign(&mut self, signs: &mut Signs, point: Point, state: CellState) {
        let Some(slopes) = sign_slopes(state) else { return };
        if !self.is_full_size(point) || self.has_two_lines(point) {
            return;
        }
        let Signs { colour, reach, width, .. } = *signs;
        let (x, y) = self.offset_in(point, (0.0, if self.is_numbered { 0.165 } else { 0.0 }));
        let square = |dx: i32, dy: i32, side: i32| {
            Rect::square(x as i32 + dx - side / 2, y as i32 + dy - side / 2, side)
        };
        if slopes.is_empty() {
            self.stroke_or_boxes(&mut signs.dots, [(x, y); 2], [square(0, 0, reach + 1)], colour);
        }
        for slope in slopes {
            let (dx, dy) = (reach as f32, (reach * slope) as f32);
            let line = [(x - dx, y - dy), (x + dx, y + dy)];
            let squares = (-reach..=reach).map(|along| square(along, along * slope, width));
            self.stroke_or_boxes(&mut signs.lines, line, squares, colour);
        }
    }

    pub(super) fn draw_signs(&mut self, Signs { colour, reach, width, dots, lines }: Signs) {
        self.stroke(dots, colour, (reach + 1) as f32);
        self.stroke(lines, colour, width as f32);
    }
}
