//! The ends of a maze as paper shows them: an arrow into the entrance, and one out of the exit.

use crate::board::{Point, Shape};
use crate::render::list::{Path, Position, Primitive};
use crate::render::{Marker, Palette, Picture, Viewport};

impl Viewport {
    /// An arrow's length in pixels, which stays easy to find beside the finest maze.
    fn arrow_length(&self) -> f64 {
        let (width, height) = self.extent();
        self.scale() * arrow_cells(width.max(height))
    }

    /// The margin that arrows need, in cells.
    pub fn margin_for_arrows(&self) -> f64 {
        let (width, height) = self.extent();
        1.4 * arrow_cells(width.max(height))
    }
}

/// An arrow's length in cells, on a board with this longer side.
fn arrow_cells(side: f64) -> f64 {
    (side * 0.045).max(0.75)
}

impl Picture<'_> {
    /// The middle of a cell's gap in the outer wall, and the unit vector that points out through
    /// it.
    pub(super) fn outer_gap(&self, viewport: &Viewport, at: Point) -> Option<(Position, Position)> {
        let direction = self.grid.opening(self.grid.layout().cell(at));
        let Some(projection) = viewport.projection() else {
            // A maze of even size has a gap in the last line that is shown.
            let direction = direction?;
            let (x, y) = viewport.centre(at);
            let out = (direction.dx() as f32, direction.dy() as f32);
            let half = viewport.scale() as f32 / 2.0;
            let reach = if viewport.has_thin_walls { 0.0 } else { half };
            return Some(((x + out.0 * reach, y + out.1 * reach), out));
        };
        projection.doorway(at, direction?)
    }

    /// The arrow that replaces the letter of a start or a goal, if any. A goal in the middle of a
    /// circle gets a dot.
    pub(super) fn end_arrow(
        &self,
        viewport: &Viewport,
        palette: &Palette,
        marker: Marker,
        at: Point,
    ) -> Option<Primitive> {
        if !self.has_arrows || ![Marker::Start, Marker::Goal].contains(&marker) {
            return None;
        }
        if marker == Marker::Goal && self.grid.shape() == Shape::Circle && at.y == 0 {
            let radius = viewport.scale() as f32 * 0.55;
            return Some(Primitive::Fill(
                Path::rounded_box(viewport.centre(at), (radius, radius), radius),
                palette.wall,
            ));
        }
        let ((x, y), (dx, dy)) = self.outer_gap(viewport, at)?;
        let length = viewport.arrow_length() as f32;
        let offset = |out: f32, aside: f32| {
            (x + (dx * out - dy * aside) * length, y + (dy * out + dx * aside) * length)
        };
        let (tail, neck, tip) =
            if marker == Marker::Start { (1.25, 0.55, 0.25) } else { (0.25, 0.95, 1.25) };
        let mut path = Path::default();
        path.line(offset(tail, 0.0), offset(tip, 0.0));
        path.line(offset(neck, -0.27), offset(tip, 0.0));
        path.line_to(offset(neck, 0.27));
        Some(Primitive::stroke(path, palette.wall, length * 0.12))
    }
}
