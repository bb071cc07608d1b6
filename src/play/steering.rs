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
    /// The door that an input means. A swipe takes the door nearest its heading. A key stands for a
    /// quarter of the compass. Of the doors in that quarter it takes the one to the room visited
    /// longest ago, so that every door can be reached. If the quarter has no door, one at a wider
    /// angle will do.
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
            let last_visit =
                self.trail().iter().rposition(|&cell| cell == next).filter(|_| swipe.is_none());
            (cosine > WIDE).then_some((cosine < NEAR, last_visit, (-cosine * 1e3) as i32, door))
        };
        let ranked = grid.moves(room, Diagonal::Never).iter().filter_map(rank);
        ranked
            .min_by_key(|&(is_wide, last_visit, angle, _)| (is_wide, last_visit, angle))
            .map(|(.., door)| door)
    }
}
