//! The numbers of the columns and the rows. They stay in view when the board is panned.

use super::Artist;
use crate::render::list::{Path, Primitive, Text};

impl Artist<'_> {
    pub(super) fn labels(&mut self) {
        if !self.viewport.has_labels {
            return;
        }
        let gutter = self.viewport.gutter();
        let camera = self.viewport.camera;
        let left = (self.across.edge(0) as f32 - self.pixels(1.0)).max(gutter.0 as f32);
        let top = (self.down.edge(0) as f32 - self.pixels(1.0)).max(gutter.1 as f32);
        for (width, height) in [(camera.width as f32, top), (left, camera.height as f32)] {
            let (width, height) = (width.floor() / 2.0, height.floor() / 2.0);
            let strip = Path::of_rounded((width, height), (width, height), 0.0);
            self.drawing.shapes.push(Primitive::Fill(strip, self.palette.backdrop));
        }

        let size = self.pixels(12.0);
        let colour = self.palette.run.muted;
        let gap = self.pixels(7.0);
        let widest = Text::new(
            (self.across.cells.max(self.down.cells) - 1).to_string(),
            (0.0, 0.0),
            size,
            colour,
        );
        let strides = (0..4).flat_map(|power| [1, 2, 5].map(|step| step * 10_u32.pow(power)));
        let is_roomy = |stride: &u32| *stride as f32 * self.scale >= widest.width() + gap;
        let stride = strides.into_iter().find(is_roomy).unwrap_or(u32::MAX);
        for x in self.columns.clone().filter(|x| x % stride == 0 && self.across.centre(*x) > left) {
            self.texts.push(Text::new(
                x.to_string(),
                (self.across.centre(x), top - gap - size * 0.4),
                size,
                colour,
            ));
        }
        for y in self
            .down
            .cells_over(0..camera.height)
            .filter(|y| y % stride == 0 && self.down.centre(*y) > top)
        {
            self.texts.push(
                Text::new(y.to_string(), (left - gap, self.down.centre(y)), size, colour)
                    .flush(1.0),
            );
        }
        self.write_texts();
    }
}
