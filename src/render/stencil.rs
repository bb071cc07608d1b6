//! The pixel filler for rooms too small to draw one by one. A stencil says which room each pixel
//! shows and how near it is to which side. It lasts while the view does, so a frame only looks up.

use bytemuck::cast;
use wide::{f32x4, u32x4};

use super::Projection;
use super::list::{Inlay, Position, Rect};
use super::palette::{Colour, mix_by_weight};
use crate::board::shape::{PerSide, Side};
use crate::board::{Cell, Direction, Layout, Point};

/// A zoom makes the stencil anew for each frame, so that is done for several pixels at a time.
const LANES: usize = 4;
const PORT_MASK: u32 = 7;
const PORT_SHIFT: u32 = Cell::BITS;
/// The bits above the port hold how much of the pixel a wall on that side would cover.
const COVER_SHIFT: u32 = PORT_SHIFT + 3;
const FULL_COVER: f32 = (u32::MAX >> COVER_SHIFT) as f32;

#[derive(Default)]
pub struct Stencil {
    made_for: Option<(Projection, Rect, f32)>,
    /// For each pixel: its cell, the port of the nearest side, and a wall's cover. Beside the board
    /// a word is 0, which is a cell of the frame.
    words: Vec<u32>,
}

impl Stencil {
    pub fn fill(&mut self, inlay: &Inlay, area: Rect, pixels: &mut [Colour]) {
        let Inlay { projection, colours, walls, wall, wall_width, grid_line_strength } = inlay;
        // A strength times a cover is a weight from 0 to 256, with 16 bits after the point.
        let strength = |share: f32| (share * 256.0 * 65536.0 / FULL_COVER).ceil() as u32;
        let wall_strength = strength(1.0);
        let grid_line_strength = strength(*grid_line_strength);
        let view = Some((*projection, area, *wall_width));
        if self.made_for != view {
            self.made_for = view;
            self.rebuild(inlay, area);
        }
        let rows = pixels.chunks_mut(area.width().max(1) as usize);
        for (pixels, words) in rows.zip(self.words.chunks(row_length(area))) {
            for (pixel, &word) in pixels.iter_mut().zip(words) {
                let cell = Cell::from_low_bits(word).index();
                let is_wall = walls[cell].contains(Direction::from_bits(word >> PORT_SHIFT));
                let strength =
                    std::hint::select_unpredictable(is_wall, wall_strength, grid_line_strength);
                *pixel =
                    mix_by_weight(colours[cell], *wall, ((word >> COVER_SHIFT) * strength) >> 16);
            }
        }
    }

    fn rebuild(&mut self, inlay: &Inlay, area: Rect) {
        let projection = &inlay.projection;
        let lattice = inlay.projection.lattice;
        self.words.clear();
        self.words.resize(row_length(area) * area.height() as usize, 0);
        let [columns, rows] = projection.span(area, 0);
        let layout = Layout::new(lattice.size);
        for y in rows {
            for at in columns.clone().map(|x| Point::new(x, y)).take_while(|&at| lattice.has(at)) {
                self.add_room(inlay, area, at, layout.cell(at));
            }
        }
    }

    /// At this size an arc is as good as its chord, so the room is a convex polygon.
    fn add_room(&mut self, inlay: &Inlay, area: Rect, at: Point, cell: Cell) {
        let mut low = (i32::MAX, i32::MAX);
        let mut high = (i32::MIN, i32::MIN);
        let mut edges = PerSide::new();
        for side in &inlay.projection.lattice.sides(at) {
            let (x, y) = inlay.projection.pixel(side.from);
            low = (low.0.min(x as i32), low.1.min(y as i32));
            high = (high.0.max(x as i32), high.1.max(y as i32));
            edges.push(Edge::new(side, (x, y)));
        }
        let columns = low.0.max(area.left)..(high.0 + 1).min(area.right);
        let zero_cover_depth = floats(inlay.wall_width / 2.0 + 0.5);
        let most_cover = floats(inlay.wall_width.min(1.0));
        for y in low.1.max(area.top)..(high.1 + 1).min(area.bottom) {
            let row = (y - area.top) as usize * row_length(area);
            for x in columns.clone().step_by(LANES) {
                let xs = floats(x as f32) + f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
                let ys = floats(y as f32);
                let mut depth = floats(f32::MAX);
                for edge in &edges {
                    depth = depth.fast_min(edge.depth_with_port(xs, ys));
                }
                let cover = (zero_cover_depth - depth).fast_max(f32x4::ZERO).fast_min(most_cover);
                let cover: u32x4 = cast((cover * floats(FULL_COVER)).fast_trunc_int());
                let port = cast::<_, u32x4>(depth) & integers(PORT_MASK);
                let word = integers(cell.0) | port << PORT_SHIFT | cover << COVER_SHIFT;
                // Rounding must leave no pixel between two rooms.
                let is_inside: u32x4 = cast(depth.simd_gt(floats(-0.01)));
                let first = row + (x - area.left) as usize;
                if let Some(words) = self.words[first..].first_chunk_mut::<LANES>() {
                    *words = is_inside.select(word, u32x4::from_array(*words)).to_array();
                }
            }
        }
    }
}

/// One value in every lane. In a build for size, `splat` does that through memory, many times slower.
#[inline(always)]
fn floats(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

#[inline(always)]
fn integers(value: u32) -> u32x4 {
    u32x4::from_array([value, value, value, value])
}

/// A row of words has room to spare, so that its last pixel can begin a set of lanes.
fn row_length(area: Rect) -> usize {
    area.width() as usize + LANES - 1
}

/// A side of a room as a line, in the same form for each lane.
struct Edge {
    normal: (f32x4, f32x4),
    /// How far inside the side the middle of pixel 0,0 lies.
    depth_at_origin: f32x4,
    port: u32x4,
}

impl Edge {
    /// `corner` is the pixel at which the side begins.
    #[inline(always)]
    fn new(side: &Side, corner: Position) -> Self {
        let (dx, dy) = side.normal();
        let (dx, dy) = (dx as f32, dy as f32);
        Self {
            normal: (floats(dx), floats(dy)),
            depth_at_origin: floats((corner.0 - 0.5) * dx + (corner.1 - 0.5) * dy),
            port: integers(side.port as u32),
        }
    }

    /// How far inside the side some pixels lie. The lowest bits hold the port, so that the least of
    /// several depths also says whose it is.
    #[inline(always)]
    fn depth_with_port(&self, xs: f32x4, ys: f32x4) -> f32x4 {
        let depth = self.depth_at_origin - xs * self.normal.0 - ys * self.normal.1;
        cast(cast::<_, u32x4>(depth) & integers(!PORT_MASK) | self.port)
    }
}
