//! A picture to save: boards side by side, each under its caption, and a legend below them.

mod caption;
mod layout;
mod legend_rows;

pub use caption::Caption;
use layout::SheetLayout;
pub use layout::best_columns;

use super::list::{Rect, Sheet};
use super::{Medium, Palette, Picture, Viewport};
use crate::lesson::LegendEntry;

pub struct Pane<'a> {
    pub picture: Picture<'a>,
    pub caption: Option<Caption>,
}

/// How large a sheet is to be, and what for.
#[derive(Debug, Clone, Copy)]
pub struct Output {
    /// The sheet's longer side, in pixels. It decides how much detail the cells have.
    size: u32,
    medium: Medium,
    /// The longer side at which that same picture is drawn. Without one, the sheet has its `size`,
    /// or more if it needs that for a pixel to each cell.
    resampled_to: Option<u32>,
}

impl Output {
    /// A file, in which every cell can be told from the next.
    pub fn file(size: u32, medium: Medium) -> Self {
        Self { size, medium, resampled_to: None }
    }

    /// The picture that has this `size`, on exactly so many `pixels`.
    pub fn resampled(size: u32, pixels: u32) -> Self {
        Self { size, medium: Medium::Pixels, resampled_to: Some(pixels) }
    }

    fn keeps_each_cell(self) -> bool {
        self.medium == Medium::Pixels && self.resampled_to.is_none()
    }

    /// How much larger than its size a sheet is drawn, if its cells are `scale` pixels at that size.
    fn factor(self, scale: f64) -> f64 {
        match (self.medium, self.resampled_to) {
            (Medium::Vectors, _) => scale.max(4.0).ceil() / scale,
            (Medium::Pixels, Some(pixels)) => f64::from(pixels) / f64::from(self.size),
            // Just above a pixel, so that rounding cannot make cells be averaged after all.
            (Medium::Pixels, None) => (1.000_001 / scale).max(1.0),
        }
    }
}

/// All that goes on a sheet.
pub struct SheetContents<'a> {
    pub panes: Vec<Pane<'a>>,
    pub legend: Vec<LegendEntry>,
    /// Says which part of the boards is shown, and in what style. Its size and its scale do not count.
    pub viewport: Viewport,
}

impl SheetContents<'_> {
    fn layout(&self, size: u32) -> SheetLayout {
        let has_captions = self.panes.iter().any(|pane| pane.caption.is_some());
        SheetLayout::new(self.viewport, self.panes.len(), has_captions, &self.legend, size.into())
    }

    /// Whether the cells have the inspector's figures, but no room for them on a sheet of this size.
    pub fn lacks_room_for_numbers(&self, size: u32) -> bool {
        self.panes.iter().any(|pane| pane.picture.notes.is_some())
            && !self.layout(size).viewport(1.0).fits_numbers()
    }

    pub fn draw(&self, palette: &Palette, output: Output) -> Sheet {
        let mut size = output.size;
        let mut layout = self.layout(size);
        // A sheet that must grow for its cells is laid out anew, so that its words do not grow as much.
        while output.keeps_each_cell() && layout.scale < 0.95 {
            size += size / 25;
            layout = self.layout(size);
        }
        let factor = output.factor(layout.scale);
        let viewport = layout.viewport(factor);
        let pixels = |length: f64| (length * factor) as i32;
        let area = |width, height| Rect { left: 0, top: 0, right: width, bottom: height };
        let width = (layout.width * factor).round() as i32;
        let height = (layout.height * factor).round() as i32;
        let column_width = width / layout.pane_columns as i32;
        let board_indent = (column_width - viewport.camera.width as i32).max(0) / 2;
        let caption_height = pixels(layout.caption_height);

        let mut drawings = Vec::new();
        for (row, panes) in (0..).zip(self.panes.chunks(layout.pane_columns)) {
            let top = row * (caption_height + viewport.camera.height as i32);
            let indent = (width - panes.len() as i32 * column_width) / 2;
            for (column, pane) in (0..).zip(panes) {
                let left = indent + column * column_width;
                if let Some(caption) = &pane.caption {
                    let caption = caption.draw(area(column_width, caption_height), palette);
                    drawings.push(((left, top), caption));
                }
                let board = pane.picture.draw_whole(&viewport, palette, output.medium);
                drawings.push(((left + board_indent, top + caption_height), board));
            }
        }
        if layout.legend.height() > 0.0 {
            let top = pixels(layout.boards_height());
            let magnification = (layout.magnification * factor) as f32;
            let legend = layout.legend.draw(area(width, height - top), palette, magnification);
            drawings.push(((0, top), legend));
        }
        Sheet {
            width: width as u32,
            height: height as u32,
            oversampling: if output.medium == Medium::Vectors { factor } else { 1.0 },
            backdrop: palette.backdrop,
            drawings,
        }
    }
}
