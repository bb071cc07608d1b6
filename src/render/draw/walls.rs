//! Thin walls, as lines with round ends. Even rows and columns hold them; where two such meet is a post.

use super::Artist;
use crate::board::Point;
use crate::render::axis::Axis;
use crate::render::list::Path;
use crate::render::{Colour, Medium};

/// The thinnest wall that is drawn as a line, in pixels. A thinner one would show no rounding, so
/// the mosaic is left to draw it.
const ROUNDED_FROM: i32 = 3;

impl Artist<'_> {
    pub(super) fn draw_thin_walls(&mut self) {
        let is_seen = self.shows_details || self.medium == Medium::Vectors;
        if !self.viewport.has_thin_walls || self.x_axis.even_width < ROUNDED_FROM || !is_seen {
            return;
        }
        // Whatever has the colour of a wall is one, in fog and in a maze that is half made.
        let walls: Vec<_> =
            self.drawing.mosaic.colours.iter().map(|&colour| colour == self.palette.wall).collect();
        let is_wall = |x: u32, y: u32| {
            self.columns.contains(&x)
                && self.rows.contains(&y)
                && walls[self.tile_index(Point::new(x, y))]
        };
        let path = self.wall_lines(&is_wall);
        let covered: Vec<_> = self
            .visible_points()
            .filter(|&point| !self.is_full_size(point) && is_wall(point.x, point.y))
            .filter_map(|point| Some((self.tile_index(point), self.colour_under(point, &is_wall)?)))
            .collect();
        for (tile, colour) in covered {
            self.drawing.mosaic.colours[tile] = colour;
        }
        self.stroke(path, self.palette.wall, self.x_axis.even_width as f32);
    }

    /// What shows round the end of a line: the backdrop on the border, or else an open neighbour.
    fn colour_under(
        &self,
        Point { x, y }: Point,
        is_wall: &impl Fn(u32, u32) -> bool,
    ) -> Option<Colour> {
        let is_outer =
            |at: u32, axis: &Axis| at.is_multiple_of(2) && (at == 0 || at + 1 == axis.cells);
        if is_outer(x, &self.x_axis) || is_outer(y, &self.y_axis) {
            return Some(self.palette.backdrop);
        }
        let neighbours = [(x.wrapping_sub(1), y), (x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1)];
        let is_open = |&(x, y): &(u32, u32)| {
            self.columns.contains(&x) && self.rows.contains(&y) && !is_wall(x, y)
        };
        let adjoins_solid_room =
            neighbours.iter().any(|&(x, y)| self.is_full_size(Point::new(x, y)) && is_wall(x, y));
        if adjoins_solid_room {
            return None;
        }
        let (x, y) = neighbours.into_iter().find(is_open)?;
        Some(self.drawing.mosaic.colours[self.tile_index(Point::new(x, y))])
    }

    fn wall_lines(&self, is_wall: &impl Fn(u32, u32) -> bool) -> Path {
        let mut path = Path::default();
        let half = self.x_axis.even_width as f32 / 2.0;
        // The four corners of the border turn more widely, as far as still covers the rooms in them.
        let radius = 4.0 * half;
        let mut corners = Vec::new();
        let ends = |axis: &Axis| [(0, 1), (axis.cells - 1, axis.cells.wrapping_sub(2))];
        for ((x, inner_x), (y, inner_y)) in
            ends(&self.x_axis).into_iter().flat_map(|x| ends(&self.y_axis).map(|y| (x, y)))
        {
            if (x | y) % 2 == 0 && is_wall(x, y) && is_wall(inner_x, y) && is_wall(x, inner_y) {
                let corner = self.centre(Point::new(x, y));
                let inward = |at: u32| if at == 0 { radius } else { -radius };
                let from = (corner.0 + inward(x), corner.1);
                let to = (corner.0, corner.1 + inward(y));
                path.move_to(from);
                path.bend(from, corner, to);
                corners.push((x, y));
            }
        }
        for is_horizontal in [true, false] {
            let (lines, cells, along, aside) = if is_horizontal {
                (&self.rows, &self.columns, &self.x_axis, &self.y_axis)
            } else {
                (&self.columns, &self.rows, &self.y_axis, &self.x_axis)
            };
            for line in (lines.start.next_multiple_of(2)..lines.end).step_by(2) {
                let cell = |at: u32| if is_horizontal { (at, line) } else { (line, at) };
                let has_wall = |at: u32| is_wall(cell(at).0, cell(at).1);
                let position = |at: f32| {
                    if is_horizontal { (at, aside.centre(line)) } else { (aside.centre(line), at) }
                };
                let inset = |at: u32| half + if corners.contains(&cell(at)) { radius } else { 0.0 };
                for first in
                    cells.clone().filter(|&at| has_wall(at) && !has_wall(at.wrapping_sub(1)))
                {
                    let last =
                        (first..cells.end).take_while(|&at| has_wall(at)).last().unwrap_or(first);
                    // A lone post is drawn with the rows, and only if no column's line covers it.
                    let is_post = first == last && first % 2 == 0;
                    let is_in_column =
                        || is_wall(first, line.wrapping_sub(1)) || is_wall(first, line + 1);
                    if !is_post || is_horizontal && !is_in_column() {
                        path.line(
                            position(along.edge(first) as f32 + inset(first)),
                            position(along.edge(last + 1) as f32 - inset(last)),
                        );
                    }
                }
            }
        }
        path
    }
}
