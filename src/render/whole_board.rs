//! A whole board as a picture for a file or for paper.

use super::list::{Primitive, Rect, Sheet};
use super::{Camera, CellState, Medium, Overlay, Palette, Picture, Viewport};
use crate::board::Shape;
use crate::scene::{Scene, Source};

/// A picture of a scene's whole board, with no screen to take its size from.
pub struct WholeBoard {
    pub sheet: Sheet,
    /// The part of the sheet that is drawn on. The board is in its middle.
    pub frame: Rect,
    /// The width of a passage between its walls, in pixels.
    pub passage: f32,
}

impl WholeBoard {
    pub fn draw(scene: &Scene, picture: Picture) -> Self {
        // On a longer board, lines and numbers would be too fine to read.
        const LONGEST_RULED: f64 = 128.0;
        let Scene { board, recipe, source, view, .. } = scene;
        let mut viewport =
            Viewport::for_board(Camera::new(0, 0, 1.0), board, (source, recipe), view.thin_walls);
        let (columns, rows) = viewport.extent();
        let (scale, ratio) =
            if columns.max(rows) <= LONGEST_RULED { (24.0, 1.0) } else { (12.0, 2.5) };
        viewport.camera.pixel_ratio = ratio;
        let has_arrows = source.is_maze(recipe) && recipe.has_openings();
        let margin = if has_arrows { viewport.margin_for_ends(picture.end_pictures) } else { 0.5 };
        let viewport = viewport.framed(scale, margin);

        // Only the outline is tinted, so that a corridor does not look like part of a letter.
        let is_masked = board.grid.outside().is_some() && board.grid.shape() != Shape::Circle;
        let palette = if is_masked { Palette::tinted() } else { Palette::light() };
        let corridors = recipe.corridors(&board.grid).filter(|_| *source != Source::File);
        let overlay = corridors.as_ref().map(|cells| Overlay::Inside(cells, CellState::Outside));
        let sheet =
            Picture { has_arrows, overlay, ..picture }.sheet(&viewport, palette, Medium::Vectors);
        let frame = frame(&sheet, viewport.bounds());
        Self { sheet, frame, passage: viewport.passage_width() }
    }
}

/// The board's box, widened evenly until it holds every path on the sheet.
fn frame(sheet: &Sheet, board: Rect) -> Rect {
    let mut wider = 0.0_f32;
    let mut higher = 0.0_f32;
    for shape in sheet.drawings.iter().flat_map(|(_, drawing)| &drawing.shapes) {
        let (path, reach) = match shape {
            Primitive::Fill(path, _) => (path, 0.0),
            Primitive::Stroke { path, width, .. } => (path, width / 2.0),
            Primitive::Text(_) => continue,
        };
        for (x, y) in path.0.iter().map(|segment| segment.end()) {
            wider = wider.max(reach + (board.left as f32 - x).max(x - board.right as f32));
            higher = higher.max(reach + (board.top as f32 - y).max(y - board.bottom as f32));
        }
    }
    // An arc may bulge past its ends, and so may lie on the board's very edge.
    let [wider, higher] = [wider, higher].map(|length| length.max(4.0).ceil() as i32);
    Rect {
        left: board.left - wider,
        top: board.top - higher,
        right: board.right + wider,
        bottom: board.bottom + higher,
    }
}
