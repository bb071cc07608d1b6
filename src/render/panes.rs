//! Boards side by side: how they share the room, and the sheet that holds them all.

use super::list::{Drawing, Primitive, Rect, Sheet, Text};
use super::{Medium, Palette, Picture, Viewport};

pub struct Pane<'a> {
    pub picture: Picture<'a>,
    pub caption: Option<Caption>,
}

/// What stands above a board.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Caption {
    pub title: String,
    pub figures: String,
}

impl Caption {
    /// In CSS pixels.
    pub const HEIGHT: f64 = 40.0;

    fn draw(&self, area: Rect, palette: &Palette) -> Drawing {
        let (width, height) = (area.width() as f32, area.height() as f32);
        let line = |text: &str, down: f32, size: f32, colour| {
            Text::new(text, (width / 2.0, height * down), height * size, colour)
                .within(width * 0.96)
        };
        let title = line(&self.title, 0.42, 0.35, palette.ink).bold();
        let figures = line(&self.figures, 0.82, 0.3, palette.run.muted);
        let lines = [title, figures].into_iter().filter(|line| !line.content.is_empty());
        let shapes = lines.map(Primitive::Text).collect();
        Drawing::new(area, palette.backdrop, shapes)
    }
}

/// The number of columns that makes so many boards largest in a box, given in CSS pixels.
pub fn best_columns(panes: usize, board: (f64, f64), (width, height): (f64, f64)) -> usize {
    let cell = |columns: &usize| {
        let down = height / panes.div_ceil(*columns) as f64 - Caption::HEIGHT;
        (width / *columns as f64 / board.0).min(down / board.1)
    };
    (1..=panes).max_by(|a, b| cell(a).total_cmp(&cell(b))).unwrap_or(1)
}

/// How large a sheet is to be, and what for.
#[derive(Debug, Clone, Copy)]
pub struct Output {
    /// Its longer side, in pixels.
    pub size: u32,
    pub medium: Medium,
    /// Whether it is drawn larger than that, if its cells would not show.
    pub keeps_cells: bool,
}

impl Sheet {
    /// What `viewport` shows of each pane, with the same detail at any size.
    pub fn of(panes: &[Pane], viewport: Viewport, palette: &Palette, output: Output) -> Self {
        let columns = best_columns(panes.len(), viewport.extent(), (1600.0, 1000.0));
        let has_captions = panes.iter().any(|pane| pane.caption.is_some());
        let lay_out = |factor: f64| {
            let view = viewport.trimmed(factor);
            let caption =
                if has_captions { (Caption::HEIGHT * view.camera.ratio) as u32 } else { 0 };
            let rows = panes.len().div_ceil(columns) as u32;
            (
                view,
                caption,
                view.camera.width * columns as u32,
                (view.camera.height + caption) * rows,
            )
        };
        // Measured large, so that rounding does not count.
        let (.., width, height) = lay_out(100.0);
        let wanted = 100.0 * f64::from(output.size) / f64::from(width.max(height));
        let scale = viewport.scale() * wanted;
        let scale = match output.medium {
            Medium::Vectors => scale.max(4.0).ceil(),
            // A hair above, lest rounding average the cells after all.
            Medium::Pixels if output.keeps_cells && scale < 1.0 => 1.000_001,
            Medium::Pixels => scale,
        };
        let factor = scale / viewport.scale();
        let (view, caption, width, height) = lay_out(factor);

        let mut drawings = Vec::new();
        for (row, panes) in (0..).zip(panes.chunks(columns)) {
            let side = view.camera.width as i32;
            let top = row * (view.camera.height + caption) as i32;
            let indent = (columns - panes.len()) as i32 * side / 2;
            for (column, Pane { picture, caption: words }) in (0..).zip(panes) {
                let left = indent + column * side;
                let area = Rect { left: 0, top: 0, right: side, bottom: caption as i32 };
                drawings.extend(words.iter().map(|words| ((left, top), words.draw(area, palette))));
                drawings.push((
                    (left, top + area.bottom),
                    picture.draw_whole(&view, palette, output.medium),
                ));
            }
        }
        let oversampling = if output.medium == Medium::Vectors { factor / wanted } else { 1.0 };
        Self { width, height, oversampling, backdrop: palette.backdrop, drawings }
    }
}
