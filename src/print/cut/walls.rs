//! A board's walls as lines.

use crate::board::shape::Place;
use crate::board::{Grid, Lattice, Point, Size};
use crate::render::plan::{self, Line};
use crate::scene::Scene;

/// A board's walls, measured in rooms.
#[derive(Default)]
pub struct Walls {
    pub lines: Vec<Line>,
    /// The outlines of what is solid between the lines. Each runs clockwise.
    pub blocks: Vec<Vec<Line>>,
}

impl Walls {
    pub fn of_scene(Scene { board, recipe, source, .. }: &Scene) -> Self {
        match board.grid.lattice() {
            Some(lattice) => Self::of_rooms(&board.grid, lattice),
            None => Self::of_squares(&board.grid, source.shown_size(recipe, board)),
        }
    }

    /// The top left corner and the size of the box round the centre lines.
    pub fn bounds(&self) -> (Place, Place) {
        let mut low = (f64::MAX, f64::MAX);
        let mut high = (0.0_f64, 0.0_f64);
        for (x, y) in self.lines.iter().flat_map(extremes) {
            low = (x.min(low.0), y.min(low.1));
            high = (x.max(high.0), y.max(high.1));
        }
        (low, ((high.0 - low.0).max(0.0), (high.1 - low.1).max(0.0)))
    }

    fn of_rooms(grid: &Grid, lattice: Lattice) -> Self {
        let mut walls = Self::default();
        for room in grid.cells_inside() {
            let is_solid = !grid.is_open(room);
            let edges = plan::edges(lattice, grid.layout().point(room), grid.doors(room), is_solid);
            for edge in &edges {
                let next = edge.shared.and_then(|direction| grid.neighbour(room, direction));
                let is_line = match next {
                    None => is_solid || edge.is_wall,
                    Some(next) if is_solid => grid.is_open(next),
                    Some(next) => edge.is_wall && room < next && grid.is_open(next),
                };
                if is_line {
                    walls.lines.push(edge.line);
                }
            }
            if is_solid {
                walls.blocks.push(edges.iter().map(|edge| edge.line).collect());
            }
        }
        walls
    }

    /// Lines run from the middle of each wall cell to the next. Rooms are two cells apart.
    fn of_squares(grid: &Grid, size: Size) -> Self {
        let is_wall = |x: i32, y: i32| {
            size.point((x, y))
                .is_some_and(|at| grid.contains(at) && !grid.is_open(grid.layout().cell(at)))
        };
        let is_block =
            |x, y| [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|(dx, dy)| is_wall(x + dx, y + dy));
        let is_lone_post = |x, y| {
            let around = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
            around.iter().all(|(dx, dy)| !is_wall(x + dx, y + dy))
        };
        let in_rooms = |(x, y): (i32, i32)| (f64::from(x) / 2.0, f64::from(y) / 2.0);
        let line = |from, to| Line::straight(in_rooms(from), in_rooms(to));
        let mut walls = Self::default();
        let cells = size.points().map(|Point { x, y }| (x as i32, y as i32));
        for (x, y) in cells.filter(|&(x, y)| is_wall(x, y)) {
            for (dx, dy) in [(1, 0), (0, 1)] {
                if is_wall(x + dx, y + dy) && !(is_block(x, y) && is_block(x - dy, y - dx)) {
                    walls.lines.push(line((x, y), (x + dx, y + dy)));
                }
            }
            // Walls that meet only at a corner seal the gap between them too.
            for dx in [1, -1] {
                if is_wall(x + dx, y + 1) && !is_wall(x + dx, y) && !is_wall(x, y + 1) {
                    walls.lines.push(line((x, y), (x + dx, y + 1)));
                }
            }
            let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)];
            if is_block(x, y) {
                walls.blocks.push(corners.windows(2).map(|ends| line(ends[0], ends[1])).collect());
            } else if is_lone_post(x, y) {
                // A lone post gets a tiny stroke, since one without length would be dropped.
                let (x, y) = in_rooms((x, y));
                walls.lines.push(Line::straight((x, y), (x + 1.0 / 32.0, y)));
            }
        }
        walls
    }
}

/// A line's ends, and where an arc reaches farthest to a side, up or down.
fn extremes(&Line { from, to, arc_centre }: &Line) -> Vec<Place> {
    let mut places = vec![from, to];
    if let Some((x, y)) = arc_centre {
        let radius = (from.0 - x).hypot(from.1 - y);
        if (from.0 - x) * (to.0 - x) < 0.0 {
            places.push((x, y + radius.copysign(from.1 - y)));
        }
        if (from.1 - y) * (to.1 - y) < 0.0 {
            places.push((x + radius.copysign(from.0 - x), y));
        }
    }
    places
}
