//! Which door a key or a swipe means, where doors lie at any angle.

use super::Game;
use crate::board::shape::Place;
use crate::board::{Cell, Diagonal, Direction, Grid};

/// The cosine of the angle between a heading on screen and the way out through a port.
pub fn alignment(grid: &Grid, room: Cell, port: Direction, (dx, dy): Place) -> f64 {
    let side = grid.lattice().and_then(|lattice| lattice.side(grid.layout().point(room), port));
    let (x, y) = side.map_or(heading(port), |side| side.normal());
    (x * dx + y * dy) / (x.hypot(y) * dx.hypot(dy))
}

pub fn heading(key: Direction) -> Place {
    (key.dx().into(), key.dy().into())
}

impl Game {
    /// A swipe takes the nearest door. A key stands for a quarter of the compass, so of the doors
    /// within that it takes the one to the room left longest ago, and each can be reached. Where it
    /// has none, a door at a wider angle will do.
    pub(super) fn door(&self, key: Direction, swipe: Option<Place>) -> Option<Direction> {
        /// The cosines of 46° and 70°.
        const NEAR: f64 = 0.694;
        const WIDE: f64 = 0.342;
        let grid = &*self.board().grid;
        let room = self.cell();
        if grid.lattice().is_none() {
            return Some(key);
        }
        let rank = |door: Direction| {
            let cosine = alignment(grid, room, door, swipe.unwrap_or(heading(key)));
            let next = grid.next(room, door);
            let left =
                self.trail().iter().rposition(|&cell| cell == next).filter(|_| swipe.is_none());
            (cosine > WIDE).then_some((cosine < NEAR, left, (-cosine * 1e3) as i32, door))
        };
        let ranked = grid.moves(room, Diagonal::Never).iter().filter_map(rank);
        ranked
            .min_by_key(|&(is_wide, left, angle, _)| (is_wide, left, angle))
            .map(|(.., door)| door)
    }
}
