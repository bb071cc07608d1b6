//! A bit for each cell: sets of cells, and the open cells laid out for scanning.

use super::{Cell, Grid, Layout, Point, WALL};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct CellSet(Vec<u64>);

impl CellSet {
    pub fn new(layout: &Layout) -> Self {
        Self(vec![0; layout.len().div_ceil(64)])
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.0 % 64));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// Parallel lines of cells, end to end, with a bit set for each open cell. A wall frames them.
#[derive(Debug, Clone)]
pub struct Lines {
    bytes: Vec<u8>,
    /// The distance in bits from a cell to the one beside it in the next line. Whole bytes.
    pub stride: usize,
}

impl Lines {
    /// How many cells one read gives: 64 bits, less what an unaligned start shifts out.
    pub const WINDOW: usize = 56;
    /// Spare bits at both ends, so that a window may overhang.
    const MARGIN: usize = 64;

    fn new(length: u32, count: u32) -> Self {
        let stride = (length as usize + 1).next_multiple_of(8);
        let bits = stride * (count as usize + 2).next_multiple_of(8) + stride * 8;
        Self { bytes: vec![0; (bits + 2 * Self::MARGIN) / 8], stride }
    }

    #[inline]
    pub fn position(&self, along: u32, line: u32) -> usize {
        Self::MARGIN + (line as usize + 1) * self.stride + along as usize
    }

    #[inline]
    fn word(&self, byte: usize) -> u64 {
        u64::from_le_bytes(self.bytes[byte..byte + 8].try_into().expect("eight bytes"))
    }

    /// The cells from `position` on, the first in the lowest bit.
    #[inline]
    pub fn onward(&self, position: usize) -> u64 {
        self.word(position / 8) >> (position % 8)
    }

    /// The cells from `position` back, the first in the highest bit.
    #[inline]
    pub fn backward(&self, position: usize) -> u64 {
        self.word(position / 8 - 7) << (7 - position % 8)
    }
}

/// The open cells of a grid by row, and again by column.
#[derive(Debug, Clone)]
pub struct OpenLines {
    pub rows: Lines,
    pub columns: Lines,
}

impl OpenLines {
    pub(super) fn new(grid: &Grid) -> Self {
        let (width, height) = (grid.size().width(), grid.size().height());
        let (mut rows, mut columns) = (Lines::new(width, height), Lines::new(height, width));
        // Eight rows make one byte of every column.
        let mut band = vec![0_u8; width as usize];
        for y in 0..height {
            let first = rows.position(0, y) / 8;
            for (byte, cells) in rows.bytes[first..].iter_mut().zip(grid.row(y).chunks(8)) {
                *byte = open_bits(cells);
            }
            for (byte, &value) in band.iter_mut().zip(grid.row(y)) {
                *byte |= u8::from(value != WALL) << (y % 8);
            }
            if y % 8 == 7 || y + 1 == height {
                for (x, byte) in (0..).zip(&mut band) {
                    let place = columns.position(y, x) / 8;
                    columns.bytes[place] = std::mem::take(byte);
                }
            }
        }
        Self { rows, columns }
    }

    /// A point's positions among the rows and among the columns.
    #[inline]
    pub fn positions(&self, point: Point) -> (usize, usize) {
        (self.rows.position(point.x, point.y), self.columns.position(point.y, point.x))
    }
}

/// A bit for each of up to eight cells, the first in the lowest: set where the cell is open.
pub fn open_bits(cells: &[u8]) -> u8 {
    cells.iter().rev().fold(0, |bits, &value| bits << 1 | u8::from(value != WALL))
}
