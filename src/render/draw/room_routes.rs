//! A route through the rooms of a shape. It passes each door at its middle and square to it, curves
//! in between, and is broken where it goes under a bridge.

use std::ops::Range;

use super::Artist;
use crate::board::{Cell, STRAIGHT};
use crate::render::Projection;
use crate::render::list::{Path, Position, Segment};

/// A position on a route, and the route's heading there, which is zero at a room's centre.
type Pose = (Position, Position);

/// The most rooms in one piece of a route. A canvas takes far longer over one long path than over
/// several.
const LONGEST_PIECE: usize = 256;
/// How far a route stops short of a bridge's wall, so that its round end stays off it, in rooms.
const CLEARANCE: f32 = 0.09;

impl Artist<'_> {
    /// Where a move leaves its room.
    pub(super) fn doorway(&self, projection: &Projection, from: Cell, to: Cell) -> Option<Pose> {
        let grid = self.picture.grid;
        projection.doorway(grid.layout().point(from), grid.direction_between(from, to)?)
    }

    pub(super) fn add_room_route(
        &self,
        path: &mut Path,
        projection: &Projection,
        cells: &[Cell],
        stretch: Range<usize>,
    ) {
        let grid = self.picture.grid;
        let least_reach = 0.28 * projection.pitch as f32;
        for index in stretch.clone() {
            let cell = cells[index];
            let at = grid.layout().point(cell);
            let before = index.checked_sub(1).map(|index| cells[index]);
            let after = cells.get(index + 1).copied();
            let centre = (self.centre(at), (0.0, 0.0));
            let is_tunnel = |next| {
                grid.direction_between(cell, next)
                    .is_some_and(|direction| grid.length(direction) > STRAIGHT)
            };
            let towards = |next: Option<Cell>| match next {
                Some(next) => self.doorway(projection, cell, next).map(|((x, y), (dx, dy))| {
                    let clearance =
                        if is_tunnel(next) { CLEARANCE * projection.pitch as f32 } else { 0.0 };
                    ((x - dx * clearance, y - dy * clearance), (dx, dy))
                }),
                None => {
                    self.picture.outer_gap(self.viewport, at).filter(|_| self.picture.has_arrows)
                }
            };
            let [(from, from_heading), (to, to_heading)] =
                [before, after].map(|next| towards(next).unwrap_or(centre));
            if index == stretch.start || index % LONGEST_PIECE == 0 || before.is_some_and(is_tunnel)
            {
                path.move_to(from);
            }
            if before == after {
                path.line_to(centre.0);
                path.line_to(to);
            } else {
                let reach = (0.39 * (to.0 - from.0).hypot(to.1 - from.1)).max(least_reach);
                let control =
                    |(x, y): Position, (dx, dy): Position| (x - dx * reach, y - dy * reach);
                path.0.push(Segment::Curve([
                    control(from, from_heading),
                    control(to, to_heading),
                    to,
                ]));
            }
        }
    }
}
