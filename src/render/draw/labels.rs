//! The numbers of the columns and the rows. They stay in view when the board is panned.

use super::Artist;
use crate::render::list::{Path, Primitive, Text};

impl Artist<'_> {
    pub(super) fn draw_labels(&mut self) {
        if !self.viewport.has_labels {
            return;
        }
        let gutter = self.viewport.gutter();
        let camera = self.viewport.camera;
        let left = (self.x_axis.edge(0) as f32 - self.pixels(1.0)).max(gutter.0 as f32);
        let top = (self.y_axis.edge(0) as f32 - self.pixels(1.0)).max(gutter.1 as f32);
        for (width, height) in [(camera.width as f32, top), (left, camera.height as f32)] {
            let half = (width.floor() / 2.0, height.floor() / 2.0);
            let strip = Path::rounded_box(half, half, 0.0);
            self.drawing.shapes.push(Primitive::Fill(strip, self.palette.backdrop));
        }

        let size = self.pixels(12.0);
        let colour = self.palette.run.muted;
        let gap = self.pixels(7.0);
        let highest = self.x_axis.cells.max(self.y_axis.cells) - 1;
        let widest = Text::new(highest.to_string(), (0.0, 0.0), size, colour);
        let mut strides = (0..4).flat_map(|power| [1, 2, 5].map(|step| step * 10_u32.pow(power)));
        let fits_a_label = |stride: &u32| *stride as f32 * self.scale >= widest.width() + gap;
        let stride = strides.find(fits_a_label).unwrap_or(u32::MAX);
        for x in self.columns.clone().filter(|x| x % stride == 0) {
            let at = (self.x_axis.centre(x), top - gap - size * 0.4);
            if at.0 > left {
                self.texts.push(Text::new(x.to_string(), at, size, colour));
            }
        }
        for y in self.y_axis.cells_over(0..camera.height).filter(|y| y % stride == 0) {
            let at = (left - gap, self.y_axis.centre(y));
            if at.1 > top {
                self.texts.push(Text::new(y.to_string(), at, size, colour).aligned(1.0));
            }
        }
        self.flush_texts();
    }
}
