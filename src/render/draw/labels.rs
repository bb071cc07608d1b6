//! The numbers of the columns and the rows. They stay in view when the board is panned.

use super::Artist;
use crate::board::Point;
use crate::render::list::{Path, Position, Primitive, Text, lerp};

impl Artist<'_> {
    pub(super) fn draw_labels(&mut self) {
        if !self.viewport.has_labels {
            return;
        }
        let gutter = self.viewport.gutter();
        let camera = self.viewport.camera;
        let ratio = self.viewport.label_ratio() as f32;
        let bounds = self.viewport.bounds();
        let outer_wall = self.projection.map_or(self.pixels(1.0), |_| self.pixels(4.0));
        let left = (bounds.left as f32 - outer_wall).max(gutter.0 as f32);
        let top = (bounds.top as f32 - outer_wall).max(gutter.1 as f32);
        for (width, height) in [(camera.width as f32, top), (left, camera.height as f32)] {
            let half = (width.floor() / 2.0, height.floor() / 2.0);
            let strip = Path::rounded_box(half, half, 0.0);
            self.drawing.shapes.push(Primitive::Fill(strip, self.palette.backdrop));
        }

        let size = 12.0 * ratio;
        let colour = self.palette.run.muted;
        let gap = 7.0 * ratio;
        let highest = self.x_axis.cells.max(self.y_axis.cells) - 1;
        let widest = Text::new(highest.to_string(), (0.0, 0.0), size, colour);
        let mut strides = (0..4).flat_map(|power| [1, 2, 5].map(|step| step * 10_u32.pow(power)));
        let fits_a_label = |stride: &u32| *stride as f32 * self.scale >= widest.width() + gap;
        let stride = strides.find(fits_a_label).unwrap_or(u32::MAX);
        for x in (0..self.x_axis.cells).step_by(stride as usize) {
            let (middle, _) = self.middle_of_line(Point::new(x, 0), Point::new(x, 1));
            if (left..camera.width as f32 + widest.width()).contains(&middle) {
                let at = (middle, top - gap - size * 0.4);
                self.texts.push(Text::new(x.to_string(), at, size, colour));
            }
        }
        for y in (0..self.y_axis.cells).step_by(stride as usize) {
            let (_, middle) = self.middle_of_line(Point::new(0, y), Point::new(1, y));
            if (top..camera.height as f32 + size).contains(&middle) {
                let at = (left - gap, middle);
                self.texts.push(Text::new(y.to_string(), at, size, colour).aligned(1.0));
            }
        }
        self.flush_texts();
    }

    /// A position on the middle line of a column or a row, given its first two cells. Hexagons and
    /// triangles zigzag about that line.
    fn middle_of_line(&self, first: Point, second: Point) -> Position {
        lerp(self.centre(first), self.centre(second), 0.5)
    }
}
