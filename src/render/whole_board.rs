//! A whole board as a picture for a file or for paper.

use super::list::Sheet;
use super::{Camera, Medium, Palette, Picture, Viewport};
use crate::board::Shape;
use crate::scene::Scene;

/// A picture of a scene's whole board, with no screen to take its size from.
pub fn whole_sheet(scene: &Scene, picture: Picture) -> Sheet {
    // On a longer board, lines and numbers would be too fine to read.
    const LONGEST_RULED: f64 = 128.0;
    let Scene { board, recipe, source, view, .. } = scene;
    let mut viewport =
        Viewport::for_board(Camera::new(0, 0, 1.0), board, (source, recipe), view.thin_walls);
    let (columns, rows) = viewport.extent();
    let (scale, ratio) = if columns.max(rows) <= LONGEST_RULED { (24.0, 1.0) } else { (12.0, 2.5) };
    viewport.camera.pixel_ratio = ratio;
    let has_arrows = source.is_maze(recipe) && recipe.has_openings();
    let margin = if has_arrows { viewport.margin_for_arrows() } else { 0.5 };
    let viewport = viewport.framed(scale, margin);
    let is_masked = board.grid.outside().is_some() && board.grid.shape() != Shape::Circle;
    let palette = if is_masked { Palette::tinted() } else { Palette::light() };
    Picture { has_arrows, ..picture }.sheet(&viewport, &palette, Medium::Vectors)
}
