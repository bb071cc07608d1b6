//! A unit larger than a cell: its outline at each end, and the ground that it covers on its path.

use std::collections::HashSet;

use super::Artist;
use crate::board::Point;
use crate::lab::render::list::{Path, Rect};
use crate::lab::render::{Marker, Pen};

impl Artist<'_> {
    pub(super) fn unit(&mut self) {
        let (picture, side) = (self.picture, u32::from(self.picture.unit));
        if side == 1 || !self.is_near {
            return;
        }
        let (layout, size) = (picture.grid.layout(), picture.grid.size());
        let block = |Point { x, y }, side: u32| Rect {
            left: self.across.edge(x),
            top: self.down.edge(y),
            right: self.across.edge((x + side).min(size.width())),
            bottom: self.down.edge((y + side).min(size.height())),
        };
        let reaches_view = |at: &Point| {
            (at.x < self.columns.end && at.x + side > self.columns.start)
                && (at.y < self.rows.end && at.y + side > self.rows.start)
        };
        let paths = picture
            .routes
            .iter()
            .filter(|(cells, pen)| *pen == Pen::Path && !self.lists_corners(cells));
        let positions = paths.flat_map(|(cells, _)| cells.iter().map(|&cell| layout.point(cell)));
        let (mut covered, mut boxes, [red, green, blue, _]) =
            (HashSet::new(), Vec::new(), self.palette.run.path);
        for at in positions.filter(reaches_view) {
            let cells =
                (0..side * side).map(|place| Point::new(at.x + place % side, at.y + place / side));
            let fresh = cells.filter(|&cell| covered.insert(cell));
            boxes.extend(fresh.map(|cell| (block(cell, 1), [red, green, blue, 56])));
        }
        let outlines = picture.markers.iter().filter_map(|&(marker, at)| {
            let colour = match marker {
                Marker::Start => self.palette.start,
                Marker::Goal | Marker::Nearest => self.palette.goal,
                _ => return None,
            };
            let (rect, inset) = (block(at, side), self.pixels(1.5));
            let reach = (rect.width() as f32 / 2.0, rect.height() as f32 / 2.0);
            let centre = (rect.left as f32 + reach.0, rect.top as f32 + reach.1);
            Some((
                Path::of_rounded(centre, (reach.0 - inset, reach.1 - inset), 0.25 * self.scale),
                colour,
            ))
        });
        for (path, colour) in outlines.collect::<Vec<_>>() {
            self.stroke(path, colour, self.pixels(2.5));
        }
        self.drawing.boxes.extend(boxes);
    }
}
