//! A page of paper: sheets of the display list, each in its place. SVG and PDF both write this.

use std::rc::Rc;

use super::list::{Drawing, Position, Sheet};

/// The matrix `[a, b, c, d, e, f]` of SVG and PDF, which takes x, y to ax + cy + e, bx + dy + f.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Transform(pub [f32; 6]);

impl Transform {
    /// Scales, and then moves the origin to `origin`.
    pub fn placing(origin: Position, scale: f32) -> Self {
        Self([scale, 0.0, 0.0, scale, origin.0, origin.1])
    }

    /// Turns a quarter anticlockwise, and then moves the origin to `origin`.
    pub fn turning(origin: Position) -> Self {
        Self([0.0, -1.0, 1.0, 0.0, origin.0, origin.1])
    }

    pub fn apply(self, (x, y): Position) -> Position {
        let [xx, yx, xy, yy, dx, dy] = self.0;
        (xx * x + xy * y + dx, yx * x + yy * y + dy)
    }

    /// This transform, followed by `outer`.
    pub fn then(self, outer: Self) -> Self {
        let [xx, yx, xy, yy, dx, dy] = self.0;
        let linear = Self([outer.0[0], outer.0[1], outer.0[2], outer.0[3], 0.0, 0.0]);
        let (xx, yx) = linear.apply((xx, yx));
        let (xy, yy) = linear.apply((xy, yy));
        let (dx, dy) = outer.apply((dx, dy));
        Self([xx, yx, xy, yy, dx, dy])
    }
}

/// Lengths are in millimetres, from the top left.
#[derive(Debug, Clone)]
pub struct Page {
    pub width: f32,
    pub height: f32,
    /// Each sheet, with the transform from its pixels to the page. The paper is their backdrop.
    pub parts: Vec<(Transform, Rc<Sheet>)>,
}

impl Page {
    /// Each drawing of each sheet, with the transform from its pixels to the page.
    pub fn drawings(&self) -> impl Iterator<Item = (Transform, &Drawing)> {
        self.parts.iter().flat_map(|(onto_page, sheet)| {
            sheet.drawings.iter().map(|((x, y), drawing)| {
                (Transform::placing((*x as f32, *y as f32), 1.0).then(*onto_page), drawing)
            })
        })
    }
}
