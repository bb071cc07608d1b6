//! The ends of a maze as paper shows them: an arrow into the entrance, and one out of the exit.

use crate::board::{Point, Shape};
use crate::render::list::{Path, Position, Primitive};
use crate::render::{Marker, Palette, Picture, Viewport};

impl Viewport {
    /// An arrow's length in pixels, which stays easy to find beside the finest maze.
    fn arrow_length(&self) -> f64 {
        let (across, down) = self.extent();
        let scale = self.scale();
        scale * arrow_cells(across.max(down))
    }

    /// The margin that arrows need, in cells.
    pub fn margin_for_arrows(&self) -> f64 {
        let (across, down) = self.extent();
        1.4 * arrow_cells(across.max(down))
    }
}

fn arrow_cells(side: f64) -> f64 {
    (side * 0.045).max(0.75)
}

impl Picture<'_> {
    /// The middle of the gap in the outer wall that a cell has, and the way out through it.
    pub(super) fn gap(&self, viewport: &Viewport, at: Point) -> Option<(Position, Position)> {
        let way = self.grid.opening(self.grid.layout().cell(at));
        let Some(projection) = viewport.projection() else {
            // A maze of even size has a gap in the last line that is shown.
            let way = way?;
            let (x, y) = viewport.centre(at);
            let out = (way.dx() as f32, way.dy() as f32);
            let half = viewport.scale() as f32 / 2.0;
            let reach = if viewport.thin { 0.0 } else { half };
            return Some(((x + out.0 * reach, y + out.1 * reach), out));
        };
        projection.doorway(at, way?)
    }

    /// What stands for a start or a goal in place of its letter, if anything does.
    pub(super) fn arrow(
        &self,
        viewport: &Viewport,
        palette: &Palette,
        marker: Marker,
        at: Point,
    ) -> Option<Primitive> {
        if !self.has_arrows || ![Marker::Start, Marker::Goal].contains(&marker) {
            return None;
        } else if marker == Marker::Goal && self.grid.shape() == Shape::Circle && at.y == 0 {
            let radius = viewport.scale() as f32 * 0.55;
            return Some(Primitive::Fill(
                Path::of_rounded(viewport.centre(at), (radius, radius), radius),
                palette.wall,
            ));
        }
        let ((x, y), (dx, dy)) = self.gap(viewport, at)?;
        let length = viewport.arrow_length() as f32;
        let place = |out: f32, aside: f32| {
            (x + (dx * out - dy * aside) * length, y + (dy * out + dx * aside) * length)
        };
        let (tail, neck, tip) =
            if marker == Marker::Start { (1.25, 0.55, 0.25) } else { (0.25, 0.95, 1.25) };
        let mut path = Path::default();
        path.line(place(tail, 0.0), place(tip, 0.0));
        path.line(place(neck, -0.27), place(tip, 0.0));
        path.line_to(place(neck, 0.27));
        Some(Primitive::stroke(path, palette.wall, length * 0.12))
    }
}
