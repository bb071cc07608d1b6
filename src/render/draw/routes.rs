//! Routes: a smooth line, a row of dots, frames round numbered cells, or bars where cells are tiny.

use std::ops::Range;

use super::Artist;
use crate::board::{Cell, Point, Shape};
use crate::render::list::{Path, Primitive, Rect, Segment, lerp};
use crate::render::{Colour, Medium, RouteStyle};

impl Artist<'_> {
    pub(super) fn draw_routes(&mut self) {
        let picture = self.picture;
        let colours = &self.palette.run;
        for (cells, pen) in &picture.routes {
            let (colour, share) = match pen {
                RouteStyle::Answer => {
                    self.draw_answer(cells);
                    continue;
                }
                RouteStyle::Path | RouteStyle::Hint => (colours.path, 0.3),
                RouteStyle::Cheapest => (self.palette.ink, 0.15),
                RouteStyle::Trail => (colours.trail, 0.22),
            };
            let is_dotted = *pen == RouteStyle::Cheapest;
            let width = (self.scale * share)
                .clamp(self.pixels(1.5).min(self.scale), self.pixels(40.0 * share));
            if self.is_any_angle(cells) {
                let width = if self.is_numbered { self.frame_width() } else { width };
                self.draw_cased_line(self.any_angle_path(cells), colour, width);
            } else if self.is_numbered {
                self.draw_frames(cells, colour, is_dotted);
            } else if !self.shows_details
                && self.medium == Medium::Pixels
                && self.projection.is_none()
            {
                self.draw_bars(cells, colour, is_dotted);
            } else if is_dotted {
                self.draw_dots(cells, colour, width);
            } else {
                let path = self.smooth_path(cells, true);
                self.draw_cased_line(path, colour, width);
            }
        }
    }

    fn draw_answer(&mut self, cells: &[Cell]) {
        // A woven route's round ends must stay off the walls of its bridges.
        let share = if self.picture.grid.shape() == Shape::Weave { 0.38 } else { 0.45 };
        let path = self.smooth_path(cells, true);
        self.stroke(path, self.palette.run.path, share * self.viewport.passage_width());
    }

    /// Whether a route runs at any angle, and so lists only its corners.
    pub(super) fn is_any_angle(&self, cells: &[Cell]) -> bool {
        let stride = self.picture.grid.layout().stride() as u32;
        let is_move = |difference: u32| difference <= 1 || difference.abs_diff(stride) <= 1;
        self.projection.is_none()
            && !cells.windows(2).all(|pair| is_move(pair[0].0.abs_diff(pair[1].0)))
    }

    /// The straight lines between corners that may pass through the view.
    fn any_angle_path(&self, corners: &[Cell]) -> Path {
        let mut path = Path::default();
        let layout = self.picture.grid.layout();
        let spans =
            |view: &Range<u32>, a: u32, b: u32| a.min(b) < view.end && a.max(b) >= view.start;
        for ends in corners.windows(2) {
            let [from, to] = [ends[0], ends[1]].map(|end| layout.point(end));
            if spans(&self.columns, from.x, to.x) && spans(&self.rows, from.y, to.y) {
                path.line(self.centre(from), self.centre(to));
            }
        }
        path
    }

    /// The parts of a route that are in view, each with the cell before and after it.
    fn visible_stretches(&self, cells: &[Cell]) -> Vec<Range<usize>> {
        let layout = self.picture.grid.layout();
        let mut stretches: Vec<Range<usize>> = Vec::new();
        // A route may hold millions of cells, so those on other rows are dropped first.
        let rows = layout.row(self.rows.start).start..layout.row(self.rows.end).start;
        let is_whole_width = self.columns.len() == self.x_axis.cells as usize;
        if is_whole_width && self.rows.len() == self.y_axis.cells as usize {
            if !cells.is_empty() {
                stretches.push(0..cells.len());
            }
            return stretches;
        }
        for (index, &cell) in cells.iter().enumerate() {
            if rows.contains(&cell.index())
                && (is_whole_width || self.columns.contains(&layout.point(cell).x))
            {
                let end = (index + 2).min(cells.len());
                match stretches.last_mut() {
                    Some(last) if last.end >= index => last.end = end,
                    _ => stretches.push(index.saturating_sub(1)..end),
                }
            }
        }
        stretches
    }

    /// Each move that is in view.
    fn visible_moves(&self, cells: &[Cell]) -> Vec<(Point, Point)> {
        let layout = self.picture.grid.layout();
        let pairs =
            self.visible_stretches(cells).into_iter().flat_map(|stretch| cells[stretch].windows(2));
        pairs.map(|pair| (layout.point(pair[0]), layout.point(pair[1]))).collect()
    }

    /// Records the cells whose cost a move's line may cross. A diagonal move also passes the corner
    /// of the top left cell of the four around it.
    fn record_crossing(&mut self, from: Point, to: Point) {
        if self.shows_costs() {
            self.crossed_cells.extend([from, to, Point::new(from.x.min(to.x), from.y.min(to.y))]);
        }
    }

    /// A line between two neighbours. On a numbered board it only bridges the edge between them.
    pub(super) fn add_joint(&mut self, path: &mut Path, from: Point, to: Point) {
        self.record_crossing(from, to);
        if let Some(projection) = self.projection {
            let cell = |at: Point| self.picture.grid.layout().cell(at);
            for (from, to) in [(from, to), (to, from)] {
                let Some((door, _)) = self.doorway(&projection, cell(from), cell(to)) else {
                    continue;
                };
                let reach = if self.is_numbered { 0.12 } else { 1.0 };
                path.line(door, lerp(door, self.centre(from), reach));
            }
            return;
        }
        let from = self.centre(from);
        let to = self.centre(to);
        let reach = if self.is_numbered { 0.04 } else { 0.5 };
        path.line(lerp(from, to, 0.5 - reach), lerp(from, to, 0.5 + reach));
    }

    /// An outline just inside a numbered cell.
    pub(super) fn add_frame(&self, path: &mut Path, point: Point, roundness: f32) {
        if let Some(projection) = self.projection {
            let share = if self.picture.grid.shape() == Shape::Weave { 0.6 } else { 0.86 };
            return projection.add_outline(path, point, self.centre(point), share);
        }
        let reach = 0.46 * self.scale;
        path.add_rounded_box(self.centre(point), (reach, reach), 0.11 * self.scale * roundness);
    }

    pub(super) fn frame_width(&self) -> f32 {
        (0.03 * self.scale).max(self.pixels(2.0))
    }

    fn draw_frames(&mut self, cells: &[Cell], colour: Colour, is_dotted: bool) {
        let mut path = Path::default();
        let mut joints = Path::default();
        let layout = self.picture.grid.layout();
        for &cell in self.visible_stretches(cells).into_iter().flat_map(|stretch| &cells[stretch]) {
            self.add_frame(&mut path, layout.point(cell), 1.0);
        }
        // Square frames side by side almost touch, and need no joint.
        let is_square = self.projection.is_none();
        let are_apart =
            |(from, to): &(Point, Point)| !is_square || from.x != to.x && from.y != to.y;
        for (from, to) in self.visible_moves(cells).into_iter().filter(are_apart) {
            self.add_joint(&mut joints, from, to);
        }
        let width = self.frame_width();
        self.drawing.shapes.push(Primitive::Stroke { path, colour, width, is_dotted });
        self.stroke(joints, colour, width);
    }

    /// Draws a dotted route. Each segment spaces its own dots, so that they stand still whichever
    /// part is drawn.
    fn draw_dots(&mut self, cells: &[Cell], colour: Colour, width: f32) {
        let mut dots = Path::default();
        let mut from = (0.0, 0.0);
        for segment in self.smooth_path(cells, false).0 {
            let to = segment.at(from, 1.0);
            let length = if matches!(segment, Segment::Move(_)) {
                0.0
            } else {
                (to.0 - from.0).hypot(to.1 - from.1)
            };
            let count = (length / (width * Primitive::DOT_PITCH)).round();
            for dot in 0..count as u32 {
                let at = segment.at(from, (dot as f32 + 0.5) / count);
                dots.line(at, at);
            }
            from = to;
        }
        self.stroke(dots, colour, width);
    }

    fn draw_cased_line(&mut self, path: Path, colour: Colour, width: f32) {
        // A casing in the floor's colour sets the line off from whatever it runs over.
        if self.viewport.has_cells_of_at_least(12.0) {
            let casing_width = width + (width * 0.5).min(self.pixels(3.0));
            self.stroke(path.clone(), self.palette.floor, casing_width);
        }
        self.stroke(path, colour, width);
    }

    /// A route with its corners rounded. With `merges_straights`, each straight run is one line.
    fn smooth_path(&mut self, cells: &[Cell], merges_straights: bool) -> Path {
        if self.shows_costs() {
            for (from, to) in self.visible_moves(cells) {
                self.record_crossing(from, to);
            }
        }
        let mut path = Path::default();
        let layout = self.picture.grid.layout();
        if let Some(projection) = &self.projection {
            for stretch in
                self.visible_stretches(cells).into_iter().filter(|stretch| stretch.len() > 1)
            {
                self.add_room_route(&mut path, projection, cells, stretch);
            }
            return path;
        }
        let centre = |index: usize| self.centre(layout.point(cells[index]));
        let offset = |index: usize| cells[index + 1].0.wrapping_sub(cells[index].0);
        let turns = |index: usize| {
            index == 0 || index + 1 == cells.len() || offset(index - 1) != offset(index)
        };
        // Between thin walls a bend may take up all of a room, unless the next begins there.
        let reach =
            |next: usize| if self.viewport.has_thin_walls && !turns(next) { 0.85 } else { 0.5 };
        for stretch in self.visible_stretches(cells) {
            path.move_to(centre(stretch.start));
            for index in stretch.start + 1..stretch.end {
                let is_last = index + 1 == stretch.end;
                let is_bend = !is_last && turns(index) && cells[index - 1] != cells[index + 1];
                if is_bend && self.shows_details {
                    let corner = centre(index);
                    let [from, to] =
                        [index - 1, index + 1].map(|next| lerp(corner, centre(next), reach(next)));
                    path.line_to(from);
                    path.bend(from, corner, to);
                } else if is_last
                    || !merges_straights
                    || turns(index)
                    || !is_straight(offset(index), layout.stride())
                {
                    path.line_to(centre(index));
                }
            }
        }
        path
    }

    /// Draws a square on each cell. Squares along a row or a column join into one bar.
    fn draw_bars(&mut self, cells: &[Cell], colour: Colour, is_dotted: bool) {
        let layout = self.picture.grid.layout();
        let side = (self.scale * if self.viewport.has_thin_walls { 0.7 } else { 1.0 })
            .max(self.pixels(1.5))
            .round()
            .max(1.0);
        let dash =
            if is_dotted { (self.pixels(4.0) / self.scale).ceil() as usize } else { cells.len() };
        let corner = |at: f32| (at - side / 2.0 + 0.5).floor() as i32;
        for stretch in self.visible_stretches(cells) {
            let mut first = stretch.start;
            while first < stretch.end {
                let end = stretch.end.min((first / dash + 1) * dash);
                let last = first + straight_moves(&cells[first..end], layout.stride());
                if (first / dash).is_multiple_of(2) {
                    let [from, to] = [cells[first].min(cells[last]), cells[first].max(cells[last])]
                        .map(|cell| self.centre(layout.point(cell)));
                    let (left, top) = (corner(from.0), corner(from.1));
                    let (right, bottom) = (corner(to.0) + side as i32, corner(to.1) + side as i32);
                    self.drawing.boxes.push((Rect { left, top, right, bottom }, colour));
                }
                // Two bars share the cell of a bend, which between thin walls is wider than they
                // are.
                first = if last > first && last + 1 < end { last } else { last + 1 };
            }
        }
    }
}

/// How many of a route's first moves go along one row or column.
fn straight_moves(cells: &[Cell], stride: usize) -> usize {
    let [from, to, ..] = *cells else { return 0 };
    let offset = to.0.wrapping_sub(from.0);
    let mut expected = from.0;
    let continues = |cell: &&Cell| {
        expected = expected.wrapping_add(offset);
        cell.0 == expected
    };
    if is_straight(offset, stride) { cells[1..].iter().take_while(continues).count() } else { 0 }
}

/// Whether the wrapping difference of two cells is one move along a row or a column.
fn is_straight(offset: u32, stride: usize) -> bool {
    [1, stride as u32].contains(&(offset as i32).unsigned_abs())
}
