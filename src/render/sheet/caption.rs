//! The words above a board.

use crate::render::Palette;
use crate::render::list::{Drawing, Primitive, Rect, Text};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Caption {
    pub title: String,
    pub figures: String,
}

impl Caption {
    /// A caption's height, in CSS pixels.
    pub const HEIGHT: f64 = 48.0;

    pub(super) fn draw(&self, area: Rect, palette: &Palette) -> Drawing {
        let (width, height) = (area.width() as f32, area.height() as f32);
        let line = |text: &str, y: f32, size: f32, colour| {
            Text::new(text, (width / 2.0, height * y), height * size, colour)
                .shrunk_to(width * 0.96)
        };
        let title = line(&self.title, 0.42, 0.36, palette.ink).bold();
        let figures = line(&self.figures, 0.82, 0.29, palette.run.muted);
        let lines = [title, figures].into_iter().filter(|line| !line.content.is_empty());
        let shapes = lines.map(Primitive::Text).collect();
        Drawing::new(area, palette.backdrop, shapes)
    }
}
