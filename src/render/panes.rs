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
    /// A caption's height, in CSS pixels.
    pub const HEIGHT: f64 = 40.0;

    fn draw(&self, area: Rect, palette: &Palette) -> Drawing {
        let (width, height) = (area.width() as f32, area.height() as f32);
        let line = |text: &str, y: f32, size: f32, colour| {
            Text::new(text, (width / 2.0, height * y), height * size, colour)
                .shrunk_to(width * 0.96)
        };
        let title = line(&self.title, 0.42, 0.35, palette.ink).bold();
        let figures = line(&self.figures, 0.82, 0.3, palette.run.muted);
        let lines = [title, figures].into_iter().filter(|line| !line.content.is_empty());
        let shapes = lines.map(Primitive::Text).collect();
        Drawing::new(area, palette.backdrop, shapes)
    }
}

/// The number of columns that makes `panes` boards largest in a box, given in CSS pixels.
pub fn best_columns(panes: usize, board: (f64, f64), (width, height): (f64, f64)) -> usize {
    let cell_size = |columns: &usize| {
        let board_height = height / panes.div_ceil(*columns) as f64 - Caption::HEIGHT;
        (width / *columns as f64 / board.0).min(board_height / board.1)
    };
    (1..=panes).max_by(|a, b| cell_size(a).total_cmp(&cell_size(b))).unwrap_or(1)
}

/// How large a sheet is to be, and what for.
#[derive(Debug, Clone, Copy)]
pub struct Output {
    /// The sheet's longer side, in pixels.
    pub size: u32,
    pub medium: Medium,
    /// Whether the sheet is drawn larger than `size` if its cells would be under a pixel.
    pub keeps_cells: bool,
}

impl Sheet {
    /// What `viewport` shows of each pane, with the same detail at any size.
    pub fn from_panes(
        panes: &[Pane],
        viewport: Viewport,
        palette: &Palette,
        output: Output,
    ) -> Self {
        let columns = best_columns(panes.len(), viewport.extent(), (1600.0, 1000.0));
        let has_captions = panes.iter().any(|pane| pane.caption.is_some());
        let lay_out = |factor: f64| {
            let view = viewport.trimmed(factor);
            let caption_height =
                if has_captions { (Caption::HEIGHT * view.camera.pixel_ratio) as u32 } else { 0 };
            let rows = panes.len().div_ceil(columns) as u32;
            let width = view.camera.width * columns as u32;
            let height = (view.camera.height + caption_height) * rows;
            (view, caption_height, width, height)
        };
        // Measured large, so that rounding does not count.
        let (.., width, height) = lay_out(100.0);
        let requested_factor = 100.0 * f64::from(output.size) / f64::from(width.max(height));
        let scale = viewport.scale() * requested_factor;
        let scale = match output.medium {
            Medium::Vectors => scale.max(4.0).ceil(),
            // Just above 1, so that rounding cannot make cells be averaged after all.
            Medium::Pixels if output.keeps_cells && scale < 1.0 => 1.000_001,
            Medium::Pixels => scale,
        };
        let factor = scale / viewport.scale();
        let (view, caption_height, width, height) = lay_out(factor);

        let mut drawings = Vec::new();
        for (row, panes) in (0..).zip(panes.chunks(columns)) {
            let pane_width = view.camera.width as i32;
            let top = row * (view.camera.height + caption_height) as i32;
            let indent = (columns - panes.len()) as i32 * pane_width / 2;
            for (column, pane) in (0..).zip(panes) {
                let left = indent + column * pane_width;
                let area =
                    Rect { left: 0, top: 0, right: pane_width, bottom: caption_height as i32 };
                if let Some(caption) = &pane.caption {
                    drawings.push(((left, top), caption.draw(area, palette)));
                }
                let board = pane.picture.draw_whole(&view, palette, output.medium);
                drawings.push(((left, top + area.bottom), board));
            }
        }
        let oversampling =
            if output.medium == Medium::Vectors { factor / requested_factor } else { 1.0 };
        Self { width, height, oversampling, backdrop: palette.backdrop, drawings }
    }
}
