//! The pixel filler for rooms too small to draw one by one. A stencil says which room each pixel
//! shows and how near it is to which side. It lasts while the view does, so a frame only looks up.

use super::Projection;
use super::list::{Inlay, Rect};
use super::palette::{Colour, mix};
use crate::board::shape::PerSide;
use crate::board::{Cell, Direction, Layout, Point};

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
        let Inlay { projection, colours, walls, wall, wall_width, grid_line_strength: rule } =
            inlay;
        let view = Some((*projection, area, *wall_width));
        if self.made_for != view {
            self.made_for = view;
            self.rebuild(inlay, area);
        }
        for (pixel, &word) in pixels.iter_mut().zip(&self.words) {
            let cell = Cell::from_low_bits(word).index();
            let is_wall = walls[cell].contains(Direction::from_bits(word >> PORT_SHIFT));
            let strength = std::hint::select_unpredictable(is_wall, 1.0, *rule);
            *pixel =
                mix(colours[cell], *wall, (word >> COVER_SHIFT) as f32 / FULL_COVER * strength);
        }
    }

    fn rebuild(&mut self, inlay: &Inlay, area: Rect) {
        let projection = &inlay.projection;
        let lattice = inlay.projection.lattice;
        self.words.clear();
        self.words.resize((area.width() * area.height()) as usize, 0);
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
        let mut low = (f32::MAX, f32::MAX);
        let mut high = (f32::MIN, f32::MIN);
        let mut sides = PerSide::new();
        for side in inlay.projection.lattice.sides(at) {
            let (x, y) = inlay.projection.pixel(side.from);
            let normal = side.normal();
            low = (x.min(low.0), y.min(low.1));
            high = (x.max(high.0), y.max(high.1));
            sides.push(((x - 0.5, y - 0.5), (normal.0 as f32, normal.1 as f32), side.port as u32));
        }
        let half = inlay.wall_width / 2.0;
        for y in (low.1 as i32).max(area.top)..(high.1 as i32 + 1).min(area.bottom) {
            for x in (low.0 as i32).max(area.left)..(high.0 as i32 + 1).min(area.right) {
                let mut depth = f32::MAX;
                let mut port = 0;
                for &(corner, normal, side_port) in &sides {
                    let distance =
                        (corner.0 - x as f32) * normal.0 + (corner.1 - y as f32) * normal.1;
                    (depth, port) =
                        if distance < depth { (distance, side_port) } else { (depth, port) };
                }
                // Rounding must leave no pixel between two rooms.
                if depth > -0.01 {
                    let cover = (half + 0.5 - depth).clamp(0.0, inlay.wall_width.min(1.0));
                    let word =
                        cell.0 | port << PORT_SHIFT | ((cover * FULL_COVER) as u32) << COVER_SHIFT;
                    self.words[((y - area.top) * area.width() + x - area.left) as usize] = word;
                }
            }
        }
    }
}
