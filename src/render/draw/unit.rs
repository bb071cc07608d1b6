//! A unit larger than a cell: its outline at each end, and the outline of the ground that it covers
//! along its path.

use std::collections::HashSet;

use super::Artist;
use crate::board::Point;
use crate::render::list::{Path, Position};
use crate::render::{Marker, RouteStyle};

impl Artist<'_> {
    pub(super) fn draw_unit(&mut self) {
        let picture = self.picture;
        let side = u32::from(self.picture.unit);
        if side == 1 || !self.shows_details {
            return;
        }
        self.stroke(self.covered_outline(side), self.palette.run.path, self.pixels(1.5));
        for &(marker, Point { x, y }) in &picture.markers {
            let colour = match marker {
                Marker::Start => self.palette.start,
                Marker::Goal | Marker::Nearest => self.palette.goal,
                _ => continue,
            };
            let [(left, top), (right, bottom)] =
                [self.corner(x, y), self.corner(x + side, y + side)];
            let centre = (left.midpoint(right), top.midpoint(bottom));
            let reach = (centre.0 - left - self.pixels(1.0), centre.1 - top - self.pixels(1.0));
            let outline = Path::rounded_box(centre, reach, self.pixels(3.0));
            self.stroke(outline, colour, self.pixels(3.0));
        }
    }

    /// The top left corner of a cell, clamped to the board.
    fn corner(&self, x: u32, y: u32) -> Position {
        let (x, y) = (x.min(self.x_axis.cells), y.min(self.y_axis.cells));
        (self.x_axis.edge(x) as f32, self.y_axis.edge(y) as f32)
    }

    /// The outline of the cells that a path of moves covers. Parts that are out of view are left
    /// out.
    fn covered_outline(&self, side: u32) -> Path {
        let picture = self.picture;
        let mut outline = Path::default();
        let is_near_view = |at: &Point| {
            (at.x <= self.columns.end && at.x + side >= self.columns.start)
                && (at.y <= self.rows.end && at.y + side >= self.rows.start)
        };
        let paths = picture
            .routes
            .iter()
            .filter(|(cells, pen)| *pen == RouteStyle::Path && !self.is_any_angle(cells));
        let positions = paths
            .flat_map(|(cells, _)| cells.iter())
            .map(|&cell| picture.grid.layout().point(cell));
        let mut covered = HashSet::new();
        let cells = positions.filter(is_near_view).flat_map(|at| {
            (0..side * side).map(move |index| Point::new(at.x + index % side, at.y + index / side))
        });
        let cells: Vec<_> = cells.filter(|&cell| covered.insert(cell)).collect();
        for Point { x, y } in cells {
            let left = x.wrapping_sub(1);
            let up = y.wrapping_sub(1);
            for (neighbour, from, to) in [
                (Point::new(x, up), (x, y), (x + 1, y)),
                (Point::new(x + 1, y), (x + 1, y), (x + 1, y + 1)),
                (Point::new(x, y + 1), (x, y + 1), (x + 1, y + 1)),
                (Point::new(left, y), (x, y), (x, y + 1)),
            ] {
                if !covered.contains(&neighbour) {
                    outline.line(self.corner(from.0, from.1), self.corner(to.0, to.1));
                }
            }
        }
        outline
    }
}
