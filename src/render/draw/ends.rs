//! The ends of a maze as paper shows them: an arrow into the entrance and one out of the exit, and
//! perhaps a small picture by each.

use super::end_pictures;
use crate::board::{End, Point, Shape};
use crate::render::list::{Path, Position, Primitive};
use crate::render::{Marker, Palette, Picture, Viewport};
use crate::scene::EndPictures;

/// The length of the shortest arrow, in cells.
const SHORTEST_ARROW: f64 = 0.75;
/// How far an arrow's near end and its far end are from the gap, and how far its head reaches to
/// each side, as shares of its length.
const NEAR_END: f32 = 0.25;
const FAR_END: f32 = 1.25;
const HEAD: f32 = 0.27;

impl Viewport {
    fn longer_side(&self) -> f64 {
        let (width, height) = self.extent();
        width.max(height)
    }

    /// An arrow's length in cells, which stays easy to find beside the finest maze.
    fn arrow_length(&self) -> f64 {
        (self.longer_side() * 0.045).max(SHORTEST_ARROW)
    }

    /// Half the width of a picture at an end, in cells.
    fn end_picture_radius(&self) -> f64 {
        (self.longer_side() * 0.06).max(SHORTEST_ARROW)
    }

    /// The margin that arrows and pictures need, in cells.
    pub fn margin_for_ends(&self, pictures: EndPictures) -> f64 {
        let picture = if pictures == EndPictures::None { 0.0 } else { self.end_picture_radius() };
        1.4 * self.arrow_length() + 2.6 * picture
    }
}

/// A gap in the outer wall.
#[derive(Clone, Copy)]
struct Gap {
    /// The cell that the gap belongs to.
    at: Point,
    middle: Position,
    /// The unit vector that points out through the gap.
    out: Position,
}

impl Gap {
    /// The position at some pixels out from the gap, and some to one side.
    fn offset(self, out: f32, aside: f32) -> Position {
        let (dx, dy) = self.out;
        (self.middle.0 + dx * out - dy * aside, self.middle.1 + dy * out + dx * aside)
    }
}

impl Picture<'_> {
    /// The middle of a cell's gap in the outer wall, and the unit vector that points out through
    /// it.
    pub(super) fn outer_gap(&self, viewport: &Viewport, at: Point) -> Option<(Position, Position)> {
        let direction = self.grid.opening(self.grid.layout().cell(at));
        let Some(projection) = viewport.projection() else {
            // A maze of even size has a gap in the last line that is shown.
            let direction = direction?;
            let (x, y) = viewport.centre(at);
            let out = (direction.dx() as f32, direction.dy() as f32);
            let half = viewport.scale() as f32 / 2.0;
            let reach = if viewport.has_thin_walls { 0.0 } else { half };
            return Some(((x + out.0 * reach, y + out.1 * reach), out));
        };
        projection.doorway(at, direction?)
    }

    /// Whether nothing of the board lies in a box outside a gap. The box runs from `near` to `far`
    /// pixels out, and reaches `aside` pixels to each side.
    fn is_clear(&self, viewport: &Viewport, gap: Gap, [near, far]: [f32; 2], aside: f32) -> bool {
        let spacing = viewport.scale() as f32 / 4.0;
        let samples = |low: f32, high: f32| {
            let count = ((high - low) / spacing).ceil();
            (0..=count as u32).map(move |index| low + (high - low) * index as f32 / count)
        };
        let mut positions = samples(near, far)
            .flat_map(|out| samples(-aside, aside).map(move |aside| gap.offset(out, aside)));
        positions.all(|(x, y)| {
            let under = viewport.point_at((x.into(), y.into()));
            under.is_none_or(|at| at == gap.at || !self.grid.contains(at))
        })
    }

    /// An arrow's length in pixels. In a notch of an outline it is shortened until it crosses no wall.
    fn arrow_length_at(&self, viewport: &Viewport, gap: Gap) -> f32 {
        let shortest = (SHORTEST_ARROW * viewport.scale()) as f32;
        let fits = |length: f32| {
            let stretch = [NEAR_END * length, (FAR_END + 0.1) * length];
            self.is_clear(viewport, gap, stretch, (HEAD + 0.1) * length)
        };
        let mut length = (viewport.arrow_length() * viewport.scale()) as f32;
        while length > shortest && !fits(length) {
            length = (0.8 * length).max(shortest);
        }
        length
    }

    /// The picture by an arrow of this length, as near as it stays clear of the board.
    fn end_picture(
        &self,
        viewport: &Viewport,
        end: End,
        mut gap: Gap,
        arrow: f32,
    ) -> Vec<Primitive> {
        let (width, height) = viewport.extent();
        // A board that is shaped like its paper has no height to spare, so the picture stands beside
        // the arrow, towards the middle.
        let is_beside = gap.out.1.abs() > 0.9 && (1.2..2.7).contains(&(width / height));
        let radius = if is_beside {
            (0.09 * height).max(SHORTEST_ARROW)
        } else {
            viewport.end_picture_radius()
        };
        let radius = (radius * viewport.scale()) as f32;
        let mut near = 0.2 * radius;
        if is_beside {
            let inwards = viewport.canvas_centre().0 as f32 - gap.middle.0;
            gap.middle.0 += (1.2 * radius + HEAD * arrow).copysign(inwards);
        } else {
            near += FAR_END * arrow;
        }
        while !self.is_clear(viewport, gap, [near, near + 2.0 * radius], radius) {
            near += 0.25 * radius;
        }
        end_pictures::draw(self.end_pictures, end, gap.offset(near + radius, 0.0), radius)
    }

    /// What replaces the letter of a start or a goal, if anything does. A goal in the middle of a
    /// circle gets a dot, or its picture.
    pub(super) fn end_on_paper(
        &self,
        viewport: &Viewport,
        palette: &Palette,
        marker: Marker,
        at: Point,
    ) -> Option<Vec<Primitive>> {
        let end = match marker {
            Marker::Start if self.has_arrows => End::Start,
            Marker::Goal if self.has_arrows => End::Goal,
            _ => return None,
        };
        let has_pictures = self.end_pictures != EndPictures::None;
        if end == End::Goal && self.grid.shape() == Shape::Circle && at.y == 0 {
            let centre = viewport.centre(at);
            let radius = viewport.scale() as f32 * 0.55;
            let dot = Path::rounded_box(centre, (radius, radius), radius);
            return Some(if has_pictures {
                end_pictures::draw(self.end_pictures, end, centre, 1.6 * radius)
            } else {
                vec![Primitive::Fill(dot, palette.wall)]
            });
        }
        let (middle, out) = self.outer_gap(viewport, at)?;
        let gap = Gap { at, middle, out };
        let length = self.arrow_length_at(viewport, gap);
        let offset = |out: f32, aside: f32| gap.offset(out * length, aside * length);
        let (tail, neck, tip) = match end {
            End::Start => (FAR_END, NEAR_END + 0.3, NEAR_END),
            End::Goal => (NEAR_END, FAR_END - 0.3, FAR_END),
        };
        let mut path = Path::default();
        path.line(offset(tail, 0.0), offset(tip, 0.0));
        path.line(offset(neck, -HEAD), offset(tip, 0.0));
        path.line_to(offset(neck, HEAD));
        let mut shapes = vec![Primitive::stroke(path, palette.wall, length * 0.12)];
        if has_pictures {
            shapes.extend(self.end_picture(viewport, end, gap, length));
        }
        Some(shapes)
    }
}
