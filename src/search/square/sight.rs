//! Lines of sight. The walls are counted in square blocks of several sizes, so that a line crosses a
//! block without walls in one stride.

use crate::board::{Cell, Grid, Point, WALL};
use crate::search::tables::Derived;

/// The side of each size of block is 2 to this power.
const SIDE_BITS: [u32; 3] = [5, 7, 9];

/// A stride takes as long as several cells do one by one, so it is tried only this often.
const CELLS_BETWEEN_STRIDES: u32 = 8;

struct Blocks {
    columns: u32,
    walls: Vec<u32>,
}

pub struct WallCounts([Blocks; SIDE_BITS.len()]);

impl Blocks {
    #[inline(always)]
    fn index(&self, Point { x, y }: Point, bits: u32) -> usize {
        ((y >> bits) * self.columns + (x >> bits)) as usize
    }
}

impl WallCounts {
    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let mut counts = Self(SIDE_BITS.map(|bits| {
            let [columns, rows] =
                [size.width(), size.height()].map(|side| side.div_ceil(1 << bits));
            Blocks { columns, walls: vec![0; (columns * rows) as usize] }
        }));
        let smallest = 1 << SIDE_BITS[0];
        for (y, row) in (0..).zip(grid.rows()) {
            for (x, cells) in (0..).step_by(smallest).zip(row.chunks(smallest)) {
                let walls = cells.iter().map(|&value| i32::from(value == WALL)).sum();
                counts.add(Point::new(x, y), walls);
            }
        }
        counts
    }

    fn add(&mut self, at: Point, walls: i32) {
        for (blocks, bits) in self.0.iter_mut().zip(SIDE_BITS) {
            let index = blocks.index(at, bits);
            blocks.walls[index] = blocks.walls[index].wrapping_add_signed(walls);
        }
    }

    /// The side of the largest block round a cell that has no wall.
    #[inline(always)]
    fn clear_side(&self, at: Point) -> Option<u32> {
        let mut side = None;
        for (blocks, &bits) in self.0.iter().zip(&SIDE_BITS) {
            if blocks.walls[blocks.index(at, bits)] > 0 {
                break;
            }
            side = Some(1 << bits);
        }
        side
    }

    /// Whether the line between two open cells' centres touches no wall, not even at a corner.
    pub fn has_line_of_sight(&self, grid: &Grid, from: Cell, to: Cell) -> bool {
        let layout = grid.layout();
        let columns = Axis::new(layout.point(from).x, layout.point(to).x);
        let rows = Axis::new(layout.point(from).y, layout.point(to).y);
        let sideways = columns.sign;
        let downwards = rows.sign * layout.stride() as i32;
        let moved = |cell: Cell, offset| Cell(cell.0.wrapping_add_signed(offset));
        let mut cell = from;
        // Above 0 the line leaves the cell by a side, below by its top or bottom, and at 0 by a corner.
        let mut lead = columns.length - rows.length;
        loop {
            for _ in 0..CELLS_BETWEEN_STRIDES {
                if cell == to {
                    return true;
                }
                let (offset, change) = match lead {
                    1.. => (sideways, -rows.length),
                    ..0 => (downwards, columns.length),
                    0 if grid.is_open(moved(cell, sideways))
                        && grid.is_open(moved(cell, downwards)) =>
                    {
                        (sideways + downwards, columns.length - rows.length)
                    }
                    0 => return false,
                };
                cell = moved(cell, offset);
                lead += 2 * change;
                if !grid.is_open(cell) {
                    return false;
                }
            }
            let at = layout.point(cell);
            if let Some(side) = self.clear_side(at) {
                let last_column = columns.last_in_block(at.x, side);
                let last_row = rows.last_in_block(at.y, side);
                let across = last_column.min(columns.crossed_before(rows, last_row));
                let down = last_row.min(rows.crossed_before(columns, last_column));
                cell = moved(from, across * sideways + down * downwards);
                lead = (2 * down + 1) * columns.length - (2 * across + 1) * rows.length;
            }
        }
    }
}

impl Derived for WallCounts {
    type Key = ();

    fn follow_edit(&mut self, (): (), grid: &Grid, cell: Cell, old: u8) -> bool {
        self.add(
            grid.layout().point(cell),
            i32::from(!grid.is_open(cell)) - i32::from(old == WALL),
        );
        true
    }
}

/// A line's columns, or its rows.
#[derive(Clone, Copy)]
struct Axis {
    first: u32,
    /// 1 or -1.
    sign: i32,
    /// How many borders between cells the line crosses.
    length: i32,
}

impl Axis {
    fn new(from: u32, to: u32) -> Self {
        Self { first: from, sign: if to < from { -1 } else { 1 }, length: from.abs_diff(to) as i32 }
    }

    /// How many borders the line can cross, counted from its start, and stay in the block of `at`.
    #[inline(always)]
    fn last_in_block(self, at: u32, side: u32) -> i32 {
        let edge = if self.sign > 0 { at | (side - 1) } else { at & !(side - 1) };
        self.length.min(edge.abs_diff(self.first) as i32)
    }

    /// How many of its borders the line crosses before it crosses one more than `crossed` of the
    /// other axis.
    #[inline(always)]
    fn crossed_before(self, other: Self, crossed: i32) -> i32 {
        if crossed == other.length {
            return self.length;
        }
        ((2 * crossed + 1) * self.length + other.length - 1) / (2 * other.length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, FLOOR, Size};
    use crate::generate::Random;
    use crate::search::tests::oracle;

    #[test]
    fn strides_through_empty_blocks_miss_no_wall_and_no_corner() {
        let random = &mut Random::new("sight");
        let mut tally = [0; 2];
        for (width, height, walls) in [(70, 70, 6), (270, 260, 30), (600, 70, 15), (40, 560, 6)] {
            let mut grid = Grid::filled(Size::new(width, height).unwrap(), FLOOR);
            let mut counts = WallCounts::new(&grid);
            let layout = *grid.layout();
            // Blocks meet at multiples of 32, so those come often.
            let mut point = || {
                let [x, y] = [width, height].map(|side| {
                    let at = random.below(side as usize) as u32;
                    [at, at & !31, (at & !31).saturating_sub(1)][random.below(3)]
                });
                Point::new(x, y)
            };
            for wall in (0..walls).map(|_| layout.cell(point())) {
                let old = grid.get(wall);
                grid.set(wall, WALL);
                counts.follow_edit((), &grid, wall, old);
            }
            let board = Board::with_grid(grid.clone().into(), point(), point());
            let fresh = WallCounts::new(&board.grid);
            for (from, to) in (0..700).map(|_| (point(), point())) {
                if grid == *board.grid && grid.at(from) != WALL && grid.at(to) != WALL {
                    let sees = oracle::sees(&board, from, to);
                    for counts in [&counts, &fresh] {
                        let found =
                            counts.has_line_of_sight(&grid, layout.cell(from), layout.cell(to));
                        assert_eq!(found, sees, "{from} to {to}");
                    }
                    tally[usize::from(sees)] += 1;
                }
            }
        }
        assert!(tally.iter().all(|&count| count > 100), "{tally:?}");
    }
}
