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

/// A drag shuts or opens each side whose middle it passes. The eraser also opens those that it
/// crosses, and clears the rooms between.
pub fn sweep(
    document: &mut Document,
    viewport: Viewport,
    from: Pixel,
    to: Pixel,
    opens: bool,
) -> Damage {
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
            let is_crossed = opens
                && previous_room.is_some()
                && lattice.beyond(room, side.port) == previous_room;
            if is_crossed
                || distance(position, side.middle()) < 0.36 * distance(side.from, side.to).min(1.0)
            {
                damage.merge(document.set_side(room, side.port, opens));
            }
        }
        if opens {
            damage.merge(document.paint([room], FLOOR));
        }
    }
    damage
}
