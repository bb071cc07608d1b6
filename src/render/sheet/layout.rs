//! How boards, their captions and their legend share a sheet of a given size.

use super::Caption;
use super::legend_rows::LegendRows;
use crate::lesson::LegendEntry;
use crate::render::{Camera, Viewport};

/// The space round a board for a marker on its edge, in CSS pixels.
const MARGIN: f64 = 12.0;
/// The least width of a sheet that has words on it, in CSS pixels.
const NARROWEST_WITH_WORDS: f64 = 420.0;
/// A sheet is meant to be seen whole, as if its longer side were this many CSS pixels.
const SEEN_SIZE: f64 = 1000.0;
/// A still larger sheet is meant to be zoomed into, so its words grow no further.
const MOST_MAGNIFICATION: f64 = 4.0;

/// The number of columns that makes `panes` boards largest in a box, given in CSS pixels.
pub fn best_columns(panes: usize, board: (f64, f64), (width, height): (f64, f64)) -> usize {
    let cell_size = |columns: &usize| {
        let board_height = height / panes.div_ceil(*columns) as f64 - Caption::HEIGHT;
        (width / *columns as f64 / board.0).min(board_height / board.1)
    };
    (1..=panes).max_by(|a, b| cell_size(a).total_cmp(&cell_size(b))).unwrap_or(1)
}

/// Lengths are in pixels of the sheet at its stated size.
pub struct SheetLayout {
    /// The view on screen, of which only the part of the board that it shows is kept.
    source: Viewport,
    pub pane_columns: usize,
    pane_rows: usize,
    /// Pixels to a CSS pixel, for the words and the markers.
    pub magnification: f64,
    pub caption_height: f64,
    /// Pixels to a cell.
    pub scale: f64,
    pub legend: LegendRows,
    pub width: f64,
    pub height: f64,
}

impl SheetLayout {
    /// A layout whose longer side is `size`.
    pub fn new(
        source: Viewport,
        panes: usize,
        has_captions: bool,
        legend: &[LegendEntry],
        size: f64,
    ) -> Self {
        let pane_columns = best_columns(panes, source.part_in_view().size, (1600.0, 1000.0));
        let magnification = (size / SEEN_SIZE).clamp(1.0, MOST_MAGNIFICATION);
        let mut layout = Self {
            source,
            pane_columns,
            pane_rows: panes.div_ceil(pane_columns),
            magnification,
            caption_height: if has_captions { Caption::HEIGHT * magnification } else { 0.0 },
            scale: 0.0,
            legend: LegendRows::new([], 0.0),
            width: size,
            height: size,
        };
        // What the legend lists depends on the size of the cells, and that on the room which the
        // legend leaves. Each round can only make the cells smaller.
        layout.fit_boards();
        layout.set_legend(legend);
        layout.fit_boards();
        let has_words = has_captions || !legend.is_empty();
        let least_width = if has_words { NARROWEST_WITH_WORDS * magnification } else { 0.0 };
        layout.width = (layout.pane_size().0 * pane_columns as f64).max(least_width).min(size);
        layout.set_legend(legend);
        layout.fit_boards();
        layout.set_legend(legend);
        // If the width is the longer side, the sheet need be no higher than what is on it.
        if layout.width.round() >= size {
            layout.height = layout.boards_height() + layout.legend_height();
        }
        layout
    }

    /// Lays out the legend, without the entries for what the cells are too small to show.
    fn set_legend(&mut self, entries: &[LegendEntry]) {
        let viewport = self.viewport(1.0);
        let seen = entries.iter().copied().filter(|(swatch, _)| swatch.is_seen_in(&viewport));
        self.legend = LegendRows::new(seen, self.width / self.magnification);
    }

    /// Makes the boards as large as the sheet has room for.
    fn fit_boards(&mut self) {
        let (columns, rows) = self.source.part_in_view().size;
        let border = self.border();
        let width = self.width / self.pane_columns as f64 - border.0;
        let pane_height = (self.height - self.legend_height()) / self.pane_rows as f64;
        let height = pane_height - self.caption_height - border.1;
        self.scale = (width.max(1.0) / columns).min(height.max(1.0) / rows);
    }

    /// The width and the height that a pane has for its margins and its labels.
    fn border(&self) -> (f64, f64) {
        let camera = Camera::new(0, 0, self.magnification);
        let (left, top) = Viewport { camera, ..self.source }.gutter();
        let margins = 2.0 * MARGIN * self.magnification;
        (left + margins, top + margins)
    }

    /// A pane's size, without its caption.
    pub fn pane_size(&self) -> (f64, f64) {
        let (columns, rows) = self.source.part_in_view().size;
        let border = self.border();
        (columns * self.scale + border.0, rows * self.scale + border.1)
    }

    pub fn boards_height(&self) -> f64 {
        (self.caption_height + self.pane_size().1) * self.pane_rows as f64
    }

    fn legend_height(&self) -> f64 {
        self.legend.height() * self.magnification
    }

    /// A pane's view, with all lengths times `factor`. Its cells have all the detail that their pixels
    /// allow, and only once they have that do their lines and numbers grow with the sheet.
    pub fn viewport(&self, factor: f64) -> Viewport {
        let ratio = (self.scale / (Viewport::NUMBERS_FROM + 1.0)).clamp(1.0, self.magnification);
        let (width, height) = self.pane_size();
        let camera = Camera::new((width * factor) as u32, (height * factor) as u32, ratio * factor);
        Viewport {
            label_magnification: self.magnification / ratio,
            ..self.source.on_canvas(camera, self.scale * factor)
        }
    }
}
