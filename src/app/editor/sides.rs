//! Drawing on a shape, whose walls stand on the sides of its rooms.

use super::Pixel;
use crate::app::document::Document;
use crate::board::shape::{Place, Side};
use crate::board::{Board, Direction, FLOOR, Point};
use crate::render::{Damage, Viewport};

/// The room under a pixel, and where on the board the pixel is.
fn room(board: &Board, viewport: Viewport, at: Pixel) -> Option<(Point, Place)> {
    let room = viewport.point_at(at).filter(|&room| board.grid.contains(room))?;
    Some((room, viewport.projection()?.on_lattice(at)))
}

fn sides(board: &Board, room: Point) -> impl Iterator<Item = Side> {
    board.grid.lattice().into_iter().flat_map(move |lattice| lattice.sides(room))
}

/// The side that a press would shut, or open. The eraser goes for the nearest that has a wall, and
/// for none in a room that has something to erase itself.
pub fn aimed(
    board: &Board,
    viewport: Viewport,
    at: Pixel,
    opens: bool,
) -> Option<(Point, Direction)> {
    let (room, place) =
        room(board, viewport, at).filter(|&(room, _)| !opens || board.grid.at(room) == FLOOR)?;
    let changes = |side: &Side| board.would_change_side(room, side.port, opens);
    let near = sides(board, room).filter(|side| !opens || changes(side));
    let nearest = near.min_by(|a, b| a.depth(place).total_cmp(&b.depth(place)))?;
    changes(&nearest).then_some((room, nearest.port))
}

/// Pixels along a drag, close enough to miss nothing.
pub fn along(viewport: Viewport, from: Pixel, to: Pixel) -> impl Iterator<Item = Pixel> {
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
    (from, to): (Pixel, Pixel),
    opens: bool,
) -> Damage {
    let apart = |a: Place, b: Place| (a.0 - b.0).hypot(a.1 - b.1);
    let mut damage = Damage::None;
    let mut last = None;
    for at in along(viewport, from, to) {
        let here = room(document.board(), viewport, at);
        let before = std::mem::replace(&mut last, here.map(|(room, _)| room));
        let (Some((room, place)), Some(lattice)) = (here, document.board().grid.lattice()) else {
            continue;
        };
        for side in lattice.sides(room) {
            let is_crossed = opens && before.is_some() && lattice.beyond(room, side.port) == before;
            if is_crossed || apart(place, side.middle()) < 0.36 * apart(side.from, side.to).min(1.0)
            {
                damage.merge(document.set_side((room, side.port), opens));
            }
        }
        damage.merge(document.paint(opens.then_some(room).into_iter(), FLOOR));
    }
    damage
}
