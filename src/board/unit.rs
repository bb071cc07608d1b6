//! The board as seen by a unit that covers several cells. A unit's position names its top left
//! cell, is open if all its cells are, and costs the highest of them.

use super::{FLOOR, Grid, Point, WALL};
use crate::error::{Result, error};

/// The worse of two cells: a wall, or else the dearer.
#[inline(always)]
fn worse(first: u8, second: u8) -> u8 {
    // With 1 subtracted, a wall is the greatest byte.
    first.wrapping_sub(1).max(second.wrapping_sub(1)).wrapping_add(1)
}

impl Grid {
    /// Fills `positions` with the positions of row `y` from column `first` on, for a unit `side`
    /// cells wide.
    pub fn unit_positions(&self, side: u8, y: u32, first: u32, positions: &mut [u8]) {
        let side = usize::from(side);
        let first = first as usize;
        let fitting = (self.size().width() as usize + 1).saturating_sub(first + side);
        let has_room_below = y + side as u32 <= self.size().height();
        let count = if has_room_below { fitting.min(positions.len()) } else { 0 };
        positions[count..].fill(WALL);
        if count == 0 {
            return;
        }
        let merge = |worst: &mut [u8], cells: &[u8]| {
            for (worst, &cell) in worst.iter_mut().zip(cells) {
                *worst = worse(*worst, cell);
            }
        };
        let mut columns = self.row(y)[first..first + count + side - 1].to_vec();
        for down in 1..side as u32 {
            merge(&mut columns, &self.row(y + down)[first..]);
        }
        positions[..count].copy_from_slice(&columns[..count]);
        for across in 1..side {
            merge(&mut positions[..count], &columns[across..]);
        }
    }

    /// One of [`Self::unit_positions`].
    pub fn unit_position(&self, side: u8, Point { x, y }: Point) -> u8 {
        let side = u32::from(side);
        if !self.size().contains(Point::new(x + side - 1, y + side - 1)) {
            return WALL;
        }
        let row = |y| &self.row(y)[x as usize..(x + side) as usize];
        (y..y + side).flat_map(row).copied().fold(FLOOR, worse)
    }

    /// A grid whose cells are this one's positions. A unit of several cells needs squares.
    pub fn for_unit(&self, side: u8) -> Self {
        if side == 1 {
            return self.detached();
        }
        Self::from_rows(self.size(), |y, row| self.unit_positions(side, y, 0, row))
    }
}

impl super::Board {
    /// The board of a unit's positions, without the goals at which the unit does not fit.
    pub(crate) fn for_unit(&self, side: u8) -> Result<Self> {
        let grid = if side == 1 { self.grid.clone() } else { self.grid.for_unit(side).into() };
        let no_room = |end| error!("a unit of {side} × {side} cells does not fit at {end}");
        if grid.at(self.start) == WALL {
            return Err(no_room(self.start.to_string()));
        }
        let goals =
            super::Goals::new(self.goals.iter().copied().filter(|&goal| grid.at(goal) != WALL));
        Ok(Self {
            has_ends: self.has_ends,
            goals: goals.map_err(|_| no_room(self.goals.to_string()))?,
            grid,
            start: self.start,
        })
    }
}
