//! Routes: a smooth line, a row of dots, frames round numbered cells, or bars where cells are tiny.

use std::ops::Range;

use super::Artist;
use crate::board::{Cell, Point, Shape};
use crate::render::list::{Path, Primitive, Rect, Segment, between};
use crate::render::{Colour, Medium, Pen};

impl Artist<'_> {
    pub(super) fn routes(&mut self) {
        let picture = self.picture;
        let colours = &self.palette.run;
        for (cells, pen) in &picture.routes {
            let (colour, share) = match pen {
                Pen::Path | Pen::Hint => (colours.path, 0.3),
                Pen::Cheapest => (self.palette.ink, 0.15),
                Pen::Trail => (colours.trail, 0.22),
            };
            let is_dotted = *pen == Pen::Cheapest;
            let width = (self.scale * share)
                .clamp(self.pixels(1.5).min(self.scale), self.pixels(40.0 * share));
            if self.lists_corners(cells) {
                let width = if self.is_numbered { self.frame_width() } else { width };
                self.ribbon(self.lines(cells), colour, width);
            } else if self.is_numbered {
                self.frames(cells, colour, is_dotted);
            } else if !self.is_near && self.medium == Medium::Pixels && self.projection.is_none() {
                self.bars(cells, colour, is_dotted);
            } else if is_dotted {
                self.dots(cells, colour, width);
            } else {
                let path = self.smooth(cells, true);
                self.ribbon(path, colour, width);
            }
        }
    }

    /// Whether a route runs at any angle, and so leaves cells out.
    pub(super) fn lists_corners(&self, cells: &[Cell]) -> bool {
        let stride = self.picture.grid.layout().stride() as u32;
        let is_move = |apart: u32| apart <= 1 || apart.abs_diff(stride) <= 1;
        self.projection.is_none()
            && !cells.windows(2).all(|pair| is_move(pair[0].0.abs_diff(pair[1].0)))
    }

    /// The straight lines between corners that may pass through the view.
    fn lines(&self, corners: &[Cell]) -> Path {
        let mut path = Path::default();
        let layout = self.picture.grid.layout();
        let spans =
            |view: &Range<u32>, a: u32, b: u32| a.min(b) < view.end && a.max(b) >= view.start;
        for [from, to] in
            corners.windows(2).map(|ends| [ends[0], ends[1]].map(|end| layout.point(end)))
        {
            if spans(&self.columns, from.x, to.x) && spans(&self.rows, from.y, to.y) {
                path.line(self.centre(from), self.centre(to));
            }
        }
        path
    }

    /// The parts of a route that are in view, each with the cell before and after it.
    fn stretches(&self, cells: &[Cell]) -> Vec<Range<usize>> {
        let (layout, mut stretches) = (self.picture.grid.layout(), Vec::<Range<usize>>::new());
        // A route may hold millions of cells, so those on other rows are dropped first.
        let rows = layout.row(self.rows.start).start..layout.row(self.rows.end).start;
        let is_whole_width = self.columns.len() == self.across.cells as usize;
        if is_whole_width && self.rows.len() == self.down.cells as usize {
            stretches.extend((!cells.is_empty()).then_some(0..cells.len()));
            return stretches;
        }
        for (place, &cell) in cells.iter().enumerate() {
            if rows.contains(&cell.index())
                && (is_whole_width || self.columns.contains(&layout.point(cell).x))
            {
                let end = (place + 2).min(cells.len());
                match stretches.last_mut() {
                    Some(last) if last.end >= place => last.end = end,
                    _ => stretches.push(place.saturating_sub(1)..end),
                }
            }
        }
        stretches
    }

    /// Each move that is in view.
    fn moves(&self, cells: &[Cell]) -> Vec<(Point, Point)> {
        let layout = self.picture.grid.layout();
        let pairs = self.stretches(cells).into_iter().flat_map(|stretch| cells[stretch].windows(2));
        pairs.map(|pair| (layout.point(pair[0]), layout.point(pair[1]))).collect()
    }

    /// A diagonal move also passes the corner of the cell above and left of both its own.
    fn cross(&mut self, from: Point, to: Point) {
        if self.shows_costs() {
            self.crossed.extend([from, to, Point::new(from.x.min(to.x), from.y.min(to.y))]);
        }
    }

    /// A line between two neighbours. Among figures it only bridges the edge between them.
    pub(super) fn join(&mut self, path: &mut Path, from: Point, to: Point) {
        self.cross(from, to);
        if let Some(projection) = self.projection {
            let cell = |at: Point| self.picture.grid.layout().cell(at);
            for (from, to) in [(from, to), (to, from)] {
                let Some((door, _)) = self.doorway(&projection, cell(from), cell(to)) else {
                    continue;
                };
                path.line(
                    door,
                    between(door, self.centre(from), if self.is_numbered { 0.12 } else { 1.0 }),
                );
            }
            return;
        }
        let from = self.centre(from);
        let to = self.centre(to);
        let reach = if self.is_numbered { 0.04 } else { 0.5 };
        path.line(between(from, to, 0.5 - reach), between(from, to, 0.5 + reach));
    }

    /// An outline just inside a numbered cell.
    pub(super) fn frame(&self, path: &mut Path, point: Point, roundness: f32) {
        if let Some(projection) = self.projection {
            let share = if self.picture.grid.shape() == Shape::Weave { 0.6 } else { 0.86 };
            return projection.outline(path, point, self.centre(point), share);
        }
        let reach = 0.46 * self.scale;
        path.rounded(self.centre(point), (reach, reach), 0.11 * self.scale * roundness);
    }

    pub(super) fn frame_width(&self) -> f32 {
        (0.03 * self.scale).max(self.pixels(2.0))
    }

    fn frames(&mut self, cells: &[Cell], colour: Colour, is_dotted: bool) {
        let mut path = Path::default();
        let mut joints = Path::default();
        let layout = self.picture.grid.layout();
        for &cell in self.stretches(cells).into_iter().flat_map(|stretch| &cells[stretch]) {
            self.frame(&mut path, layout.point(cell), 1.0);
        }
        // Frames side by side all but touch.
        let is_square = self.projection.is_none();
        let are_apart =
            |(from, to): &(Point, Point)| !is_square || from.x != to.x && from.y != to.y;
        for (from, to) in self.moves(cells).into_iter().filter(are_apart) {
            self.join(&mut joints, from, to);
        }
        let width = self.frame_width();
        self.drawing.shapes.push(Primitive::Stroke { path, colour, width, is_dotted });
        self.stroke(joints, colour, width);
    }

    /// Spaced piece by piece, so that they stand still whichever part is drawn.
    fn dots(&mut self, cells: &[Cell], colour: Colour, width: f32) {
        let mut dots = Path::default();
        let mut from = (0.0, 0.0);
        for segment in self.smooth(cells, false).0 {
            let to = segment.at(from, 1.0);
            let length = if matches!(segment, Segment::Move(_)) {
                0.0
            } else {
                (to.0 - from.0).hypot(to.1 - from.1)
            };
            let count = (length / (width * Primitive::DOT_PITCH)).round();
            for dot in 0..count as u32 {
                let place = segment.at(from, (dot as f32 + 0.5) / count);
                dots.line(place, place);
            }
            from = to;
        }
        self.stroke(dots, colour, width);
    }

    fn ribbon(&mut self, path: Path, colour: Colour, width: f32) {
        // A casing in the floor's colour lifts it off whatever it runs over.
        if self.viewport.has_cells_of(12.0) {
            self.stroke(
                path.clone(),
                self.palette.floor,
                width + (width * 0.5).min(self.pixels(3.0)),
            );
        }
        self.stroke(path, colour, width);
    }

    /// A route with its corners rounded. If it `merges`, each straight is one line.
    fn smooth(&mut self, cells: &[Cell], merges: bool) -> Path {
        if self.shows_costs() {
            self.moves(cells).into_iter().for_each(|(from, to)| self.cross(from, to));
        }
        let mut path = Path::default();
        let layout = self.picture.grid.layout();
        if let Some(projection) = &self.projection {
            for stretch in self.stretches(cells).into_iter().filter(|stretch| stretch.len() > 1) {
                self.winding(&mut path, projection, cells, stretch);
            }
            return path;
        }
        let centre = |place: usize| self.centre(layout.point(cells[place]));
        let stride = |place: usize| cells[place + 1].0.wrapping_sub(cells[place].0);
        let turns = |place: usize| {
            place == 0 || place + 1 == cells.len() || stride(place - 1) != stride(place)
        };
        // Between thin walls a bend may take up all of a room, unless the next begins there.
        let reach = |next: usize| if self.viewport.thin && !turns(next) { 0.85 } else { 0.5 };
        for stretch in self.stretches(cells) {
            path.move_to(centre(stretch.start));
            for place in stretch.start + 1..stretch.end {
                let is_last = place + 1 == stretch.end;
                if !is_last && turns(place) && self.is_near && cells[place - 1] != cells[place + 1]
                {
                    let corner = centre(place);
                    let [from, to] = [place - 1, place + 1]
                        .map(|next| between(corner, centre(next), reach(next)));
                    path.line_to(from);
                    path.bend(from, corner, to);
                } else if is_last
                    || !merges
                    || turns(place)
                    || !is_straight(stride(place), layout.stride())
                {
                    path.line_to(centre(place));
                }
            }
        }
        path
    }

    /// A square on each cell. Those along a row or a column are one bar.
    fn bars(&mut self, cells: &[Cell], colour: Colour, is_dotted: bool) {
        let layout = self.picture.grid.layout();
        let side = (self.scale * if self.viewport.thin { 0.7 } else { 1.0 })
            .max(self.pixels(1.5))
            .round()
            .max(1.0);
        let dash =
            if is_dotted { (self.pixels(4.0) / self.scale).ceil() as usize } else { cells.len() };
        let corner = |at: f32| (at - side / 2.0 + 0.5).floor() as i32;
        for stretch in self.stretches(cells) {
            let mut first = stretch.start;
            while first < stretch.end {
                let end = stretch.end.min((first / dash + 1) * dash);
                let last = first + straight_moves(&cells[first..end], layout.stride());
                if (first / dash).is_multiple_of(2) {
                    let [from, to] = [cells[first].min(cells[last]), cells[first].max(cells[last])]
                        .map(|cell| self.centre(layout.point(cell)));
                    let (right, bottom) = (corner(to.0) + side as i32, corner(to.1) + side as i32);
                    self.drawing.boxes.push((
                        Rect { left: corner(from.0), top: corner(from.1), right, bottom },
                        colour,
                    ));
                }
                // Two bars share the cell of a bend, which is wider than them between thin walls.
                first = if last > first && last + 1 < end { last } else { last + 1 };
            }
        }
    }
}

/// How many of a route's first moves go along one row or column.
fn straight_moves(cells: &[Cell], row: usize) -> usize {
    let [from, to, ..] = *cells else { return 0 };
    let stride = to.0.wrapping_sub(from.0);
    let mut due = from.0;
    let goes_on = |cell: &&Cell| {
        due = due.wrapping_add(stride);
        cell.0 == due
    };
    if is_straight(stride, row) { cells[1..].iter().take_while(goes_on).count() } else { 0 }
}

fn is_straight(stride: u32, row: usize) -> bool {
    [1, row as u32].contains(&(stride as i32).unsigned_abs())
}
