//! What is drawn over the fills: rings on waiting cells, the lines of a run, and routes.

use super::surface::Position;
use super::{Label, Painter};
use crate::board::{Cell, End, FLOOR, Point};
use crate::lab::render::palette::{Colour, mix};
use crate::lab::render::{CellState, Pen};

/// Cells at least this large, in CSS pixels, show their cost as a number.
const NUMBERED_FROM: f64 = 22.0;

impl Painter<'_> {
    pub(super) fn centre(&self, point: Point) -> Position {
        (self.across.centre(point.x), self.down.centre(point.y))
    }

    /// The cells in the band, and those whose lines may reach into it.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (columns, rows) = (self.columns(), self.down.cells_over(self.surface.band.clone()));
        rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    pub(super) fn marks(&mut self) {
        let Some(marks) = self.picture.marks.filter(|_| self.is_near()) else { return };
        let layout = self.picture.grid.layout();
        let scale = self.viewport.scale() as f32;
        // Numbers need the middle of the cell.
        let (reach, width) = if self.shows_notes() { (0.47, 0.05) } else { (0.34, 0.09) };
        let (reach, width) = (scale * reach, (scale * width).max(1.0));
        for point in self.points().filter(|&point| !self.picture.hides_mark(point)) {
            let cell = layout.cell(point);
            let (mark, state) = (marks[cell.index()], marks[cell.index()].tint.state());
            for way in mark.lines.iter() {
                let (from, to) =
                    (self.centre(point), self.centre(layout.point(layout.next(cell, way))));
                let on_stack = matches!(state, CellState::Held { .. });
                let colour = if on_stack { self.palette.ink } else { self.palette.jump };
                self.surface.line(from, to, (scale * 0.06).max(1.2), colour);
            }
            let side = match state {
                CellState::Waiting => Some(End::Start),
                CellState::WaitingFromGoal => Some(End::Goal),
                _ => None,
            };
            let side = self.picture.notes.as_ref().map_or(side, |notes| notes.ring(cell, side));
            // The two sides differ in shape as well as colour.
            let (corner, colour) = match side {
                Some(End::Start) => (reach * 0.45, self.palette.waiting),
                Some(End::Goal) => (reach, self.palette.waiting_from_goal),
                None => continue,
            };
            self.surface.ring(self.centre(point), reach, corner, width, colour);
        }
    }

    pub(super) fn route(&mut self, cells: &[Cell], pen: Pen) {
        let (scale, ratio) = (self.viewport.scale() as f32, self.viewport.camera.ratio as f32);
        let (colour, share) = pen.style(self.palette);
        // Under numbers, a route is a pale band that they can be read on.
        let strength = if pen == Pen::Cheapest { 0.36 } else { 0.5 };
        let colour =
            if self.shows_notes() { mix(self.palette.floor, colour, strength) } else { colour };
        let (columns, rows) = (self.columns(), self.down.cells_over(self.surface.band.clone()));
        let shows = |point: Point| columns.contains(&point.x) && rows.contains(&point.y);
        let layout = self.picture.grid.layout();
        if !self.is_near() {
            let side = scale.max(1.5 * ratio).round() as i32;
            let dash = (pen == Pen::Cheapest).then(|| (4.0 * ratio / scale).ceil() as usize);
            for drawn in cells.chunks(dash.unwrap_or(cells.len().max(1))).step_by(2) {
                self.far_route(drawn, side, colour);
            }
            return;
        }
        // A route may hold millions of cells, so those on other rows are dropped first.
        let near = layout.row(rows.start.saturating_sub(1)).start..layout.row(rows.end).end;
        let moves = cells.windows(2).filter(|pair| near.contains(&pair[0].index()));
        let moves = moves.map(|pair| (layout.point(pair[0]), layout.point(pair[1])));
        // Edges on whole pixels keep the joints of a line from showing.
        let odd = scale.floor() % 2.0;
        let width = (((scale * share).min(14.0 * ratio) - odd) / 2.0).round().max(1.0) * 2.0 + odd;
        for (from, to) in moves.filter(|&(a, b)| shows(a) || shows(b)) {
            let (from, to) = (self.centre(from), self.centre(to));
            if pen == Pen::Cheapest {
                self.dots(from, to, width, colour);
            } else {
                self.surface.line(from, to, width, colour);
            }
        }
    }

    /// A square on each cell. Those along a row or a column are drawn as one bar.
    fn far_route(&mut self, mut cells: &[Cell], side: i32, colour: Colour) {
        let layout = self.picture.grid.layout();
        while let [first, rest @ ..] = cells {
            let stride = rest.first().map(|next| next.0.wrapping_sub(first.0));
            let is_straight = |stride: &u32| {
                [1, layout.stride() as u32].contains(&(*stride as i32).unsigned_abs())
            };
            let length = stride.filter(is_straight).map_or(0, |stride| {
                cells
                    .windows(2)
                    .take_while(|pair| pair[1].0.wrapping_sub(pair[0].0) == stride)
                    .count()
            });
            let [from, to] = [*first, cells[length]].map(|cell| self.centre(layout.point(cell)));
            self.surface.bar(from, to, side, colour);
            cells = &rest[length..];
        }
    }

    fn dots(&mut self, from: Position, to: Position, width: f32, colour: Colour) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let count = (dx.hypot(dy) / (width * 2.4)).round().max(1.0);
        for dot in 0..count as u32 {
            let along = dot as f32 / count;
            let place = (from.0 + dx * along, from.1 + dy * along);
            self.surface.line(place, place, width, colour);
        }
    }

    /// Draws the discs of the start and the goal, and returns their letters.
    pub(super) fn ends(&mut self) -> Vec<Label> {
        let Some([start, goal]) = self.picture.ends else { return Vec::new() };
        let size = (self.viewport.scale() as f32).max(14.0);
        let discs = [(goal, "G", self.palette.goal), (start, "S", self.palette.start)];
        let disc = |(point, letter, colour): (Point, &str, Colour)| {
            let place = self.centre(point);
            self.surface.line(place, place, size, colour);
            Label { text: letter.into(), place, size: size * 0.6, colour: self.palette.floor }
        };
        discs.map(disc).into()
    }

    pub(super) fn shows_costs(&self) -> bool {
        self.viewport.scale() >= NUMBERED_FROM * self.viewport.camera.ratio
    }

    pub(super) fn labels(&self) -> Vec<Label> {
        let scale = self.viewport.scale() as f32;
        if !self.shows_costs() {
            return Vec::new();
        }
        let (corner, size) = if self.shows_notes() { (0.36, 0.16) } else { (0.28, 0.32) };
        let label = |point| {
            let (cost, (x, y)) = (self.picture.grid.at(point), self.centre(point));
            (cost > FLOOR && !self.picture.is_fogged(point)).then(|| Label {
                text: cost.to_string(),
                place: (x + scale * corner, y + scale * corner),
                size: scale * size,
                colour: self.palette.ink,
            })
        };
        self.points().filter_map(label).collect()
    }
}
