//! Turns a picture into a display list. The work grows with the cells in view, not with the steps
//! of a run.

mod cells;
mod costs;
mod end_pictures;
mod ends;
mod field;
mod labels;
mod marks;
mod notes;
mod room_routes;
mod rooms;
mod routes;
mod signs;
mod unit;
mod walls;

use std::collections::HashSet;
use std::ops::Range;

pub(super) use costs::COSTS_FROM;
pub(super) use field::{DISTANCES_FROM, FLOW_ARROWS_FROM};
pub(super) use notes::PARENT_ARROWS_FROM;
pub(super) use signs::sign_slopes;

use super::axis::Axis;
use super::list::{Drawing, Path, Position, Primitive, Rect, Sheet, Text};
use super::marker::MarkerContext;
use super::{Colour, Marker, Medium, Palette, Picture, Projection, Viewport};
use crate::board::{Point, Shape};
use crate::sorting;

/// The smallest cell that shows rings and lines, in CSS pixels.
const DETAILS_FROM: f64 = 6.0;

impl Picture<'_> {
    /// Draws a band of rows of pixels, without the markers.
    pub fn draw(
        &self,
        viewport: &Viewport,
        palette: &Palette,
        band: Range<u32>,
        medium: Medium,
    ) -> Drawing {
        let (x_axis, y_axis) = viewport.axes();
        let width = viewport.camera.width;
        let area =
            Rect { left: 0, top: band.start as i32, right: width as i32, bottom: band.end as i32 };
        let projection = viewport.projection();
        let [columns, rows] = match projection {
            Some(projection) => projection.span(area, 8),
            None => [x_axis.cells_over(0..width), y_axis.cells_over(band)],
        };
        let mut artist = Artist {
            picture: self,
            viewport,
            palette,
            x_axis,
            y_axis,
            projection,
            columns,
            rows,
            scale: viewport.scale() as f32,
            shows_details: viewport.has_cells_of_at_least(DETAILS_FROM),
            is_numbered: self.is_numbered(viewport),
            has_rooms_as_paths: projection.is_some()
                && (medium == Medium::Vectors || rooms::are_worth_paths(self.grid, viewport)),
            medium,
            crossed_cells: HashSet::new(),
            texts: Vec::new(),
            drawing: Drawing::new(area, palette.backdrop, Vec::new()),
        };
        if let Some(projection) = &projection {
            artist.draw_rooms(projection);
        } else {
            artist.draw_cells();
            artist.draw_thin_walls();
        }
        artist.draw_marks();
        artist.draw_field();
        artist.draw_unit();
        artist.draw_routes();
        artist.draw_notes();
        artist.draw_costs();
        artist.flush_texts();
        artist.draw_labels();
        artist.drawing
    }

    /// Draws the whole canvas, with the markers.
    pub fn draw_whole(&self, viewport: &Viewport, palette: &Palette, medium: Medium) -> Drawing {
        let mut drawing = self.draw(viewport, palette, 0..viewport.camera.height, medium);
        // An SVG of part of a board must not say where the markers outside it are.
        let reach = viewport.scale().max(32.0 * viewport.camera.pixel_ratio) as f32;
        let is_in_view = |&&(_, point): &&(Marker, Point)| {
            let (x, y) = viewport.centre(point);
            (-reach..viewport.camera.width as f32 + reach).contains(&x)
                && (-reach..viewport.camera.height as f32 + reach).contains(&y)
        };
        for &(marker, point) in self.markers.iter().filter(is_in_view) {
            if let Some(shapes) = self.end_on_paper(viewport, palette, marker, point) {
                drawing.shapes.extend(shapes);
                continue;
            }
            drawing.shapes.extend(marker.shapes(&MarkerContext {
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

/// Builds one drawing. Each file of this folder adds the methods for one layer.
struct Artist<'a> {
    picture: &'a Picture<'a>,
    viewport: &'a Viewport,
    palette: &'a Palette,
    x_axis: Axis,
    y_axis: Axis,
    /// Replaces the axes on a board that is not of squares.
    projection: Option<Projection>,
    /// The cells from which anything may reach the band.
    columns: Range<u32>,
    rows: Range<u32>,
    /// Pixels to a cell.
    scale: f32,
    /// Whether cells are large enough for rings and lines.
    shows_details: bool,
    /// Whether cells have the inspector's figures written in them.
    is_numbered: bool,
    /// Whether a shape's rooms are drawn as paths, which lie over the boxes and would hide them.
    has_rooms_as_paths: bool,
    medium: Medium,
    /// The cells in which a line may pass where the cost is written.
    crossed_cells: HashSet<Point>,
    /// Texts are held back, so that they are drawn over every line.
    texts: Vec<Text>,
    drawing: Drawing,
}

impl<'a> Artist<'a> {
    fn centre(&self, point: Point) -> Position {
        match &self.projection {
            Some(projection) => projection.centre(point),
            None => (self.x_axis.centre(point.x), self.y_axis.centre(point.y)),
        }
    }

    /// The position at an offset from a cell's middle. The offset is in cells.
    fn offset_in(&self, point: Point, (dx, dy): (f32, f32)) -> Position {
        let (x, y) = self.centre(point);
        (x + dx * self.scale, y + dy * self.scale)
    }

    /// The share of a cell's width that text may use. A woven room's walls stand within its cell.
    fn text_width_share(&self) -> f32 {
        if self.picture.grid.shape() == Shape::Weave { 0.66 } else { 1.0 }
    }

    /// The cells in view, in reading order.
    fn visible_points(&self) -> impl Iterator<Item = Point> + use<'a> {
        let columns = self.columns.clone();
        let grid = self.picture.grid;
        let area = self.drawing.area;
        // A circle's span covers whole rings, so each room is tested by itself.
        let is_seen = move |projection: Projection, at: Point| {
            let (x, y) = projection.centre(at);
            let reach = 1.5 * projection.pitch as f32;
            (-reach..area.right as f32 + reach).contains(&x)
                && (area.top as f32 - reach..area.bottom as f32 + reach).contains(&y)
        };
        let all =
            self.rows.clone().flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)));
        let projection = self.projection;
        all.filter(move |&at| {
            projection.is_none_or(|projection| grid.contains(at) && is_seen(projection, at))
        })
    }

    /// A cell's index in the mosaic, if cells are a pixel or more across.
    fn tile_index(&self, point: Point) -> usize {
        (point.y - self.rows.start) as usize * self.columns.len()
            + (point.x - self.columns.start) as usize
    }

    /// Whether a cell has room for a sign or a number, which a cell in a row or column of thin
    /// walls lacks.
    fn is_full_size(&self, point: Point) -> bool {
        !self.viewport.has_thin_walls || point.x % 2 == 1 && point.y % 2 == 1
    }

    fn has_badge(&self, point: Point) -> bool {
        self.picture.markers.iter().any(|&(marker, at)| marker.is_badge() && at == point)
    }

    /// Converts CSS pixels to device pixels.
    fn pixels(&self, css: f32) -> f32 {
        css * self.viewport.camera.pixel_ratio as f32
    }

    fn stroke(&mut self, path: Path, colour: Colour, width: f32) {
        if !path.0.is_empty() {
            self.drawing.shapes.push(Primitive::stroke(path, colour, width));
        }
    }

    /// Adds a small sign, given both as a line and as boxes. Boxes are used wherever they show,
    /// since any number of them can be filled in as pixels. Otherwise the line joins `strokes`.
    fn stroke_or_boxes(
        &mut self,
        strokes: &mut Path,
        [from, to]: [Position; 2],
        boxes: impl IntoIterator<Item = Rect>,
        colour: Colour,
    ) {
        if self.has_rooms_as_paths {
            strokes.line(from, to);
        } else {
            self.drawing.boxes.extend(boxes.into_iter().map(|rect| (rect, colour)));
        }
    }

    /// Draws the texts that were held back, grouped by font, since a canvas is slow to change its
    /// font.
    fn flush_texts(&mut self) {
        sorting::sort_by_key(&mut self.texts, |text| (text.is_bold, text.size.to_bits()));
        self.drawing.shapes.extend(self.texts.drain(..).map(Primitive::Text));
    }
}
