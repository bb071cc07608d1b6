//! A bit for each cell.

use serde::{Deserialize, Serialize};

use super::{Cell, Layout, WALL};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellSet(Vec<u64>);

impl CellSet {
    pub fn new(layout: &Layout) -> Self {
        Self(vec![0; layout.len().div_ceil(64)])
    }

    pub fn of(layout: &Layout, cells: &[Cell]) -> Self {
        let mut set = Self::new(layout);
        for &cell in cells {
            set.insert(cell);
        }
        set
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.0 % 64));
    }

    /// The memory that the set takes.
    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }
}

/// For a byte of each of eight cells, the top bits of those that are open. Costs are below 128, so
/// adding 127 carries into exactly those.
#[inline(always)]
pub(super) fn open_top_bits(cells: u64) -> u64 {
    (cells + 0x7f7f_7f7f_7f7f_7f7f) & 0x8080_8080_8080_8080
}

/// A bit for each of up to eight cells, the first in the lowest: set where the cell is open.
pub fn open_bits(cells: &[u8]) -> u8 {
    let Ok(eight) = cells.try_into() else {
        return cells.iter().rev().fold(0, |bits, &value| bits << 1 | u8::from(value != WALL));
    };
    // The product gathers the top bits into one byte.
    (open_top_bits(u64::from_le_bytes(eight)).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
}
