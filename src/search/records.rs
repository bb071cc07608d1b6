//! What a best-first search knows of each cell, in one word a cell.
//!
//! From the top bit down a word holds the run's stamp, whether the cell is expanded, the cost so
//! far (inverted), and the direction of arrival. A greater word is better news, so one comparison
//! asks "is this cell unseen in this run, or still queued at a higher cost?". Words of earlier
//! runs have lower stamps, so a table serves again without being cleared.

use std::cell::RefCell;

use crate::board::{COST_BITS, Cell, Cost, Direction, Directions};

const WAY_MASK: u64 = 7;
const COST_SHIFT: u32 = 3;
const COST_MASK: u64 = (1 << COST_BITS) - 1;
const EXPANDED: u64 = 1 << (COST_SHIFT + COST_BITS);
const ONE_RUN: u64 = EXPANDED << 1;

thread_local! {
    /// The tables of finished searches: two at most, enough for a bidirectional one.
    static SPARE: RefCell<Vec<(Vec<u64>, u64)>> = const { RefCell::new(Vec::new()) };
}

pub struct Records {
    words: Vec<u64>,
    stamp: u64,
    /// The word of a cell queued at no cost.
    free: u64,
}

impl Records {
    pub fn new(cells: usize) -> Self {
        let spare = SPARE.with_borrow_mut(Vec::pop).filter(|(words, _)| words.len() >= cells);
        let (mut words, last) = spare.unwrap_or_else(|| (vec![0; cells], 0));
        let stamp = last.checked_add(ONE_RUN).unwrap_or_else(|| {
            words.fill(0);
            ONE_RUN
        });
        Self { words, stamp, free: stamp | COST_MASK << COST_SHIFT }
    }

    /// The lowest word of a cell queued at `cost`.
    #[inline(always)]
    fn queued(&self, cost: Cost) -> u64 {
        self.free - (cost << COST_SHIFT)
    }

    /// Whether `cost` beats every known way to a cell that is not yet expanded.
    #[inline(always)]
    pub fn would_improve(&self, cell: Cell, cost: Cost) -> bool {
        self.queued(cost) > self.words[cell.index()]
    }

    /// [`Self::would_improve`] for the eight cells around one, without a branch.
    #[inline(always)]
    pub fn improvable_around(
        &self,
        cell: Cell,
        stride: usize,
        straight: Cost,
        diagonal: Cost,
    ) -> Directions {
        let (straight, diagonal) = (self.queued(straight), self.queued(diagonal));
        let row = |middle: usize| {
            *self.words[middle - 1..].first_chunk::<3>().expect("the frame is there")
        };
        let [up_left, up, up_right] = row(cell.index() - stride);
        let [down_left, down, down_right] = row(cell.index() + stride);
        let [left, _, right] = row(cell.index());
        let bits = |better: u64, [a, b, c, d]: [u64; 4]| {
            u32::from(better > a)
                | u32::from(better > b) << 1
                | u32::from(better > c) << 2
                | u32::from(better > d) << 3
        };
        let corners = bits(diagonal, [up_right, down_right, down_left, up_left]);
        Directions((bits(straight, [up, right, down, left]) | corners << 4) as u8)
    }

    /// Notes a better way to a cell. Returns whether it is the first.
    #[inline(always)]
    pub fn improve(&mut self, cell: Cell, cost: Cost, way: Direction) -> bool {
        let word = self.queued(cost) | way as u64;
        std::mem::replace(&mut self.words[cell.index()], word) < self.stamp
    }

    /// Whether the cell still waits at exactly this cost. If not, that queue entry is stale.
    #[inline(always)]
    pub fn waits_at(&self, cell: Cell, cost: Cost) -> bool {
        self.words[cell.index()] & !WAY_MASK == self.queued(cost)
    }

    #[inline(always)]
    pub fn mark_expanded(&mut self, cell: Cell) {
        self.words[cell.index()] |= EXPANDED;
    }

    pub fn is_expanded(&self, cell: Cell) -> bool {
        self.words[cell.index()] >= self.stamp | EXPANDED
    }

    /// The cost of the best known way to a cell.
    #[inline(always)]
    pub fn cost(&self, cell: Cell) -> Option<Cost> {
        let word = self.words[cell.index()];
        (word >= self.stamp).then_some(COST_MASK - (word >> COST_SHIFT & COST_MASK))
    }

    /// The direction in which the best known way arrives.
    #[inline(always)]
    pub fn way(&self, cell: Cell) -> Direction {
        Direction::from_bits((self.words[cell.index()] & WAY_MASK) as u32)
    }
}

impl Drop for Records {
    fn drop(&mut self) {
        let table = (std::mem::take(&mut self.words), self.stamp);
        // This fails only while the thread is ending, when the table is of no more use.
        let _ = SPARE.try_with(|spare| {
            let mut spare = spare.borrow_mut();
            if spare.len() < 2 {
                spare.push(table);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reused_table_starts_blank_even_when_the_stamps_run_out() {
        for run in 0..10_000 {
            let mut records = Records::new(4);
            assert!((0..4).all(|cell| records.cost(Cell(cell)).is_none()), "run {run}");
            assert!(records.improve(Cell(run % 4), 7, Direction::UpLeft));
            records.mark_expanded(Cell(run % 4));
            assert!(!records.would_improve(Cell(run % 4), 0));
        }
    }

    #[test]
    fn the_dearest_possible_route_fits() {
        const { assert!(4_200_000 * 99 * crate::board::DIAGONAL <= COST_MASK) };
    }
}
