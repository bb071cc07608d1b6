//! The rooms of a shape and the walls between them: as paths, or where they are tiny, as pixels.

use super::Artist;
use crate::board::{Cell, Directions, Grid, Point, Shape};
use crate::render::list::{Inlay, Path, Primitive};
use crate::render::palette::mix;
use crate::render::plan::{self, Line, OutlineEdge};
use crate::render::{CellState, Colour, Projection, Viewport};

/// Stands for a cell that is not drawn.
const UNDRAWN: Colour = [0; 4];
/// The strength of the line on a side without a wall.
const GRID_LINE_STRENGTH: f32 = 0.1;
/// The strength of the shade between woven passages, which tells a gap from a passage.
const GAP_STRENGTH: f32 = 0.25;

/// Whether rooms are drawn as paths rather than as pixels. Paths are smoother, but a canvas is slow to
/// draw thousands. Hexagons can wait longest, since their walls meet without a pinch even as pixels.
pub fn are_worth_paths(grid: &Grid, viewport: &Viewport) -> bool {
    const FEW_CELLS: usize = 1500;
    let smallest_cell = if grid.shape() == Shape::Hex { 16.0 } else { 11.0 };
    grid.layout().len() <= FEW_CELLS || viewport.has_cells_of_at_least(smallest_cell)
}

impl Artist<'_> {
    pub(super) fn draw_rooms(&mut self, projection: &Projection) {
        if !self.has_rooms_as_paths {
            return self.draw_inlay(projection);
        }
        let grid = self.picture.grid;
        let all_colours = self.room_colours();
        let rooms: Vec<_> = self.visible_points().collect();
        let mut colours = vec![UNDRAWN; all_colours.len()];
        for cell in rooms.iter().map(|&at| grid.layout().cell(at)) {
            colours[cell.index()] = all_colours[cell.index()];
        }
        let fog = self.fills().colour(CellState::Fog.tint(), 0);
        let is_solid = |colour: Colour| colour == fog || colour == self.palette.wall;
        // The outline of the rooms of each colour.
        let mut regions: Vec<(Colour, Vec<Line>)> = Vec::new();
        let mut walls = Vec::new();
        let mut grid_lines = Vec::new();
        let is_woven = grid.shape() == Shape::Weave;
        // On a woven board, the outline of all that is drawn. It is filled to shade the gaps.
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
            let region =
                regions.iter().position(|(known, _)| *known == colour).unwrap_or_else(|| {
                    regions.push((colour, Vec::new()));
                    regions.len() - 1
                });
            let edges = plan::edges(projection.lattice, at, self.doors(cell), is_solid(colour));
            for OutlineEdge { line, shared, is_wall } in edges {
                let next = shared.and_then(|direction| grid.neighbour(cell, direction));
                let next_colour = next.map_or(UNDRAWN, |next| colours[next.index()]);
                if next_colour != colour {
                    regions[region].1.push(line);
                }
                // Each line is drawn by one of its two rooms.
                let draws_line = match next {
                    None => colour != fog,
                    Some(next) => {
                        !is_solid(colour)
                            && (cell < next || next_colour == UNDRAWN || is_solid(next_colour))
                    }
                };
                if draws_line && is_wall {
                    walls.push(line);
                } else if draws_line
                    && next.is_some()
                    && (self.viewport.has_grid_lines || self.is_numbered)
                {
                    grid_lines.push(line);
                }
            }
        }
        let path = |lines: &[Line], may_reverse| {
            let mut path = Path::default();
            for stroke in plan::strokes(lines, may_reverse) {
                projection.add_lines(&mut path, &stroke);
            }
            path
        };
        regions.retain(|(colour, _)| is_woven || *colour != self.palette.backdrop);
        if is_woven {
            regions.insert(0, (mix(self.palette.floor, self.palette.wall, GAP_STRENGTH), ground));
        }
        for (colour, lines) in &regions {
            self.drawing.shapes.push(Primitive::Fill(path(lines, false), *colour));
        }
        let [red, green, blue, _] = self.palette.wall;
        self.stroke(
            path(&grid_lines, true),
            [red, green, blue, (GRID_LINE_STRENGTH * 255.0) as u8],
            self.pixels(1.0),
        );
        self.stroke(
            path(&walls, true),
            self.palette.wall,
            self.viewport.room_wall_width(self.is_numbered),
        );
    }

    /// A room's doors as they are at the step shown.
    fn doors(&self, room: Cell) -> Directions {
        let flipped = self.picture.marks.map_or(0, |marks| marks[room.index()].flipped.0);
        Directions(self.picture.grid.doors(room).0 ^ flipped)
    }

    /// A colour for each cell of the layout. Cells out of view get the backdrop's.
    fn room_colours(&self) -> Vec<Colour> {
        let layout = self.picture.grid.layout();
        let mut colours = vec![self.palette.backdrop; layout.len()];
        let mut reader = self.row_reader(self.columns.clone());
        for y in self.rows.clone() {
            let first = layout.cell(Point::new(self.columns.start, y)).index();
            reader.read_colours(y, &mut colours[first..][..self.columns.len()]);
        }
        self.fade_if_numbered(&mut colours);
        colours
    }

    /// Leaves the rooms to the pixel filler.
    fn draw_inlay(&mut self, projection: &Projection) {
        let grid = self.picture.grid;
        let colours = self.room_colours();
        let fog = self.fills().colour(CellState::Fog.tint(), 0);
        let is_woven = grid.shape() == Shape::Weave;
        let walls = |(cell, colour): (u32, &Colour)| {
            let doors = self.doors(Cell(cell)).0;
            let is_seen = *colour != fog && grid.is_inside(Cell(cell));
            let open = if is_woven { doors | doors >> 4 } else { doors };
            Directions(if is_seen { !open } else { 0 })
        };
        let is_ruled = self.viewport.has_grid_lines && self.shows_details && !is_woven;
        self.drawing.inlay = Some(Inlay {
            projection: *projection,
            walls: (0..).zip(&colours).map(walls).collect(),
            colours,
            wall: self.palette.wall,
            wall_width: self.viewport.room_wall_width(self.is_numbered),
            grid_line_strength: if is_ruled { GRID_LINE_STRENGTH } else { 0.0 },
        });
    }
}
