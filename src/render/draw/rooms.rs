//! The rooms of a shape and the walls between them: as paths, or where they are tiny, as pixels.

use super::Artist;
use crate::board::{Cell, Directions, Point};
use crate::render::list::{Path, Primitive};
use crate::render::palette::mix;
use crate::render::plan::{self, Line, OutlineEdge};
use crate::render::{CellState, Colour, Projection};

/// In CSS pixels to a cell.
pub const PATHS_FROM: f64 = 11.0;
/// Stands for a cell that is not drawn.
const UNDRAWN: Colour = [0; 4];
/// The strength of the line on a side without a wall.
const RULE: f32 = 0.1;
/// The strength of the shade between woven passages, which tells a gap from a way.
const GAP: f32 = 0.25;

impl Artist<'_> {
    pub(super) fn rooms(&mut self, projection: &Projection) {
        if !self.has_rooms_as_paths() {
            return self.inlay(projection);
        }
        let grid = self.picture.grid;
        let all = self.room_colours();
        let (rooms, mut colours): (Vec<_>, _) = (self.points().collect(), vec![UNDRAWN; all.len()]);
        for cell in rooms.iter().map(|&at| grid.layout().cell(at)) {
            colours[cell.index()] = all[cell.index()];
        }
        let fog = self.fills().of(CellState::Fog.tint(), 0);
        let is_solid = |colour: Colour| colour == fog || colour == self.palette.wall;
        let (mut regions, mut walls, mut rules) =
            (Vec::<(Colour, Vec<Line>)>::new(), Vec::new(), Vec::new());
        let is_woven = grid.shape() == crate::board::Shape::Weave;
        let mut ground = Vec::new();
        for at in rooms {
            let cell = grid.layout().cell(at);
            let colour = colours[cell.index()];
            if is_woven {
                let is_drawn = |next: Cell| colours[next.index()] != UNDRAWN;
                let rim = projection.lattice.sides(at).into_iter();
                ground.extend(
                    rim.filter(|side| !grid.neighbour(cell, side.port).is_some_and(is_drawn))
                        .map(Line::from),
                );
            }
            let place =
                regions.iter().position(|(known, _)| *known == colour).unwrap_or_else(|| {
                    regions.push((colour, Vec::new()));
                    regions.len() - 1
                });
            for OutlineEdge { line, shared, is_wall } in
                plan::edges(projection.lattice, at, self.doors(cell), is_solid(colour))
            {
                let next = shared.and_then(|way| grid.neighbour(cell, way));
                let beside = next.map_or(UNDRAWN, |next| colours[next.index()]);
                regions[place].1.extend((beside != colour).then_some(line));
                // Each line is drawn by one of its two rooms.
                let is_own = match next {
                    None => colour != fog,
                    Some(next) => {
                        !is_solid(colour) && (cell < next || beside == UNDRAWN || is_solid(beside))
                    }
                };
                if is_own && is_wall {
                    walls.push(line);
                } else if is_own && next.is_some() && (self.viewport.is_ruled || self.is_numbered) {
                    rules.push(line);
                }
            }
        }
        let path = |lines: &[Line], may_turn| {
            let mut path = Path::default();
            for stroke in plan::strokes(lines, may_turn) {
                projection.trace(&mut path, &stroke);
            }
            path
        };
        regions.retain(|(colour, _)| is_woven || *colour != self.palette.backdrop);
        let gaps = is_woven.then(|| (mix(self.palette.floor, self.palette.wall, GAP), ground));
        for (colour, lines) in gaps.iter().chain(&regions) {
            self.drawing.shapes.push(Primitive::Fill(path(lines, false), *colour));
        }
        let [red, green, blue, _] = self.palette.wall;
        self.stroke(path(&rules, true), [red, green, blue, (RULE * 255.0) as u8], self.pixels(1.0));
        self.stroke(path(&walls, true), self.palette.wall, self.wall_width(projection));
    }

    fn wall_width(&self, projection: &Projection) -> f32 {
        let pitch = projection.pitch as f32;
        let most = self.pixels(if self.is_numbered { 4.0 } else { 7.0 });
        (pitch * 0.11).clamp(self.pixels(1.1).min(pitch * 0.2), most)
    }

    /// A room's doors as they are at the step shown.
    fn doors(&self, room: Cell) -> Directions {
        let flipped = self.picture.marks.map_or(0, |marks| marks[room.index()].flipped.0);
        Directions(self.picture.grid.doors(room).0 ^ flipped)
    }

    /// For each cell of the layout. Those out of view have the backdrop's.
    fn room_colours(&self) -> Vec<Colour> {
        let layout = self.picture.grid.layout();
        let mut colours = vec![self.palette.backdrop; layout.len()];
        let mut reader = self.reader(self.columns.clone());
        for y in self.rows.clone() {
            let first = layout.cell(Point::new(self.columns.start, y)).index();
            reader.exact(y, &mut colours[first..][..self.columns.len()]);
        }
        self.quieten(&mut colours);
        colours
    }

    fn inlay(&mut self, projection: &Projection) {
        let grid = self.picture.grid;
        let colours = self.room_colours();
        let fog = self.fills().of(CellState::Fog.tint(), 0);
        let is_woven = grid.shape() == crate::board::Shape::Weave;
        let walls = |(cell, colour): (u32, &Colour)| {
            let doors = self.doors(Cell(cell)).0;
            let is_seen = *colour != fog && grid.is_inside(Cell(cell));
            let open = if is_woven { doors | doors >> 4 } else { doors };
            Directions(if is_seen { !open } else { 0 })
        };
        let is_ruled = self.viewport.is_ruled && self.is_near && !is_woven;
        self.drawing.inlay = Some(crate::render::list::Inlay {
            projection: *projection,
            walls: (0..).zip(&colours).map(walls).collect(),
            colours,
            wall: self.palette.wall,
            wall_width: self.wall_width(projection),
            rule: if is_ruled { RULE } else { 0.0 },
        });
    }
}
