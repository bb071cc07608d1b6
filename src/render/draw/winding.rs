//! A route through the rooms of a shape. It passes each door at its middle and square to it, curves
//! in between, and is broken where it goes under a bridge.

use std::ops::Range;

use super::Artist;
use crate::board::{Cell, STRAIGHT};
use crate::render::Projection;
use crate::render::list::{Path, Position, Segment};

/// A place on a route, and its heading there, which is nothing at a room's centre.
type Pose = (Position, Position);

/// A canvas takes far longer over one long path than over several.
const LONGEST_PIECE: usize = 256;
/// In rooms. It keeps the round end of a route off the wall of a bridge.
const CLEARANCE: f32 = 0.09;

impl Artist<'_> {
    /// Where a move leaves its room.
    pub(super) fn doorway(&self, projection: &Projection, from: Cell, to: Cell) -> Option<Pose> {
        let grid = self.picture.grid;
        projection.doorway(grid.layout().point(from), grid.direction_between(from, to)?)
    }

    pub(super) fn winding(
        &self,
        path: &mut Path,
        projection: &Projection,
        cells: &[Cell],
        stretch: Range<usize>,
    ) {
        let grid = self.picture.grid;
        let least = 0.28 * projection.pitch as f32;
        for place in stretch.clone() {
            let cell = cells[place];
            let at = grid.layout().point(cells[place]);
            let before = place.checked_sub(1).map(|place| cells[place]);
            let after = cells.get(place + 1).copied();
            let centre = (self.centre(at), (0.0, 0.0));
            let is_tunnel = |next| {
                grid.direction_between(cell, next).is_some_and(|way| grid.length(way) > STRAIGHT)
            };
            let towards = |next: Option<Cell>| match next {
                Some(next) => self.doorway(projection, cell, next).map(|((x, y), (dx, dy))| {
                    let short =
                        if is_tunnel(next) { CLEARANCE * projection.pitch as f32 } else { 0.0 };
                    ((x - dx * short, y - dy * short), (dx, dy))
                }),
                None => self.picture.gap(self.viewport, at).filter(|_| self.picture.has_arrows),
            };
            let [(from, back), (to, on)] =
                [before, after].map(|next| towards(next).unwrap_or(centre));
            if place == stretch.start || place % LONGEST_PIECE == 0 || before.is_some_and(is_tunnel)
            {
                path.move_to(from);
            }
            if before == after {
                path.line_to(centre.0);
                path.line_to(to);
            } else {
                let reach = (0.39 * (to.0 - from.0).hypot(to.1 - from.1)).max(least);
                let control =
                    |(x, y): Position, (dx, dy): Position| (x - dx * reach, y - dy * reach);
                path.0.push(Segment::Curve([control(from, back), control(to, on), to]));
            }
        }
    }
}
