//! Drawing on a shape, whose walls stand on the sides of its rooms.

use super::Pixel;
use crate::app::document::Document;
use crate::board::shape::{Place, Side};
use crate::board::{Board, Direction, FLOOR, Point};
use crate::render::{Damage, Viewport};

/// The room under a pixel, and where on the board the pixel is.
fn room_at(board: &Board, viewport: Viewport, at: Pixel) -> Option<(Point, Place)> {
    let room = viewport.point_at(at).filter(|&room| board.grid.contains(room))?;
    Some((room, viewport.projection()?.on_lattice(at)))
}

fn sides(board: &Board, room: Point) -> impl Iterator<Item = Side> {
    board.grid.lattice().into_iter().flat_map(move |lattice| lattice.sides(room))
}

/// The side that a press would shut, or open. The eraser goes for the nearest that has a wall, and
/// for none in a room that has something to erase itself.
pub fn aimed_side(
    board: &Board,
    viewport: Viewport,
    at: Pixel,
    opens: bool,
) -> Option<(Point, Direction)> {
    let (room, position) =
        room_at(board, viewport, at).filter(|&(room, _)| !opens || board.grid.at(room) == FLOOR)?;
    let changes = |side: &Side| board.would_change_side(room, side.port, opens);
    let near = sides(board, room).filter(|side| !opens || changes(side));
    let nearest = near.min_by(|a, b| a.depth(position).total_cmp(&b.depth(position)))?;
    changes(&nearest).then_some((room, nearest.port))
}

/// Pixels along a drag, close enough to miss nothing.
pub fn pixels_along(viewport: Viewport, from: Pixel, to: Pixel) -> impl Iterator<Item = Pixel> {
    let count = ((to.0 - from.0).hypot(to.1 - from.1) / viewport.scale() * 8.0).ceil().max(1.0);
    (0..=count as u32).map(move |step| {
        let share = f64::from(step) / count;
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    })
}

/// The side of a room that lies most nearly along a heading. Of two that are as near, it is the one
/// further left, or else further down, so that four headings reach every side from one of its rooms.
pub fn faced_side(board: &Board, room: Point, heading: Place) -> Option<Direction> {
    const TIE_BREAK: Place = (-0.02, 0.01);
    let alignment = |side: &Side| {
        let (dx, dy) = side.normal();
        dx * (heading.0 + TIE_BREAK.0) + dy * (heading.1 + TIE_BREAK.1)
    };
    sides(board, room).max_by(|a, b| alignment(a).total_cmp(&alignment(b))).map(|side| side.port)
}

fn segments_intersect(first: [Place; 2], second: [Place; 2]) -> bool {
    let separates = |[from, to]: [Place; 2], ends: [Place; 2]| {
        let is_left =
            |(x, y): Place| (to.0 - from.0) * (y - from.1) < (to.1 - from.1) * (x - from.0);
        is_left(ends[0]) != is_left(ends[1])
    };
    separates(first, second) && separates(second, first)
}

/// Shuts each door whose way, from one room's centre to the next, a drag crosses. No path can then
/// cross the drag, so the new walls join into one barrier along it.
pub fn draw_barrier(document: &mut Document, viewport: Viewport, from: Pixel, to: Pixel) -> Damage {
    let Some(projection) = viewport.projection() else { return Damage::None };
    let lattice = projection.lattice;
    // A drag exactly through a row of centres must keep to one side of them.
    let nudged = |at: Pixel| {
        let (x, y) = projection.on_lattice(at);
        (x + 0.0011, y + 0.0017)
    };
    let drag = [nudged(from), nudged(to)];
    let mut rooms: Vec<_> = pixels_along(viewport, from, to)
        .filter_map(|at| Some(room_at(document.board(), viewport, at)?.0))
        .collect();
    rooms.dedup();
    let mut damage = Damage::None;
    for room in rooms {
        let is_crossed =
            |side: &Side| segments_intersect(drag, [lattice.centre(room), side.middle()]);
        for Side { port, .. } in lattice.sides(room).into_iter().filter(is_crossed) {
            damage.merge(document.set_side(room, port, false));
            // A tunnel under this room belongs to the next one.
            if let Some(next) = lattice.beyond(room, port) {
                damage.merge(document.set_side(next, port.opposite(), false));
            }
        }
    }
    damage
}

/// The eraser opens each side whose middle it passes or that it crosses, and clears the rooms between.
pub fn erase_along(document: &mut Document, viewport: Viewport, from: Pixel, to: Pixel) -> Damage {
    let distance = |a: Place, b: Place| (a.0 - b.0).hypot(a.1 - b.1);
    let mut damage = Damage::None;
    let mut last_room = None;
    for at in pixels_along(viewport, from, to) {
        let here = room_at(document.board(), viewport, at);
        let previous_room = last_room;
        last_room = here.map(|(room, _)| room);
        let (Some((room, position)), Some(lattice)) = (here, document.board().grid.lattice())
        else {
            continue;
        };
        for side in lattice.sides(room) {
            let is_crossed =
                previous_room.is_some() && lattice.beyond(room, side.port) == previous_room;
            if is_crossed
                || distance(position, side.middle()) < 0.36 * distance(side.from, side.to).min(1.0)
            {
                damage.merge(document.set_side(room, side.port, true));
            }
        }
        damage.merge(document.paint([room], FLOOR));
    }
    damage
}
