//! Turns a picture into a display list. The work follows the cells in view, not the steps of a run.

mod arrows;
mod cells;
mod costs;
mod field;
mod labels;
mod marks;
mod notes;
mod rooms;
mod routes;
mod signs;
mod unit;
mod walls;
mod winding;

use std::collections::HashSet;
use std::ops::Range;

pub use notes::{Annotation, Annotations};

use super::axis::Axis;
use super::list::{Drawing, Path, Position, Primitive, Rect, Sheet, Text};
use super::marker::Stand;
use super::{Colour, Marker, Medium, Palette, Picture, Projection, Viewport};
use crate::board::Point;

/// In CSS pixels: the cells that are large enough for rings and lines.
const NEAR: f64 = 6.0;

impl Picture<'_> {
    /// A band of rows of pixels, without the markers.
    pub fn draw(
        &self,
        viewport: &Viewport,
        palette: &Palette,
        band: Range<u32>,
        medium: Medium,
    ) -> Drawing {
        let (across, down) = viewport.axes();
        let width = viewport.camera.width;
        let area =
            Rect { left: 0, top: band.start as i32, right: width as i32, bottom: band.end as i32 };
        let projection = viewport.projection();
        let [columns, rows] = match projection {
            Some(projection) => projection.span(area, 8),
            None => [across.cells_over(0..width), down.cells_over(band)],
        };
        let mut artist = Artist {
            picture: self,
            viewport,
            palette,
            across,
            down,
            projection,
            columns,
            rows,
            scale: viewport.scale() as f32,
            is_near: viewport.has_cells_of(NEAR),
            is_numbered: self.is_numbered(viewport),
            medium,
            crossed: HashSet::new(),
            texts: Vec::new(),
            drawing: Drawing::new(area, palette.backdrop, Vec::new()),
        };
        if let Some(projection) = &projection {
            artist.rooms(projection);
        } else {
            artist.cells();
            artist.thin_walls();
        }
        {
            artist.marks();
            artist.field();
            artist.unit();
            artist.routes();
            artist.notes();
        }
        artist.costs();
        artist.write_texts();
        artist.labels();
        artist.drawing
    }

    /// All of the canvas, with the markers.
    pub fn draw_whole(&self, viewport: &Viewport, palette: &Palette, medium: Medium) -> Drawing {
        let mut drawing = self.draw(viewport, palette, 0..viewport.camera.height, medium);
        // An SVG of part of a board must not say where the markers outside it are.
        let reach = viewport.scale().max(32.0 * viewport.camera.ratio) as f32;
        let is_in_view = |&&(_, point): &&(Marker, Point)| {
            let (x, y) = viewport.centre(point);
            (-reach..viewport.camera.width as f32 + reach).contains(&x)
                && (-reach..viewport.camera.height as f32 + reach).contains(&y)
        };
        for &(marker, point) in self.markers.iter().filter(is_in_view) {
            if let Some(arrow) = self.arrow(viewport, palette, marker, point) {
                drawing.shapes.push(arrow);
                continue;
            }
            drawing.shapes.extend(marker.shapes(&Stand {
                viewport,
                palette,
                point,
                centre: viewport.centre(point),
                has_figures: self.has_figures(viewport, point),
            }));
        }
        drawing
    }

    /// A sheet of this picture alone.
    pub fn sheet(&self, viewport: &Viewport, palette: &Palette, medium: Medium) -> Sheet {
        let drawings = vec![((0, 0), self.draw_whole(viewport, palette, medium))];
        let (width, height) = (viewport.camera.width, viewport.camera.height);
        Sheet { width, height, oversampling: 1.0, backdrop: palette.backdrop, drawings }
    }
}

struct Artist<'a> {
    picture: &'a Picture<'a>,
    viewport: &'a Viewport,
    palette: &'a Palette,
    across: Axis,
    down: Axis,
    /// In place of the axes, on a board that is not of squares.
    projection: Option<Projection>,
    /// The cells from which anything may reach the band.
    columns: Range<u32>,
    rows: Range<u32>,
    scale: f32,
    is_near: bool,
    is_numbered: bool,
    medium: Medium,
    /// The cells in which a line may pass where the cost is written.
    crossed: HashSet<Point>,
    /// They go over every line.
    texts: Vec<Text>,
    drawing: Drawing,
}

impl<'a> Artist<'a> {
    fn centre(&self, point: Point) -> Position {
        match &self.projection {
            Some(projection) => projection.centre(point),
            None => (self.across.centre(point.x), self.down.centre(point.y)),
        }
    }

    /// A place within a cell, in cells from its middle.
    fn within(&self, point: Point, (across, down): (f32, f32)) -> Position {
        let (x, y) = self.centre(point);
        (x + across * self.scale, y + down * self.scale)
    }

    /// The share of a cell's width that text may use. A woven room's walls stand within its cell.
    fn text_room(&self) -> f32 {
        if self.picture.grid.shape() == crate::board::Shape::Weave { 0.66 } else { 1.0 }
    }

    /// The cells in view, in reading order.
    fn points(&self) -> impl Iterator<Item = Point> + use<'a> {
        let columns = self.columns.clone();
        let grid = self.picture.grid;
        let area = self.drawing.area;
        // The rings in view go all the way round.
        let is_seen = move |projection: Projection, at: Point| {
            let (x, y) = projection.centre(at);
            let reach = 1.5 * projection.pitch as f32;
            (-reach..area.right as f32 + reach).contains(&x)
                && (area.top as f32 - reach..area.bottom as f32 + reach).contains(&y)
        };
        let all =
            self.rows.clone().flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)));
        let projection = self.projection;
        all.filter(move |&at| projection.is_none_or(|it| grid.has(at) && is_seen(it, at)))
    }

    /// A cell's place in the mosaic, if cells are a pixel or more across.
    fn tile(&self, point: Point) -> usize {
        (point.y - self.rows.start) as usize * self.columns.len()
            + (point.x - self.columns.start) as usize
    }

    /// Whether a cell has room for a sign or a number, which one between thin walls has not.
    fn is_roomy(&self, point: Point) -> bool {
        !self.viewport.thin || point.x % 2 == 1 && point.y % 2 == 1
    }

    /// Whether the rooms are shapes, which would hide any box.
    fn has_rooms_as_paths(&self) -> bool {
        if self.medium == Medium::Pixels && !self.viewport.has_cells_of(rooms::PATHS_FROM) {
            return false;
        }
        self.projection.is_some()
    }

    fn has_badge(&self, point: Point) -> bool {
        self.picture.markers.iter().any(|&(marker, at)| marker.is_badge() && at == point)
    }

    /// So many CSS pixels.
    fn pixels(&self, css: f32) -> f32 {
        css * self.viewport.camera.ratio as f32
    }

    fn stroke(&mut self, path: Path, colour: Colour, width: f32) {
        if !path.0.is_empty() {
            self.drawing.shapes.push(Primitive::stroke(path, colour, width));
        }
    }

    /// Like texts go together, since a canvas is slow to change its font.
    fn write_texts(&mut self) {
        self.texts.sort_by_key(|text| (text.is_bold, text.size.to_bits()));
        self.drawing.shapes.extend(self.texts.drain(..).map(Primitive::Text));
    }
}
